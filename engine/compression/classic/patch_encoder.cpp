#include "engine/compression/classic/patch_encoder.h"

#include <cmath>

namespace whorl::classic {

PatchEncoder::PatchEncoder(const Model& model, const Dense& correlator, const GreyImage& image)
    : model_(model),
      layout_(image.width(), image.height(), model.atoms.side),
      patches_(layout_.cut(image)),
      pursuit_(model.atoms, correlator, patches_),
      residual_(model.atoms.pixels()) {}

void PatchEncoder::prepare(float threshold, const Job& job) {
    // An atom a little under the threshold may still pay, if it is cheap to name.
    pursuit_.extend(0.92F * threshold, maxTerms, job);
}

void PatchEncoder::settleOn(const Setting& setting, float threshold) {
    pursuit_.quantiseWith(setting);
    for (int patch = 0; patch < pursuit_.count(); ++patch) {
        float squares = 0;
        for (std::size_t term = 0; const Pursuit::Step step : pursuit_.steps(patch)) {
            const LloydQuantiser& quantiser = setting.forTerm(term++);
            const float error = step.coefficient - quantiser.valueOf(quantiser.nearest(step.coefficient));
            squares += std::abs(step.coefficient) > threshold ? error * error : 0;
        }
        if (5 * squares > threshold * threshold)
            pursuit_.restart(patch, patches_);
    }
}

void PatchEncoder::chooseTerms(int patch, const Setting& setting, float bitWorth, PatchCode& code) const {
    const Distribution& counts = model_.counts[code.countContext];
    float cost = 0, least = bitWorth * counts.bits(0);
    std::size_t kept = 0;
    code.terms.clear();
    for (const auto [atom, coefficient] : pursuit_.steps(patch)) {
        const LloydQuantiser& quantiser = setting.forTerm(code.terms.size());
        const int level = quantiser.nearest(coefficient);
        const float value = quantiser.valueOf(level);
        code.terms.push_back({atom, level});
        cost += value * (value - 2 * coefficient) +
                bitWorth * (model_.indexes.bits(atom) + quantiser.odds.bits(level));
        if (const float whole = cost + bitWorth * counts.bits(static_cast<int>(code.terms.size()));
            whole < least) {
            least = whole;
            kept = code.terms.size();
        }
    }
    code.terms.resize(kept);
}

/// The atoms are not orthogonal, so each coefficient is chosen again given all the others.
void PatchEncoder::refit(int patch, const Setting& setting, PatchCode& code) {
    constexpr int sweeps = 4;
    if (code.terms.size() < 2)
        return;
    centre(ByteView(patches_).subspan(patch * residual_.size(), residual_.size()), residual_);
    for (std::size_t i = 0; const PatchCode::Term& term : code.terms)
        subtractAtom(residual_, model_.atoms[term.atom], setting.forTerm(i++).valueOf(term.level));
    for (int sweep = 0; sweep < sweeps; ++sweep)
        for (std::size_t i = 0; PatchCode::Term & term : code.terms) {
            const LloydQuantiser& quantiser = setting.forTerm(i++);
            const float before = quantiser.valueOf(term.level);
            term.level = quantiser.nearest(before + productOf(residual_, model_.atoms[term.atom]));
            if (const float change = quantiser.valueOf(term.level) - before; change != 0)
                subtractAtom(residual_, model_.atoms[term.atom], change);
        }
}

void PatchEncoder::forEachCode(const Setting& setting, float threshold, const Job& job,
                               const std::function<void(const PatchCode&)>& take) {
    constexpr float levelBits = 4;
    prepare(threshold, job);
    const float bitWorth =
        threshold * threshold / (std::log2(static_cast<float>(model_.atoms.count())) + levelBits);
    PatchHistory history(layout_, setting.meanStep);
    PatchCode code;
    for (int patch = 0; patch < layout_.count(); ++patch) {
        job.throwIfCancelled();
        code.countContext = history.countContext();
        code.meanSymbol = history.symbolFor(pursuit_.mean(patch));
        chooseTerms(patch, setting, bitWorth, code);
        refit(patch, setting, code);
        history.add(code);
        take(code);
    }
}

} // namespace whorl::classic
