#pragma once

#include "engine/compression/classic/residual.h"
#include "engine/core/job.h"

namespace whorl::classic {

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

    int count() const { return static_cast<int>(steps_.size()); }
    float mean(int patch) const { return means_[patch]; }
    const std::vector<Step>& steps(int patch) const { return steps_[patch]; }
    /// After all its steps, with `fineBits`.
    std::span<const std::int16_t> residual(int patch) const;
    float error(int patch) const { return errors_[patch]; }

private:
    void advance(std::span<const int> patches);

    const Atoms& atoms_;
    const Dense& correlator_;
    std::vector<float> means_;
    std::vector<float> errors_;
    std::vector<std::int16_t> residuals_;
    std::vector<std::vector<Step>> steps_;
    std::vector<std::int16_t> rows_;
    std::vector<std::int16_t> products_;
};

} // namespace whorl::classic
