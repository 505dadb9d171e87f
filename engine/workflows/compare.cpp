#include "engine/workflows/compare.h"

#include "engine/workflows/internal/print_probe.h"
#include "engine/workflows/internal/text.h"
#include "engine/workflows/irises/iris_probe.h"

namespace whorl {

PrintMatch comparePrints(const Print& query, const Print& known, bool alsoMirrored, IrisMethod irisMethod) {
    if (query.eye && known.eye) {
        PrintMatch match = compareEyes(*query.eye, *known.eye, irisMethod);
        match.position = known.position;
        return match;
    }
    if (query.eye || known.eye)
        fail(at((query.eye ? query : known).path,
                WorkflowText::tr("it shows an eye, which cannot be compared with a fingerprint")));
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
