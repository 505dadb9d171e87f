#include "engine/compression/sparse/canvas.h"

#include "engine/compression/sparse/fixed_point.h"

#include <cstdlib>

namespace whorl::sparse {
namespace {

constexpr std::int16_t outsideImage = -1;

/// Copies the context's pixels, row by row.
void gatherContext(const GreyImage& image, BlockAt at, std::int16_t* out) {
    constexpr int depth = ContextNetwork::depth;
    const int left = at.x * blockSide - depth;
    const int top = at.y * blockSide;
    if (left >= 0 && top >= depth && (at.x + 2) * blockSide <= image.width()) {
        for (int y = top - depth; y < top; ++y)
            out = std::copy_n(image.row(y) + left, depth + 2 * blockSide, out);
        for (int y = top; y < top + blockSide; ++y)
            out = std::copy_n(image.row(y) + left, depth, out);
        return;
    }
    for (int y = top - depth; y < top + blockSide; ++y)
        for (int x = left; x < left + depth + (y < top ? 2 * blockSide : 0); ++x)
            *out++ = image.contains(x, y) ? std::int16_t{image(x, y)} : outsideImage;
}

/// Sums of the sizes of second differences: along rows, along columns, and both.
std::array<int, 3> roughness(const Block& block) {
    std::array<int, blockPixels> alongRows{};
    std::array<int, 3> sums{};
    for (int row = 0; row < blockPixels; row += blockSide)
        for (int i = row + 1; i < row + blockSide - 1; ++i)
            alongRows[i] = block[i - 1] - 2 * block[i] + block[i + 1];
    for (const int difference : alongRows)
        sums[0] += std::abs(difference);
    for (int i = blockSide; i < blockPixels - blockSide; ++i) {
        sums[1] += std::abs(block[i - blockSide] - 2 * block[i] + block[i + blockSide]);
        sums[2] += std::abs(alongRows[i - blockSide] - 2 * alongRows[i] + alongRows[i + blockSide]);
    }
    return sums;
}

} // namespace

std::int16_t* describeTone(int step, int mean, int scale, std::int16_t* inputs) {
    constexpr int white = 255 << greyBits;
    const auto nearness = [&](int distance) { return std::max(0, 3 * unit - distance * unit / scale) / 2; };
    for (const int value : {(roughLog(step) - (stepBits + 4) * unit) / 2, (mean - white / 2) / 2,
                            nearness(white - mean), nearness(mean)})
        *inputs++ = static_cast<std::int16_t>(value);
    return inputs;
}

Canvas::Canvas(int width, int height, int step)
    : step_(step),
      traces_((width + blockSide - 1) / blockSide, (height + blockSide - 1) / blockSide),
      pixels_(traces_.width() * blockSide, traces_.height() * blockSide),
      predicted_(pixels_) {}

std::array<const Trace*, 3> Canvas::neighbours(BlockAt at) const {
    static constexpr Trace none;
    const Trace* left = at.x > 0 ? &traces_(at.x - 1, at.y) : at.y > 0 ? &traces_(at.x, at.y - 1) : &none;
    const Trace* above = at.y > 0 ? &traces_(at.x, at.y - 1) : left;
    return {left, above, traces_.contains(at.x + 1, at.y - 1) ? &traces_(at.x + 1, at.y - 1) : above};
}

Trace::Measures Canvas::wideMeasures(BlockAt at) const {
    const auto [left, above, aboveRight] = neighbours(at);
    Trace::Measures wide;
    for (int i = 0; i < Trace::Count; ++i)
        wide[i] =
            static_cast<std::int16_t>((3 * left->wide[i] + 2 * above->wide[i] + 3 * aboveRight->wide[i]) / 8);
    return wide;
}

void Canvas::describe(BlockAt at, Context& context) const {
    const std::span pixels(context.inputs.data(), ContextNetwork::pixels);
    gatherContext(pixels_, at, pixels.data());
    int count = 0, sum = 0, squares = 0;
    for (const std::int16_t pixel : pixels) {
        const std::int16_t grey = std::max<std::int16_t>(pixel, 0);
        count += pixel != outsideImage;
        sum += grey;
        squares += grey * grey;
    }
    const std::int64_t known = std::max(count, 1);
    const int mean = count == 0 ? 128 << greyBits : (sum << greyBits) / count;
    const std::int64_t variance =
        ((known * squares - std::int64_t{sum} * sum) << 2 * greyBits) / (known * known);
    const int halfStep = step_ >> (stepBits - greyBits + 1);
    const int scale = wholeRoot(variance + halfStep * halfStep + (1 << 2 * greyBits));
    constexpr int inverseBits = 13;
    const int inverse = (unit << inverseBits) / scale;
    for (std::int16_t& pixel : pixels)
        pixel = static_cast<std::int16_t>(
            pixel == outsideImage ? 0 : (pixel * (1 << greyBits) - mean) * inverse >> inverseBits);

    context.mean = mean;
    context.scale = scale;
    context.contrast = roughLog(scale << (stepBits - greyBits)) - roughLog(step_);
    std::int16_t* input = describeTone(step_, mean, scale, pixels.data() + pixels.size());
    *input++ = static_cast<std::int16_t>(context.contrast);
    for (const bool edge : {at.x == 0, at.y == 0, at.x + 1 == traces_.width()})
        *input++ = edge ? 2 * unit : 0;
    for (const Trace* neighbour : neighbours(at))
        input = std::ranges::copy(neighbour->own, input).out;
    std::ranges::copy(wideMeasures(at), input);
}

void Canvas::paint(BlockAt at, const Block& predicted, const Block& residual, int magnitudeSum,
                   int levelSum) {
    for (int y = 0; y < blockSide; ++y) {
        std::array<std::uint8_t, blockSide> before, after;
        for (int x = 0; x < blockSide; ++x) {
            before[x] = toGreyLevel(predicted[y * blockSide + x]);
            after[x] = toGreyLevel(predicted[y * blockSide + x] + residual[y * blockSide + x]);
        }
        std::ranges::copy(before, &predicted_(at.x * blockSide, at.y * blockSide + y));
        std::ranges::copy(after, &pixels_(at.x * blockSide, at.y * blockSide + y));
    }
    Trace trace{.wide = wideMeasures(at)};
    trace.own[Trace::Magnitudes] = saturated(roughLog(1 + magnitudeSum) / 3);
    trace.own[Trace::MeanLevel] = saturated(levelSum * unit / (16 * blockPixels));
    int measure = Trace::AcrossColumns;
    for (const int sum : roughness(residual))
        trace.own[measure++] = saturated((roughLog(step_ + sum) - roughLog(step_)) / 2);
    for (int i = 0; i < Trace::Count; ++i)
        trace.wide[i] = static_cast<std::int16_t>((7 * trace.wide[i] + trace.own[i]) / 8);
    traces_(at.x, at.y) = trace;
}

} // namespace whorl::sparse
