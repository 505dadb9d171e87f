#include "engine/compression/sparse/prediction.h"

#include "engine/compression/sparse/fixed_point.h"

#include <cstdlib>

namespace whorl::sparse {
namespace {

using Network = ContextNetwork;

void readHeads(const std::int16_t* outputs, Prediction& prediction) {
    const auto toGrey = [scale = prediction.context.scale](int value) {
        return (value * scale + unit / 2) >> unitBits;
    };
    const int mean = prediction.context.mean;
    for (std::int16_t& pixel : prediction.pixels)
        pixel = static_cast<std::int16_t>(std::clamp(mean + toGrey(*outputs++), 0, 255 << greyBits));
    const int likeliest = *std::max_element(outputs, outputs + basisCount);
    for (std::int16_t& surprise : prediction.surprise)
        surprise =
            static_cast<std::int16_t>(std::min(likeliest - *outputs++, Distribution::totalBits * unit));
    for (std::int16_t& term : prediction.meanTerms)
        term = saturated(toGrey(*outputs++));
    std::copy_n(outputs, Network::spreadTerms, prediction.spreadTerms.begin());
}

} // namespace

void predict(const Model& model, const Canvas& canvas, std::span<const BlockAt> batch,
             Predictions& predictions) {
    using enum Dense::Then;
    constexpr int wide = Network::wide, narrow = Network::narrow;
    const Network& network = model.context;
    const int count = static_cast<int>(batch.size());
    for (int i = 0; i < count; ++i)
        canvas.describe(batch[i], predictions[i].context);
    const Dense::Rows<const std::int16_t> inputs{predictions[0].context.inputs.data(),
                                                 sizeof(Prediction) / sizeof(std::int16_t)};

    std::array<std::int16_t, Canvas::batchSize * wide> first, second;
    // Each row is the summary, then the linear features that it steers.
    std::array<std::int16_t, Canvas::batchSize * 2 * narrow> joined;
    network.energies.apply(inputs, {first.data(), wide}, count, Abs);
    network.mixing.apply({first.data(), wide}, {second.data(), wide}, count, Relu);
    network.summary.apply({second.data(), wide}, {joined.data(), 2 * narrow}, count, Relu);
    network.gates.apply({joined.data(), 2 * narrow}, {first.data(), wide}, count);
    network.linear.apply(inputs, {second.data(), wide}, count);
    for (int i = 0; i < count; ++i)
        for (int j = 0; j < narrow; ++j)
            joined[(2 * i + 1) * narrow + j] = static_cast<std::int16_t>(std::clamp<int>(
                (first[i * wide + j] * second[i * wide + j] + unit / 2) >> unitBits, INT16_MIN, INT16_MAX));
    static_assert(Network::outputs <= wide);
    network.heads.apply({joined.data(), 2 * narrow}, {first.data(), wide}, count);
    for (int i = 0; i < count; ++i)
        readHeads(&first[i * wide], predictions[i]);
}

void setBasisOdds(const Prediction& prediction, Distribution& odds) {
    std::array<std::uint32_t, basisCount> weights;
    std::ranges::transform(prediction.surprise, weights.begin(), roughFalloff);
    odds.assign(weights);
}

Levels roundedLevels(const Prediction& prediction, const Block& spreads) {
    const int offset = prediction.levelOffset() + (1 << levelBits >> 1);
    Levels levels;
    for (int atom = 0; atom < blockPixels; ++atom)
        levels[atom] =
            static_cast<std::uint8_t>(std::clamp((spreads[atom] + offset) >> levelBits, 0, levelCount - 1));
    return levels;
}

Levels levelsOf(const Model& model, const Prediction& prediction, int basis) {
    Block spreads;
    model.bases.spreads.applyPart(basis * blockPixels, blockPixels, {prediction.spreadTerms.data()},
                                  {spreads.data()});
    return roundedLevels(prediction, spreads);
}

Block synthesise(const Model& model, const Prediction& prediction, int basis, Block coefficients) {
    Block values;
    model.bases.means.applyPart(basis * blockPixels, blockPixels, {prediction.meanTerms.data()},
                                {values.data()});
    for (int atom = 0; atom < blockPixels; ++atom)
        coefficients[atom] = saturated(coefficients[atom] + values[atom]);
    model.bases.synthesis.applyPart(basis * blockPixels, blockPixels, {coefficients.data()}, {values.data()});
    return values;
}

void reconstruct(const Model& model, BlockAt at, const Prediction& prediction, const BlockCode& code,
                 Canvas& canvas) {
    int magnitudeSum = 0, levelSum = 0;
    for (int atom = 0; atom < blockPixels; ++atom) {
        magnitudeSum += std::abs(code.indexes[atom]);
        levelSum += code.levels[atom];
    }
    const Block coefficients = dequantise(model, code.levels, code.indexes, canvas.step());
    canvas.paint(at, prediction.pixels, synthesise(model, prediction, code.basis, coefficients), magnitudeSum,
                 levelSum);
}

} // namespace whorl::sparse
