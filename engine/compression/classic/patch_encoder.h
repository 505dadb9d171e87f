#pragma once

#include "engine/compression/classic/patch_code.h"
#include "engine/compression/classic/pursuit.h"

#include <functional>

namespace whorl::classic {

/// Codes one image at any threshold. The pursuit is done once, as deep as the lowest threshold needs.
class PatchEncoder {
public:
    /// The model's quantisers and odds may change between calls, but not its atoms.
    PatchEncoder(const Model& model, const Dense& correlator, const GreyImage& image);

    const Pursuit& pursuit() const { return pursuit_; }
    void prepare(float threshold, const Job& job);
    /// Has the pursuit start again, quantising as it goes, wherever this setting would spoil the first one.
    void settleOn(const Setting& setting, float threshold);
    /// An atom is kept if it removes about threshold² of squared error.
    void forEachCode(const Setting& setting, float threshold, const Job& job,
                     const std::function<void(const PatchCode&)>& take);

private:
    void chooseTerms(int patch, const Setting& setting, float bitWorth, PatchCode& code) const;
    void refit(int patch, const Setting& setting, PatchCode& code);

    const Model& model_;
    PatchLayout layout_;
    Bytes patches_;
    Pursuit pursuit_;
    std::vector<std::int16_t> residual_;
};

} // namespace whorl::classic
