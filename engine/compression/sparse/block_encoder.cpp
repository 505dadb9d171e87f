#include "engine/compression/sparse/block_encoder.h"

#include <limits>

namespace whorl::sparse {
namespace {

/// A basis whose rough cost is this many bits above the best one's hardly ever wins.
constexpr float hopelessBits = 9;
constexpr float untried = std::numeric_limits<float>::infinity();

} // namespace

BlockEncoder::BlockEncoder(const Model& model, const GreyImage& image, int step, Effort effort,
                           Observer observer)
    : model_(model),
      image_(image),
      effort_(effort),
      observer_(std::move(observer)),
      canvas_(image.width(), image.height(), step),
      searches_(Canvas::batchSize) {}

void BlockEncoder::encodeDiagonal(int diagonal, Trellis& trellis, RangeEncoder& encoder) {
    canvas_.forEachBatch(diagonal,
                         [&](std::span<const BlockAt> batch) { encodeBatch(batch, trellis, encoder); });
}

Block BlockEncoder::residualOf(BlockAt at, const Prediction& prediction) const {
    const int columns = std::min(blockSide, image_.width() - at.x * blockSide);
    const int rows = std::min(blockSide, image_.height() - at.y * blockSide);
    Block residual;
    // Past the image's edge, what is cheapest to code is a residual that dies away.
    for (int y = 0; y < rows; ++y) {
        const std::uint8_t* source = &image_(at.x * blockSide, at.y * blockSide + y);
        const int row = y * blockSide;
        for (int x = 0; x < columns; ++x)
            residual[row + x] =
                static_cast<std::int16_t>((source[x] << greyBits) - prediction.pixels[row + x]);
        for (int x = columns; x < blockSide; ++x)
            residual[row + x] = static_cast<std::int16_t>(residual[row + x - 1] * 5 / 8);
    }
    for (int i = rows * blockSide; i < blockPixels; ++i)
        residual[i] = static_cast<std::int16_t>(residual[i - blockSide] * 5 / 8);
    return residual;
}

void BlockEncoder::tryBases(int count, float bitWorth) {
    const Bases& bases = model_.bases;
    std::array<float, Canvas::batchSize> reaches;
    reaches.fill(effort_.reach);
    // One basis for all the blocks in turn, while its weights are at hand.
    const auto tryWithinReach = [&] {
        for (int basis = 0, first = 0; basis < basisCount; ++basis, first += blockPixels)
            for (int i = 0; i < count; ++i) {
                const Prediction& prediction = predictions_[i];
                Search& search = searches_[i];
                const float surprise = static_cast<float>(prediction.surprise[basis]) / unit;
                if (surprise > reaches[i] || search.costs[basis] != untried)
                    continue;
                BlockInBasis& block = search.inBases[basis];
                bases.analysis.applyPart(first, blockPixels, {search.residual.data()},
                                         {block.coefficients.data()});
                bases.means.applyPart(first, blockPixels, {prediction.meanTerms.data()},
                                      {block.means.data()});
                bases.spreads.applyPart(first, blockPixels, {prediction.spreadTerms.data()},
                                        {block.spreads.data()});
                search.costs[basis] =
                    surprise + roughCost(block, prediction.levelOffset(), canvas_.step(), bitWorth);
            }
    };
    tryWithinReach();
    for (int i = 0; i < count; ++i)
        reaches[i] += effort_.reachPerBit * std::ranges::min(searches_[i].costs);
    tryWithinReach();
}

BlockCode BlockEncoder::choose(const Prediction& prediction, const Search& search, Trellis& trellis,
                               Block& coefficients) const {
    const auto& rough = search.costs;
    const float hopeless = std::ranges::min(rough) + hopelessBits;
    std::array<std::pair<float, int>, basisCount> hopeful;
    int count = 0;
    for (int basis = 0; basis < basisCount; ++basis) {
        hopeful[count] = {rough[basis], basis};
        count += rough[basis] <= hopeless;
    }
    if (count > effort_.shortlist)
        std::nth_element(hopeful.begin(), hopeful.begin() + effort_.shortlist, hopeful.begin() + count);

    BlockCode code;
    std::array<Trellis::Paths, 2> paths;
    int best = 0;
    int leastCost = std::numeric_limits<int>::max();
    for (const auto& [estimate, basis] : std::span(hopeful).first(std::min(count, effort_.shortlist))) {
        const BlockInBasis& block = search.inBases[basis];
        Block values;
        for (int atom = 0; atom < blockPixels; ++atom)
            values[atom] = static_cast<std::int16_t>(
                std::clamp<int>(block.coefficients[atom] - block.means[atom], INT16_MIN, INT16_MAX));
        const Levels levels = roundedLevels(prediction, block.spreads);
        trellis.search(values, levels, canvas_.step(), paths[1 - best]);
        const int cost = paths[1 - best].cost + prediction.surprise[basis] * Trellis::costOfBit / unit;
        if (cost < leastCost) {
            leastCost = cost;
            best = 1 - best;
            code.basis = basis;
            code.levels = levels;
            coefficients = values;
        }
    }
    code.indexes = Trellis::indexesOf(paths[best], coefficients);
    return code;
}

void BlockEncoder::encodeBatch(std::span<const BlockAt> batch, Trellis& trellis, RangeEncoder& encoder) {
    const int count = static_cast<int>(batch.size());
    predict(model_, canvas_, batch, predictions_);
    for (int i = 0; i < count; ++i) {
        searches_[i].residual = residualOf(batch[i], predictions_[i]);
        searches_[i].costs.fill(untried);
    }
    tryBases(count, trellis.bitWorth());
    for (int i = 0; i < count; ++i) {
        const Prediction& prediction = predictions_[i];
        Block coefficients{};
        const BlockCode code = choose(prediction, searches_[i], trellis, coefficients);
        setBasisOdds(prediction, basisOdds_);
        encoder.put(basisOdds_, code.basis);
        putIndexes(encoder, model_, code.levels, code.indexes);
        reconstruct(model_, batch[i], prediction, code, canvas_);
        if (observer_)
            observer_({batch[i], prediction, searches_[i].residual, coefficients, code});
    }
}

} // namespace whorl::sparse
