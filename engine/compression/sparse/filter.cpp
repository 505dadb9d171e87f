#include "engine/compression/sparse/filter.h"

#include "engine/compression/sparse/fixed_point.h"

#include <cstring>

namespace whorl::sparse {
namespace {

constexpr int cellSide = FilterNetwork::cellSide;
constexpr int channels = FilterNetwork::channels;
constexpr int windowSide = 2 * cellSide;
constexpr int windowPixels = FilterNetwork::windowPixels;
/// Cells side by side in one sweep down the image: few enough for the processor's nearest cache.
constexpr int stripCells = 128;

using Window = std::array<std::uint8_t, windowPixels>;

Window windowOf(const GreyImage& image, int left, int top) {
    Window window;
    const bool within = left >= 0 && left + windowSide <= image.width();
    for (int y = 0; y < windowSide; ++y) {
        const std::uint8_t* row = image.row(std::clamp(top + y, 0, image.height() - 1));
        if (within)
            std::memcpy(&window[y * windowSide], row + left, windowSide);
        else
            for (int x = 0; x < windowSide; ++x)
                window[y * windowSide + x] = row[std::clamp(left + x, 0, image.width() - 1)];
    }
    return window;
}

/// A layer's last rows of cells. Each cell is stored with the one below it, so 2 × 2 cells lie in one run.
class CellRows {
public:
    static constexpr int stride = 2 * channels;

    explicit CellRows(int cells) : values_(static_cast<std::size_t>(cells) * stride) {}

