#pragma once

#include "engine/compression/sparse/canvas.h"
#include "engine/compression/sparse/indexes.h"

// What the encoder and the decoder both work out for a block, before and after its symbols.
namespace whorl::sparse {

struct Prediction {
    Context context;
    Block pixels;
    /// −log₂ of each basis's odds against the likeliest, in units.
    std::array<std::int16_t, basisCount> surprise;
    std::array<std::int16_t, ContextNetwork::meanTerms> meanTerms;
    std::array<std::int16_t, ContextNetwork::spreadTerms> spreadTerms;

    /// Added to the output of Bases::spreads, so that a level grows with the context's contrast.
    int levelOffset() const { return context.contrast * (2 * levelsPerOctave << levelBits) >> unitBits; }
};

using Predictions = std::array<Prediction, Canvas::batchSize>;

void predict(const Model& model, const Canvas& canvas, std::span<const BlockAt> batch,
             Predictions& predictions);

void setBasisOdds(const Prediction& prediction, Distribution& odds);

/// From one basis's outputs of Bases::spreads.
Levels roundedLevels(const Prediction& prediction, const Block& spreads);
Levels levelsOf(const Model& model, const Prediction& prediction, int basis);

/// What a file holds for a block.
struct BlockCode {
    int basis = 0;
    /// Those of the basis.
    Levels levels{};
    Block indexes{};
};

/// What a basis adds to the prediction with these coefficients.
Block synthesise(const Model& model, const Prediction& prediction, int basis, Block coefficients);

void reconstruct(const Model& model, BlockAt at, const Prediction& prediction, const BlockCode& code,
                 Canvas& canvas);

} // namespace whorl::sparse
