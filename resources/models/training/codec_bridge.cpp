// The codecs for the training scripts, so that each model learns from what its encoder really does.
#include "engine/compression/classic/training.h"
#include "engine/compression/sparse/block_encoder.h"
#include "engine/compression/sparse/filter.h"

#include <optional>
#include <utility>

using namespace whorl;
using namespace whorl::sparse;

namespace {

/// As BLOCK in codec_engine.py.
struct BlockRecord {
    std::array<std::int16_t, ContextNetwork::inputs> inputs;
    Block source, coefficients, indexes;
    Levels levels, odd;
    std::int32_t basis, mean, scale, contrast, step;
};

struct Coder {
    Model model;
    Trellis trellis;
    GreyImage image;
    std::optional<Canvas> canvas;

    Coder(ByteView file, float bitWorth) : model(readModel(file)), trellis(model, bitWorth) {}
};

} // namespace

extern "C" {

Coder* openCoder(const std::uint8_t* model, int size, float bitWorth) {
    return new Coder({model, static_cast<std::size_t>(size)}, bitWorth);
}

void closeCoder(Coder* coder) {
    delete coder;
}

/// Returns the bits taken.
double encodeImage(Coder* coder, const std::uint8_t* pixels, int width, int height, int step,
                   const Effort* effort, BlockRecord* records) {
    coder->image = GreyImage(width, height);
    std::copy_n(pixels, width * height, coder->image.row(0));
    BlockEncoder blocks(coder->model, coder->image, step, *effort, [&](const EncodedBlock& block) {
        const Context& context = block.prediction.context;
        BlockRecord& record = *records++;
        record = {context.inputs,
                  {},
                  block.coefficients,
                  block.code.indexes,
                  block.code.levels,
                  {},
                  block.code.basis,
                  context.mean,
                  context.scale,
                  context.contrast,
                  step};
        walkTrellis(coder->model, record.levels, record.indexes, [&](int i, const Quantiser&, int odd) {
            record.odd[i] = static_cast<std::uint8_t>(odd);
            record.source[i] = static_cast<std::int16_t>(block.prediction.pixels[i] + block.residual[i]);
        });
    });
    RangeEncoder encoder;
    for (int diagonal = 0; diagonal < blocks.canvas().diagonals(); ++diagonal)
        blocks.encodeDiagonal(diagonal, coder->trellis, encoder);
    coder->canvas = blocks.canvas();
    return encoder.bits();
}

/// Of the image encoded last, as is readWindows().
void readDecoded(const Coder* coder, bool withFilter, std::uint8_t* pixels) {
    const Canvas& canvas = *coder->canvas;
    const GreyImage& source = coder->image;
    const GreyImage decoded =
        withFilter ? filtered(coder->model.filter, canvas, fullStrength, source.width(), source.height())
                   : canvas.pixels();
    for (int y = 0; y < source.height(); ++y)
        pixels = std::copy_n(decoded.row(y), source.width(), pixels);
}

/// `side` × `side` windows, from the one at cell (first, first).
void readWindows(const Coder* coder, int first, int side, std::int16_t* inputs) {
    for (int y = 0; y < side; ++y)
        describeWindows(*coder->canvas, first, first + y, side, inputs + y * side * FilterNetwork::inputs);
}

/// From `count` square crops. Returns the model's size.
int trainClassic(const std::uint8_t* pixels, int count, int side, int patches, int iterations,
                 std::uint8_t* model) {
    std::vector<GreyImage> crops(count, GreyImage(side, side));
    for (GreyImage& crop : crops)
        std::copy_n(std::exchange(pixels, pixels + side * side), side * side, crop.row(0));
    classic::Trainer trainer{crops, {.patches = patches, .iterations = iterations}};
    trainer.gatherPatches(Job());
    const Bytes bytes = classic::writeModel(
        withTables(trainer.makeAtoms(Job(), [](const classic::Atoms&, int, int) {}), crops, Job()));
    std::ranges::copy(bytes, model);
    return static_cast<int>(bytes.size());
}
}
