#include "engine/compression/classic/patch_coder.h"

namespace whorl::classic {

PatchCoder::PatchCoder(const Model& model, const Setting& setting, const AtomOdds& atomOdds,
                       GreyImage& decoded)
    : model_(model),
      setting_(setting),
      atomOdds_(atomOdds),
      decoded_(decoded),
      layout_(decoded.width(), decoded.height(), model.atoms.side),
      history_(layout_, setting.meanStep),
      odds_(model, setting) {}

Surroundings PatchCoder::surroundings(int meanSymbol) const {
    return atomOdds_.surroundings(decoded_, layout_, history_.next(), history_.meanOf(meanSymbol));
}

template <class Exchange>
void PatchCoder::walk(PatchCode& code, const Exchange& exchange) {
    exchange(odds_.mean(code.countContext).distribution(), code.meanSymbol);
    int count = static_cast<int>(code.terms.size());
    exchange(odds_.count(code.countContext).distribution(), count);
    code.terms.resize(count);
    Surroundings around = count > 0 ? surroundings(code.meanSymbol) : Surroundings();
    for (std::size_t i = 0; i < code.terms.size(); ++i) {
        auto& [atom, level] = code.terms[i];
        exchange(odds_.level(std::span(code.terms).first(i)).distribution(), level);
        const int coefficient = setting_.forTerm(i).levels[level];
        atomOdds_.score(around, habits_, i, coefficient, scores_);
        exchange(AtomOdds::distribution(scores_), atom);
        atomOdds_.addAtom(around, atom, coefficient);
    }
    odds_.learn(code);
    atomOdds_.learn(habits_, code);
}

void PatchCoder::takeStatic(RangeDecoder& decoder, PatchCode& code) const {
    code.meanSymbol = decoder.take(setting_.means);
    code.terms.resize(decoder.take(model_.counts[code.countContext]));
    for (std::size_t i = 0; auto& [atom, level] : code.terms) {
        atom = decoder.take(model_.indexes);
        level = decoder.take(setting_.forTerm(i++).odds);
    }
}

void PatchCoder::finishPatch(const PatchCode& code) {
    layout_.paste(history_.next(), drawPatch(model_.atoms, setting_, history_.meanOf(code.meanSymbol), code),
                  decoded_);
    history_.add(code);
}

void PatchCoder::put(RangeEncoder& encoder, PatchCode code) {
    walk(code, [&](const Distribution& odds, int symbol) { encoder.put(odds, symbol); });
    finishPatch(code);
}

PatchCode PatchCoder::take(RangeDecoder& decoder, int format) {
    PatchCode code{history_.countContext(), 0, {}};
    if (format == 1)
        takeStatic(decoder, code);
    else
        walk(code, [&](const Distribution& odds, int& symbol) { symbol = decoder.take(odds); });
    finishPatch(code);
    return code;
}

} // namespace whorl::classic
