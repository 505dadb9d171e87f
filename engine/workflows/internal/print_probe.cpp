#include "engine/workflows/internal/print_probe.h"

namespace whorl {

PrintProbe::PrintProbe(const PrintTemplate& query, bool flipped, TurnLimit limit)
    : probe(query, limit),
      minutiae(templateFeatures(query.detail).minutiae),
      mirrored(flipped),
      mark(templateFeatures(query.detail).mark) {}

PrintMatch PrintProbe::matchOf(const Comparison& comparison, ByteView knownDetail) const {
    PrintMatch match{
        .score = comparison.score, .mirrored = mirrored, .alignment = comparison.alignment, .pairs = {}};
    const std::vector<Minutia> known = templateFeatures(knownDetail).minutiae;
    for (const MinutiaPair& pair : comparison.pairs)
        match.pairs.push_back({minutiae.at(pair.query), known.at(pair.known)});
    return match;
}

} // namespace whorl
