#include "engine/compression/sparse/filter.h"
#include "engine/compression/sparse/fixed_point.h"
#include "engine/compression/sparse/prediction.h"
#include "engine/compression/sparse/sparse.h"
#include "engine/core/packed.h"

namespace whorl::sparse {
namespace {

struct Preamble {
    int step;
    int strength;

    explicit Preamble(ByteView& stream)
        : step(unpack<std::uint16_t>(stream)), strength(unpack<std::uint8_t>(stream)) {
        if (step < minStep || strength > 2 * fullStrength)
            throw Error("the step or the filter's strength is out of range");
    }
};

/// Decodes up to the end of `lastDiagonal`, and calls seen(at, prediction, code) after each block.
template <class Seen>
void decodeBlocks(const Model& model, RangeDecoder& decoder, Canvas& canvas, int lastDiagonal,
                  const Seen& seen) {
    Predictions predictions{};
    Distribution basisOdds;
    for (int diagonal = 0; diagonal <= lastDiagonal; ++diagonal)
        canvas.forEachBatch(diagonal, [&](std::span<const BlockAt> batch) {
            predict(model, canvas, batch, predictions);
            for (std::size_t i = 0; i < batch.size(); ++i) {
                setBasisOdds(predictions[i], basisOdds);
                BlockCode code;
                code.basis = decoder.take(basisOdds);
                code.levels = levelsOf(model, predictions[i], code.basis);
                code.indexes = takeIndexes(decoder, model, code.levels);
                reconstruct(model, batch[i], predictions[i], code, canvas);
                seen(batch[i], predictions[i], code);
            }
        });
}

PatchAccount accountOf(const Model& model, BlockAt at, const Prediction& prediction, const BlockCode& code,
                       int step) {
    PatchAccount account;
    account.x = at.x * blockSide;
    account.y = at.y * blockSide;
    account.basis = code.basis;
    account.base = GreyImage(blockSide, blockSide);
    const Block expected = synthesise(model, prediction, code.basis, {});
    const Block coefficients = dequantise(model, code.levels, code.indexes, step);
    for (int i = 0; i < blockPixels; ++i) {
        account.base.cells()[i] = toGreyLevel(prediction.pixels[i] + expected[i]);
        if (const int atom = code.basis * blockPixels + i; coefficients[i] != 0)
            account.add(
                {atom, static_cast<double>(coefficients[i]) / (1 << greyBits), model.bases.shape(atom)});
    }
    return account;
}

} // namespace

GreyImage decode(const Model& model, ByteView stream, int width, int height) {
    const Preamble preamble(stream);
    RangeDecoder decoder(stream);
    Canvas canvas(width, height, preamble.step);
    decodeBlocks(model, decoder, canvas, canvas.diagonals() - 1,
                 [](BlockAt, const Prediction&, const BlockCode&) {});
    decoder.finish();
    return filtered(model.filter, canvas, preamble.strength, width, height);
}

PatchAccount explain(const Model& model, ByteView stream, int width, int height, int x, int y) {
    const Preamble preamble(stream);
    RangeDecoder decoder(stream);
    Canvas canvas(width, height, preamble.step);
    const BlockAt wanted{x / blockSide, y / blockSide};
    PatchAccount account;
    double bitsBefore = 0;
    decodeBlocks(model, decoder, canvas, wanted.x + 2 * wanted.y,
                 [&](BlockAt at, const Prediction& prediction, const BlockCode& code) {
                     if (at.x == wanted.x && at.y == wanted.y) {
                         account = accountOf(model, at, prediction, code, preamble.step);
                         account.bits = decoder.bits() - bitsBefore;
                     }
                     bitsBefore = decoder.bits();
                 });
    return account;
}

} // namespace whorl::sparse
