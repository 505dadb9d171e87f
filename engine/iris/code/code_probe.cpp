#include "engine/iris/code/code_probe.h"

#include "engine/iris/code/alignment.h"
#include "engine/iris/score_scale.h"

namespace whorl {
namespace {

/// How far the agreeing bits outnumber the differing ones, against what chance does with so many bits.
double scoreOf(const CodeAlignment& fits, double queryRedundancy, double knownRedundancy) {
    double merit = 0, compared = 0;
    for (const SectorFit& fit : fits) {
        merit += fit.merit;
        compared += fit.compared;
    }
    return irisScore(IrisMethod::Code,
                     merit / std::sqrt((compared + 50) * std::sqrt(queryRedundancy * knownRedundancy)));
}

Grid<std::uint8_t> agreementOf(const CodeProbe& query, const KnownCode& known, const CodeAlignment& fits) {
    Grid<std::uint8_t> agreement(planeWords, codeRows);
    for (int word = 0; word < planeWords; ++word)
        for (int row = 0; row < codeRows; ++row) {
            const SectorFit& fit = fits[word / CodeProbe::sectorWords];
            const std::uint64_t cell = ((std::uint64_t{1} << bitsPerCell) - 1) << (row * bitsPerCell);
            int compared = 0, agreeing = 0;
            for (int plane = 0; plane < 2; ++plane) {
                const auto [bits, mask] = query.wordsAgainst(plane, fit.turn, fit.lift);
                const std::uint64_t shown = cell & mask[word] & known.mask[plane][word];
                compared += std::popcount(shown);
                agreeing += std::popcount(shown & ~(bits[word] ^ known.bits[plane][word]));
            }
            agreement(word, row) = compared > 0 ? 1 + 254 * agreeing / compared : 0;
        }
    return agreement;
}

} // namespace

KnownCode::KnownCode(const IrisCode& code) : redundancy(code.redundancy) {
    for (int plane = 0; plane < 2; ++plane)
        for (int word = 0; word < planeWords; ++word) {
            bits[plane][word] = code.bits[4 * word + 2 * plane];
            mask[plane][word] = code.mask[4 * word + 2 * plane];
        }
}

CodeProbe::CodeProbe(const IrisCode& code) : redundancy_(code.redundancy) {
    for (int lift = -1; lift <= 1; ++lift) {
        const auto lifted = [lift](std::uint64_t word) {
            return lift < 0 ? word >> bitsPerCell : word << (lift * bitsPerCell);
        };
        for (int column = 0; column < codeColumns + 8 * marginWords; ++column) {
            const int source = (column - 4 * marginWords + codeColumns) % codeColumns;
            Plane& plane = planes_[lift + 1][column % 4];
            plane.bits[column / 4] = lifted(code.bits[source]);
            plane.mask[column / 4] = lifted(code.mask[source]);
        }
    }
}

double CodeProbe::score(const KnownCode& known) const {
    return scoreOf(alignCodes(*this, known), redundancy_, known.redundancy);
}

IrisComparison CodeProbe::compare(const KnownCode& known) const {
    const CodeAlignment fits = alignCodes(*this, known);
    IrisComparison comparison{.score = scoreOf(fits, redundancy_, known.redundancy),
                              .agreement = agreementOf(*this, known, fits)};
    int turns = 0;
    for (const SectorFit& fit : fits) {
        comparison.comparedBits += fit.compared;
        comparison.differingBits += fit.differing;
        turns += fit.turn * fit.compared;
    }
    comparison.radians = -2 * pi / codeColumns * static_cast<float>(turns) /
                         static_cast<float>(std::max(comparison.comparedBits, 1));
    return comparison;
}

} // namespace whorl
