#pragma once

#include "engine/compression/classic/patch_code.h"
#include "engine/compression/classic/pursuit.h"

#include <functional>

namespace whorl::classic {

/// Codes an image as the paper does: matching pursuit, with the coefficients under a threshold dropped. A
/// dictionary's tables are learned from this, and the encoder plans its bits by it.
class PlainCoder {
public:
    PlainCoder(const Atoms& atoms, const Dense& correlator, const GreyImage& image);

    /// Needed before the next two. The pursuit goes on from where it was.
    void pursueDownTo(float threshold, const Job& job) { pursuit_.extend(threshold, maxTerms, job); }

    int patches() const { return layout_.count(); }
    std::span<const Pursuit::Step> stepsAbove(int patch, float threshold) const;
    void forEachCode(const Setting& setting, float threshold,
                     const std::function<void(const PatchCode&)>& take) const;

private:
    PatchLayout layout_;
    Pursuit pursuit_;
};

} // namespace whorl::classic
