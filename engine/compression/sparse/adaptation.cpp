#include "engine/compression/sparse/block_encoder.h"
#include "engine/compression/sparse/rate_model.h"
#include "engine/compression/sparse/sparse.h"

#include <cmath>
#include <numbers>

// One Newton step on the loss that the model was trained with, held back where the images say little.
namespace whorl::sparse {
namespace {

/// The old model counts as this many blocks for a basis's atoms, and for its spreads; and as this many
/// coefficients for a quantiser's odds.
constexpr double oldAtomBlocks = 1500, oldSpreadBlocks = 60, oldCoefficients = 3000;
constexpr std::int64_t mostAdaptedPixels = 10'000'000;

using Pairs = std::array<std::array<float, blockPixels>, blockPixels>;

struct BasisEvidence {
    int blocks = 0;
    /// Half of the loss's slope and curvature in the angle between two atoms; the transpose is the other
    /// half.
    Pairs turnSlopes{}, turnCurvatures{};
    /// In the logarithm of each atom's variance.
    std::array<float, blockPixels> spreadSlopes{}, spreadCurvatures{};

    void add(const EncodedBlock& block, int step) {
        constexpr float noise = usualBitWorth / (2 * std::numbers::ln2_v<float>), outlier = 3;
        std::array<float, blockPixels> values, variances;
        for (int i = 0; i < blockPixels; ++i) {
            values[i] = static_cast<float>(block.coefficients[i] * (1 << (stepBits - greyBits))) / step;
            variances[i] =
                noise + std::exp2(static_cast<float>(block.code.levels[i]) / levelsPerOctave + lowestOctave);
        }
        ++blocks;
        for (int i = 0; i < blockPixels; ++i) {
            const float spread = std::sqrt(variances[i]), signalShare = 1 - noise / variances[i];
            const float pull = std::clamp(values[i] / spread, -outlier, outlier) / spread;
            spreadSlopes[i] += signalShare * (pull * values[i] - 1);
            spreadCurvatures[i] += signalShare * signalShare;
            for (int j = 0; j < blockPixels; ++j) {
                turnSlopes[i][j] += pull * values[j];
                turnCurvatures[i][j] += variances[j] / variances[i] - 1;
            }
        }
    }

    double angle(int i, int j) const {
        constexpr double damping = 200, most = 0.1;
        const double whole =
            (turnSlopes[j][i] - turnSlopes[i][j]) / (turnCurvatures[i][j] + turnCurvatures[j][i] + damping);
        return std::clamp(whole * blocks / (blocks + oldAtomBlocks), -most, most);
    }

    /// In the units of Bases::spreads.
    int spreadChange(int i) const {
        const double change =
            std::clamp(spreadSlopes[i] / (spreadCurvatures[i] + oldSpreadBlocks), -0.7, 0.7);
        return static_cast<int>(std::lround(change / std::numbers::ln2 * (levelsPerOctave << levelBits)));
    }
};

/// The weights of a matrix with a row for each atom, after the atoms have turned.
std::vector<std::int16_t> turnedRows(const Dense& matrix, std::span<const BasisEvidence> evidence,
                                     double gain) {
    const std::vector<std::int16_t> old = matrix.weights();
    std::vector<double> weights(old.begin(), old.end());
    const int length = matrix.inputs();
    for (int basis = 0; basis < basisCount; ++basis)
        for (int i = 0; i < blockPixels; ++i)
            for (int j = 0; j < i; ++j) {
                const double angle = evidence[basis].angle(i, j), cos = std::cos(angle),
                             sin = std::sin(angle);
                double* one = &weights[(basis * blockPixels + i) * length];
                double* other = &weights[(basis * blockPixels + j) * length];
                for (int k = 0; k < length; ++k) {
                    const double before = one[k];
                    one[k] = cos * before + sin * other[k];
                    other[k] = cos * other[k] - sin * before;
                }
            }
    std::vector<std::int16_t> rounded(old.size());
    std::ranges::transform(weights, rounded.begin(),
                           [&](double weight) { return saturated(std::lround(weight * gain)); });
    return rounded;
}

/// Codes the images at the ratios in use, in turn, and calls seen(block, step) for each block.
template <class Seen>
void observe(const Model& model, std::span<const GreyImage> images, const Job& job, const Seen& seen) {
    constexpr std::array ratios{15, 10, 30};
    Trellis trellis(model, usualBitWorth);
    std::int64_t pixels = 0;
    for (std::size_t turn = 0; turn < ratios.size(); ++turn)
        for (std::size_t i = 0; i < images.size() && pixels < mostAdaptedPixels;
             pixels += std::ssize(images[i++].cells())) {
            const int step = RateModel(images[i]).stepFor(8.0 * images[i].cells().size() /
                                                          ratios[(i + turn) % ratios.size()]);
            BlockEncoder blocks(model, images[i], step, fullEffort,
                                [&](const EncodedBlock& block) { seen(block, step); });
            RangeEncoder unused;
            for (int diagonal = 0; diagonal < blocks.canvas().diagonals(); ++diagonal) {
                job.throwIfCancelled();
                blocks.encodeDiagonal(diagonal, trellis, unused);
            }
        }
}

void adaptBases(Model& model, std::span<const GreyImage> images, const Job& job) {
    std::vector<BasisEvidence> evidence(basisCount);
    observe(model, images, job,
            [&](const EncodedBlock& block, int step) { evidence[block.code.basis].add(block, step); });
    Bases& bases = model.bases;
    bases.setAtoms(turnedRows(bases.analysis, evidence, 1));
    // Turning can gather weight in one row, so the means give up fraction bits until it fits.
    for (int dropped = 0;; ++dropped) {
        const std::vector<std::int16_t> means = turnedRows(bases.means, evidence, std::exp2(-dropped));
        if (Dense::cannotOverflow(bases.means.inputs(), means)) {
            bases.means = {bases.means.inputs(), bases.means.shift() - dropped, means};
            break;
        }
    }
    std::vector<std::int16_t> biases = bases.spreads.biases();
    for (int atom = 0; atom < std::ssize(biases); ++atom)
        biases[atom] =
            saturated(biases[atom] + evidence[atom / blockPixels].spreadChange(atom % blockPixels));
    bases.spreads = {bases.spreads.inputs(), bases.spreads.shift(), bases.spreads.weights(), biases};
}

void adaptOdds(Model& model, std::span<const GreyImage> images, const Job& job) {
    std::vector<std::array<std::uint32_t, Quantiser::symbols>> counts(2 * levelCount);
    observe(model, images, job, [&](const EncodedBlock& block, int) {
        const BlockCode& code = block.code;
        walkTrellis(model, code.levels, code.indexes, [&](int atom, const Quantiser&, int odd) {
            ++counts[2 * code.levels[atom] + odd][codeOf(std::abs(code.indexes[atom])).symbol];
        });
    });
    for (int table = 0; table < 2 * levelCount; ++table) {
        // Fine enough for the old odds of rare symbols.
        constexpr double scale = 256;
        Distribution& odds = model.quantisers[table / 2][table % 2].odds;
        for (int symbol = 0; std::uint32_t& count : counts[table])
            count = static_cast<std::uint32_t>(
                scale * (count + oldCoefficients * odds.share(symbol++) / Distribution::total));
        odds.assign(counts[table]);
    }
}

} // namespace

Model adapted(Model model, std::span<const GreyImage> images, const Job& job) {
    adaptBases(model, images, job);
    adaptOdds(model, images, job);
    return model;
}

} // namespace whorl::sparse