    /// Moves up a row, and gives the place of the new one.
    Dense::Rows<std::int16_t> advance() {
        for (std::size_t cell = 0; cell < values_.size() / stride; ++cell) {
            std::int16_t* upper = &values_[cell * stride];
            std::memcpy(upper, upper + channels, channels * sizeof *upper);
        }
        return {values_.data() + channels, stride};
    }
    Dense::Rows<const std::int16_t> squares() const { return {values_.data(), stride}; }
    const std::int16_t* upper(int cell) const { return &values_[static_cast<std::size_t>(cell) * stride]; }

private:
    std::vector<std::int16_t> values_;
};

/// Runs the layers down `cells` columns of cells from `left`; each lags the one before by half a cell.
/// Calls take(x, y, correction) for each pixel within `width` and `height`. Corrections have `greyBits`.
template <class Take>
void correctStrip(const FilterNetwork& network, const Canvas& canvas, int left, int cells, int width,
                  int height, const Take& take) {
    using enum Dense::Then;
    const int windows = cells + 2 * filterReach - 1;
    std::vector<std::int16_t> inputs(static_cast<std::size_t>(windows) * FilterNetwork::inputs);
    std::vector<std::int16_t> changes(static_cast<std::size_t>(cells) * cellSide * cellSide);
    std::vector<CellRows> layers(network.inner.size() + 1, CellRows(windows));
    for (int y = -filterReach; (y - filterReach + 1) * cellSide < height; ++y) {
        describeWindows(canvas, left - filterReach, y, windows, inputs.data());
        network.first.apply({inputs.data(), FilterNetwork::inputs}, layers[0].advance(), windows, Relu);
        for (int i = 0; i < std::ssize(network.inner) && i < y + filterReach; ++i) {
            const int count = windows - 1 - i;
            const auto row = layers[i + 1].advance();
            network.inner[i].apply(layers[i].squares(), row, count, i % 2 == 0 ? Relu : Nothing);
            for (int cell = 0; i % 2 == 1 && cell < count; ++cell) {
                std::int16_t* values = row.first + cell * row.stride;
                const std::int16_t* skipped = layers[i - 1].upper(cell + 1);
                for (int c = 0; c < channels; ++c)
                    values[c] =
                        static_cast<std::int16_t>(std::clamp<int>(values[c] + skipped[c], 0, INT16_MAX));
            }
        }
        const int top = (y - filterReach + 1) * cellSide;
        if (top < 0)
            continue;
        network.last.apply(layers.back().squares(), {changes.data(), cellSide * cellSide}, cells);
        for (int row = 0; row < std::min(cellSide, height - top); ++row)
            for (int x = 0; x < std::min(cells * cellSide, width - left * cellSide); ++x) {
                const std::int64_t change =
                    changes[(x / cellSide * cellSide + row) * cellSide + x % cellSide];
                take(left * cellSide + x, top + row,
                     saturated(roundedShift(change * canvas.step(), unitBits + stepBits - greyBits)));
            }
    }
}

} // namespace

void describeWindows(const Canvas& canvas, int x, int y, int count, std::int16_t* inputs) {
    // Pixels are given in steps, but never in less than two grey levels.
    constexpr int inverseBits = 8;
    const int scale = std::max(canvas.step() >> (stepBits - greyBits), 2 << greyBits);
    const int inverse = (unit << inverseBits) / scale;
    const auto inSteps = [&](int fine) {
        return static_cast<std::int16_t>(
            std::clamp<int>(fine * inverse >> inverseBits, INT16_MIN, INT16_MAX));
    };
    const Grid<Trace>& traces = canvas.traces();
    const auto traceAt = [&](int cellX, int cellY) -> const Trace& {
        return traces(std::clamp(cellX >> 1, 0, traces.width() - 1),
                      std::clamp(cellY >> 1, 0, traces.height() - 1));
    };
    for (const int end = x + count; x < end; ++x) {
        const Window pixels = windowOf(canvas.pixels(), x * cellSide, y * cellSide);
        const Window predicted = windowOf(canvas.predicted(), x * cellSide, y * cellSide);
        int sum = 0;
        for (const std::uint8_t pixel : pixels)
            sum += pixel;
        const int mean = (sum << greyBits) / windowPixels;
        for (int i = 0; i < windowPixels; ++i) {
            inputs[i] = inSteps((pixels[i] << greyBits) - mean);
            inputs[windowPixels + i] = inSteps((pixels[i] - predicted[i]) * (1 << greyBits));
        }
        inputs = describeTone(canvas.step(), mean, scale, inputs + 2 * windowPixels);
        for (int corner = 0; corner < 4; ++corner) {
            const Trace& trace = traceAt(x + corner % 2, y + corner / 2);
            *inputs++ = trace.own[Trace::Magnitudes];
            *inputs++ = trace.own[Trace::MeanLevel];
        }
        *inputs++ = traceAt(x, y).wide[Trace::MeanLevel];
        *inputs++ = traceAt(x, y).wide[Trace::AcrossBoth];
        // Whether a block's edge runs through the window.
        *inputs++ = (x & 1) != 0 ? unit : -unit;
        *inputs++ = (y & 1) != 0 ? unit : -unit;
    }
}

std::uint8_t bestStrength(const FilterNetwork& network, const Canvas& canvas, const GreyImage& source,
                          const Job& job) {
    constexpr int sampleCells = 12, cellsPerSample = 128;
    const int cells = canvas.pixels().width() / cellSide;
    const int samples = 1 + cells / cellsPerSample, taken = std::min(cells, sampleCells);
    std::int64_t along = 0, squares = 0;
    for (int sample = 0; sample < samples; ++sample) {
        job.throwIfCancelled();
        const int left = (cells - taken) * (2 * sample + 1) / (2 * samples);
        correctStrip(network, canvas, left, taken, source.width(), source.height(),
                     [&](int x, int y, int correction) {
                         const int decoded = canvas.pixels()(x, y);
                         const int change =
                             std::clamp(correction, -(decoded << greyBits), (255 - decoded) << greyBits);
                         along += change * (source(x, y) - decoded) * (1 << greyBits);
                         squares += change * change;
                     });
    }
    // Where the strips show nothing to correct, the filter is trusted.
    const std::int64_t trust = std::int64_t{canvas.step()} * canvas.step() / 4;
    return static_cast<std::uint8_t>(
        std::clamp<std::int64_t>((along + trust) * fullStrength / (squares + trust), 0, 2 * fullStrength));
}

GreyImage filtered(const FilterNetwork& network, const Canvas& canvas, int strength, int width, int height) {
    GreyImage image(width, height);
    const int cells = canvas.pixels().width() / cellSide;
    const int strips = (cells + stripCells - 1) / stripCells;
    for (int strip = 0; strip < strips; ++strip) {
        const int left = cells * strip / strips;
        correctStrip(network, canvas, left, cells * (strip + 1) / strips - left, width, height,
                     [&](int x, int y, int correction) {
                         image(x, y) = toGreyLevel((canvas.pixels()(x, y) << greyBits) +
                                                   correction * strength / fullStrength);
                     });
    }
    return image;
}

} // namespace whorl::sparse
