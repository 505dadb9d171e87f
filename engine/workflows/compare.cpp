#include "engine/workflows/compare.h"

#include "engine/workflows/internal/print_probe.h"

namespace whorl {

PrintMatch comparePrints(const Print& query, const Print& known, bool alsoMirrored) {
    const PrintTemplate knownTemplate = makeTemplate(known.features);
    const auto matchOf = [&](const PrintFeatures& features, bool flipped) {
        const PrintProbe probe(makeTemplate(features), flipped);
        PrintMatch match = probe.matchOf(probe.probe.compare(knownTemplate), knownTemplate.detail);
        match.position = known.position;
        return match;
    };
    PrintMatch best = matchOf(query.features, false);
    if (alsoMirrored)
        if (PrintMatch flipped = matchOf(mirrored(query).features, true); flipped.score > best.score)
            best = std::move(flipped);
    return best;
}

} // namespace whorl
