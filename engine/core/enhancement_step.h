#pragma once

#include <array>
#include <cstdint>

namespace whorl {

/// Cases store these numbers, and what each does to an image never changes.
enum class StepKind : std::uint8_t {
    /// A ColourChannel. It picks the grey that the other steps start from, wherever it stands.
    Channel,
    /// Black point and white point, 0 to 255; gamma.
    Levels,
    /// Radius in millimetres; strength in per cent.
    LocalContrast,
    Invert,
    /// Left to right.
    Mirror,
    /// Degrees clockwise.
    Turn,
    /// Sensitivity in per cent: takes out the sharp peaks that a repeating background makes in the spectrum.
    Notch,
    /// Strength in per cent: blends in the ridges that the extractor recovers.
    RidgeFilter,
};

enum class ColourChannel : std::uint8_t { Red, Green, Blue, Cyan, Magenta, Yellow };

struct EnhancementStep {
    StepKind kind = StepKind::Invert;
    /// As its kind lists them.
    std::array<double, 3> values = {};
    bool enabled = true;

    bool operator==(const EnhancementStep&) const = default;
};

} // namespace whorl
