#include "engine/compression/classic/plain_coder.h"

#include <cmath>

namespace whorl::classic {

PlainCoder::PlainCoder(const Atoms& atoms, const Dense& correlator, const GreyImage& image)
    : layout_(image.width(), image.height(), atoms.side), pursuit_(atoms, correlator, layout_.cut(image)) {}

std::span<const Pursuit::Step> PlainCoder::stepsAbove(int patch, float threshold) const {
    const std::vector<Pursuit::Step>& steps = pursuit_.steps(patch);
    const auto isWeak = [&](Pursuit::Step step) { return std::abs(step.coefficient) < threshold; };
    return {steps.begin(), std::ranges::find_if(steps, isWeak)};
}

void PlainCoder::forEachCode(const Setting& setting, float threshold,
                             const std::function<void(const PatchCode&)>& take) const {
    PatchHistory history(layout_, setting.meanStep);
    PatchCode code;
    for (int patch = 0; patch < patches(); ++patch) {
        code.countContext = history.countContext();
        code.meanSymbol = history.symbolFor(pursuit_.mean(patch));
        code.terms.clear();
        for (const auto [atom, coefficient] : stepsAbove(patch, threshold))
            code.terms.push_back({atom, setting.forTerm(code.terms.size()).nearest(coefficient)});
        history.add(code);
        take(code);
    }
}

} // namespace whorl::classic
