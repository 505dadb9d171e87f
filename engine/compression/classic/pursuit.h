#pragma once

#include "engine/compression/classic/model.h"
#include "engine/compression/dense.h"
#include "engine/core/job.h"

namespace whorl::classic {

/// Gives each atom's product with a residual, in the residual's units. Outputs past the atoms are zero.
Dense correlator(const Atoms& atoms);

/// Matching pursuit of many patches, which can be taken further later.
class Pursuit {
public:
    struct Step {
        int atom;
        float coefficient;
    };

    /// `patches` are grey pixels, one patch after another.
    Pursuit(const Atoms& atoms, const Dense& correlator, ByteView patches);

    /// Until each patch has `most` atoms, or its last coefficient is below `least`.
    void extend(float least, int most, const Job& job);

    /// Later steps take out the quantised coefficient, so that those after them can make up for its error.
    void quantiseWith(const Setting& setting) { setting_ = &setting; }
    /// Forgets a patch's steps.
    void restart(int patch, ByteView patches);

    int count() const { return static_cast<int>(steps_.size()); }
    float mean(int patch) const { return means_[patch]; }
    const std::vector<Step>& steps(int patch) const { return steps_[patch]; }
    /// After all its steps, with `fineBits`.
    std::span<const std::int16_t> residual(int patch) const;
    /// The residual's squared length, in grey levels.
    float error(int patch) const { return errors_[patch]; }

private:
    void advance(std::span<const int> patches);
    void measure(int patch);

    const Atoms& atoms_;
    const Dense& correlator_;
    const Setting* setting_ = nullptr;
    std::vector<float> means_;
    std::vector<float> errors_;
    std::vector<std::int16_t> residuals_;
    std::vector<std::vector<Step>> steps_;
    std::vector<std::int16_t> rows_;
    std::vector<std::int16_t> products_;
};

/// Of a residual with an atom, in grey levels.
float productOf(std::span<const std::int16_t> residual, std::span<const std::int16_t> atom);
void subtractAtom(std::span<std::int16_t> residual, std::span<const std::int16_t> atom, float coefficient);
/// Takes the mean out of grey pixels, gives them `fineBits`, and returns it.
float centre(ByteView pixels, std::span<std::int16_t> residual);

} // namespace whorl::classic
