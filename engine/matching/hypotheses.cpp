#include "engine/matching/hypotheses.h"

namespace whorl {

std::vector<Hypothesis> testHypotheses(const PrintPair& prints) {
    // A small query gives weaker seeds, and is quicker to follow through: it gets more tries.
    const int tries = std::clamp(500 / (static_cast<int>(prints.blocks.blocks.size()) + 1), 2, 6);
    std::vector<GrownPairing> pairings;
    for (const Seed& seed :
         findSeeds(prints.query.record, prints.known.record, prints.distances, 2 * tries)) {
        const auto holdsSeed = [&](const GrownPairing& earlier) {
            return std::ranges::count(earlier.pairs, seed.pair) > 0;
        };
        if (std::ranges::none_of(pairings, holdsSeed))
            pairings.push_back(growPairing(prints.query, prints.known, prints.distances, seed));
    }
    std::ranges::stable_sort(pairings, std::greater(), &GrownPairing::weight);

    std::vector<Hypothesis> hypotheses;
    for (const GrownPairing& pairing :
         std::span(pairings).first(std::min<std::size_t>(pairings.size(), tries))) {
        if (pairing.weight < pairings.front().weight - 15)
            break;
        hypotheses.push_back({pairing.pairs, gatherEvidence(prints, pairing, false)});
        if (prints.query.features.mark || prints.known.features.mark)
            hypotheses.push_back({pairing.pairs, gatherEvidence(prints, pairing, true)});
    }
    return hypotheses;
}

} // namespace whorl
