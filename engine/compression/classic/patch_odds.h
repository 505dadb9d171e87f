#pragma once

#include "engine/compression/classic/patch_code.h"

namespace whorl::classic {

/// Odds that start as a dictionary's, and move towards the symbols of one file.
class AdaptiveOdds {
public:
    /// The odds at the start weigh as much as `trust` symbols.
    AdaptiveOdds(const Distribution& start, int trust);

    Distribution distribution() const { return Distribution(weights_); }
    float bits(int symbol) const;
    void learn(int symbol);

private:
    std::vector<std::uint32_t> weights_;
    std::uint32_t sum_ = 0;
};

/// The odds of all that a patch records, but for its atoms' indexes. They are part of the file format.
class PatchOdds {
public:
    PatchOdds(const Model& model, const Setting& setting);

    const AdaptiveOdds& mean(int countContext) const { return means_[countContext != 0]; }
    const AdaptiveOdds& count(int countContext) const { return counts_[countContext]; }
    /// For the term that follows these.
    const AdaptiveOdds& level(std::span<const PatchCode::Term> earlier) const {
        return levels_[levelContext(earlier)];
    }

    float levelBits(std::span<const PatchCode::Term> terms) const;
    void learn(const PatchCode& code);

private:
    static int levelContext(std::span<const PatchCode::Term> earlier);

    std::vector<AdaptiveOdds> means_, counts_, levels_;
};

} // namespace whorl::classic
