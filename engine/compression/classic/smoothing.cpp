#include "engine/compression/classic/smoothing.h"

#include <algorithm>
#include <cmath>

namespace whorl::classic {
namespace {

constexpr int smoothingBits = 7;
constexpr int tapsOfKind = 6;
constexpr std::size_t tapCount = std::tuple_size_v<Smoothing>;

/// A place along one axis.
struct TapPlace {
    /// The first of its taps, by how far the nearest border is.
    int firstTap;
    /// From two pixels further from that border to two nearer, within the image.
    std::array<int, 5> near;
};

std::vector<TapPlace> tapPlaces(int length, int side) {
    std::vector<TapPlace> places(length);
    for (int i = 0; i < length; ++i) {
        const int within = i % side, outwards = 2 * within < side ? -1 : 1;
        places[i].firstTap = tapsOfKind * std::min({within, side - 1 - within, 2});
        for (int step = -2; step <= 2; ++step)
            places[i].near[step + 2] = std::clamp(i + step * outwards, 0, length - 1);
    }
    return places;
}

/// Calls take(tap, difference) for the pixel's taps along its row, then for those along its column.
template <class Take>
void forEachTap(const GreyImage& image, const TapPlace& column, const TapPlace& row, const Take& take) {
    const auto along = [&](int tap, const auto& at) {
        const int centre = at(2, 2);
        for (const int step : {0, 1, 3, 4})
            take(tap++, at(step, 2) - centre);
        for (const int step : {1, 3})
            take(tap++, at(step, 1) + at(step, 3) - 2 * centre);
    };
    along(column.firstTap, [&](int x, int y) { return image(column.near[x], row.near[y]); });
    along(row.firstTap, [&](int y, int x) { return image(column.near[x], row.near[y]); });
}

} // namespace

Smoothing bestSmoothing(const GreyImage& decoded, const GreyImage& source, int side, const Job& job) {
    constexpr std::size_t enoughPixels = 500'000;
    const std::vector<TapPlace> columns = tapPlaces(decoded.width(), side),
                                rows = tapPlaces(decoded.height(), side);
    // Of a large image, only some rows of patches.
    const int stride = static_cast<int>(1 + decoded.cells().size() / enoughPixels);
    std::array<std::array<double, tapCount>, tapCount> products{};
    std::array<double, tapCount> slopes{};
    for (int y = 0; y < decoded.height(); ++y) {
        job.throwIfCancelled();
        for (int x = 0; y / side % stride == 0 && x < decoded.width(); ++x) {
            std::array<double, tapCount> differences{};
            forEachTap(decoded, columns[x], rows[y],
                       [&](int tap, int difference) { differences[tap] += difference; });
            for (std::size_t i = 0; i < tapCount; ++i) {
                if (differences[i] == 0)
                    continue;
                slopes[i] += differences[i] * (source(x, y) - decoded(x, y)) * (1 << smoothingBits);
                for (std::size_t j = 0; j < tapCount; ++j)
                    products[i][j] += differences[i] * differences[j];
            }
        }
    }

    // Least squares, a tap at a time. Each is then rounded in turn, and those after it make up for that.
    constexpr int sweeps = 300;
    std::array<double, tapCount> taps{};
    const auto move = [&](std::size_t i, double to) {
        for (std::size_t j = 0; j < tapCount; ++j)
            slopes[j] -= (to - taps[i]) * products[i][j];
        taps[i] = to;
    };
    Smoothing smoothing{};
    for (std::size_t rounded = 0; rounded < tapCount; ++rounded) {
        for (int sweep = 0; sweep < sweeps; ++sweep)
            for (std::size_t i = rounded; i < tapCount; ++i)
                move(i, std::clamp<double>(taps[i] + slopes[i] / (products[i][i] + 1), INT8_MIN, INT8_MAX));
        move(rounded, std::round(taps[rounded]));
        smoothing[rounded] = static_cast<std::int8_t>(taps[rounded]);
    }
    return smoothing;
}

GreyImage smoothed(const GreyImage& decoded, int side, const Smoothing& smoothing) {
    const std::vector<TapPlace> columns = tapPlaces(decoded.width(), side),
                                rows = tapPlaces(decoded.height(), side);
    GreyImage image(decoded.width(), decoded.height());
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x) {
            int change = 1 << smoothingBits >> 1;
            forEachTap(decoded, columns[x], rows[y],
                       [&](int tap, int difference) { change += smoothing[tap] * difference; });
            image(x, y) =
                static_cast<std::uint8_t>(std::clamp(decoded(x, y) + (change >> smoothingBits), 0, 255));
        }
    return image;
}

void putSmoothing(RangeEncoder& encoder, const Smoothing& smoothing) {
    const bool any = smoothing != Smoothing{};
    encoder.putBits(any, 1);
    if (any)
        for (const std::int8_t tap : smoothing)
            encoder.putBits(static_cast<std::uint8_t>(tap), 8);
}

Smoothing takeSmoothing(RangeDecoder& decoder) {
    Smoothing smoothing{};
    if (decoder.takeBits(1) != 0)
        for (std::int8_t& tap : smoothing)
            tap = static_cast<std::int8_t>(decoder.takeBits(8));
    return smoothing;
}

} // namespace whorl::classic
