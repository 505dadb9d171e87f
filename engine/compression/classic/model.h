#pragma once

#include "engine/compression/range_coder.h"
#include "engine/core/grid.h"

#include <array>

// The dictionary, quantisers and starting odds of `sparse-classic`.
namespace whorl::classic {

/// Fraction bits: of atoms, and of coefficients and residuals.
constexpr int atomBits = 11;
constexpr int fineBits = 3;
constexpr int maxTerms = 63;

/// Square patches of unit length and zero mean.
struct Atoms {
    int side = 0;
    std::vector<std::int16_t> values;

    int pixels() const { return side * side; }
    int count() const { return static_cast<int>(values.size()) / pixels(); }
    std::span<const std::int16_t> operator[](int atom) const {
        return std::span(values).subspan(static_cast<std::size_t>(atom) * pixels(), pixels());
    }
    Grid<float> shape(int atom) const;
    /// Adds a patch, less its mean and scaled to unit length.
    void append(std::span<const float> patch);
    void append(ByteView patch) { append(std::vector<float>(patch.begin(), patch.end())); }
};

struct LloydQuantiser {
    /// Rising, with `fineBits`.
    std::vector<std::int16_t> levels;
    Distribution odds;

    int nearest(float coefficient) const;
    float valueOf(int level) const { return static_cast<float>(levels[level]) / (1 << fineBits); }
};

/// The quantisers for files that drop coefficients below about thresholdOf() this setting.
struct Setting {
    static constexpr int firstLevels = 64;
    static constexpr int otherLevels = 16;
    /// A mean is its neighbours' plus a whole number of steps, from −255 to 255.
    static constexpr int meanSymbols = 511;

    int meanStep = 1;
    Distribution means;
    LloydQuantiser first, other;

    const LloydQuantiser& forTerm(std::size_t term) const { return term == 0 ? first : other; }
};

constexpr int settingCount = 12;
constexpr int settingBits = 4;
/// From 10, in half octaves.
float thresholdOf(float setting);

struct Model {
    static constexpr int countContexts = 16;

    Atoms atoms;
    Distribution indexes;
    /// By how many atoms the neighbours took.
    std::array<Distribution, countContexts> counts;
    std::array<Setting, settingCount> settings;
};

/// Throws Error for a model that is cut short or out of range.
Model readModel(ByteView bytes);
Bytes writeModel(const Model& model);

} // namespace whorl::classic
