#pragma once

#include "engine/compression/classic/atom_odds.h"
#include "engine/compression/classic/patch_odds.h"

namespace whorl::classic {

/// Writes or reads an image's patches in turn, and draws each in `decoded`. A copy goes on from the same
/// point.
class PatchCoder {
public:
    PatchCoder(const Model& model, const Setting& setting, const AtomOdds& atomOdds, GreyImage& decoded);

    const PatchHistory& history() const { return history_; }
    const PatchOdds& odds() const { return odds_; }
    const Habits& habits() const { return habits_; }
    /// Of the next patch.
    Surroundings surroundings(int meanSymbol) const;

    void put(RangeEncoder& encoder, PatchCode code);
    PatchCode take(RangeDecoder& decoder, int format);

private:
    /// Calls exchange(odds, symbol) for each symbol of format 2 in turn, which it may set.
    template <class Exchange>
    void walk(PatchCode& code, const Exchange& exchange);
    void takeStatic(RangeDecoder& decoder, PatchCode& code) const;
    void finishPatch(const PatchCode& code);

    const Model& model_;
    const Setting& setting_;
    const AtomOdds& atomOdds_;
    GreyImage& decoded_;
    PatchLayout layout_;
    PatchHistory history_;
    PatchOdds odds_;
    Habits habits_;
    std::vector<std::int16_t> scores_;
};

} // namespace whorl::classic
