#pragma once

#include "engine/compression/sparse/model.h"
#include "engine/core/grid.h"

namespace whorl::sparse {

/// In blocks.
struct BlockAt {
    int x = 0;
    int y = 0;
};

/// How busy a block turned out, in units. Later blocks learn the sensor's noise and sharpness from these.
struct Trace {
    enum Measure : std::uint8_t { Magnitudes, MeanLevel, AcrossColumns, AcrossRows, AcrossBoth, Count };
    using Measures = std::array<std::int16_t, Count>;

    Measures own{};
    /// A fading mean over the blocks before it.
    Measures wide{};
};

/// What the context network is given.
struct Context {
    std::array<std::int16_t, ContextNetwork::inputs> inputs;
    /// The inputs' pixels are (grey − mean) / scale; both have `greyBits`.
    int mean;
    int scale;
    /// log₂(scale / step), in units.
    int contrast;
};

/// An image as far as it has been decoded, in whole blocks. The encoder keeps one too.
class Canvas {
public:
    /// Blocks are predicted this many at a time, so that each weight is fetched once for all of them.
    static constexpr int batchSize = 8;

    Canvas(int width, int height, int step);

    int step() const { return step_; }
    const GreyImage& pixels() const { return pixels_; }
    const GreyImage& predicted() const { return predicted_; }
    const Grid<Trace>& traces() const { return traces_; }

    /// Blocks are coded by diagonals of equal x + 2y, each from its top. No block depends on its own
    /// diagonal.
    int diagonals() const { return traces_.width() + 2 * (traces_.height() - 1); }
    template <class Visit>
    void forEachBatch(int diagonal, const Visit& visit) const {
        const int end = std::min(traces_.height(), diagonal / 2 + 1);
        for (int y = std::max(0, diagonal - traces_.width() + 2) / 2; y < end;) {
            std::array<BlockAt, batchSize> batch;
            std::size_t count = 0;
            for (; count < batch.size() && y < end; ++y)
                batch[count++] = {diagonal - 2 * y, y};
            visit(std::span<const BlockAt>(batch.data(), count));
        }
    }

    void describe(BlockAt at, Context& context) const;
    /// The block becomes `predicted` + `residual`. The sums are of its indexes' magnitudes and of its levels.
    void paint(BlockAt at, const Block& predicted, const Block& residual, int magnitudeSum, int levelSum);

private:
    /// The nearest trace to the left, above, and above right, in that order.
    std::array<const Trace*, 3> neighbours(BlockAt at) const;
    Trace::Measures wideMeasures(BlockAt at) const;

    int step_;
    Grid<Trace> traces_;
    GreyImage pixels_;
    GreyImage predicted_;
};

/// Four inputs that both networks take: the step, the mean, and how near that is to white and to black.
std::int16_t* describeTone(int step, int mean, int scale, std::int16_t* inputs);

} // namespace whorl::sparse
