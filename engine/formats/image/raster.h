#pragma once

#include "engine/core/grid.h"

namespace whorl {

/// Pixels in full: grey or interleaved RGB, at 8 or 16 bits in the processor's byte order. 0 is black.
struct Raster {
    int channels = 1;
    int bits = 8;
    /// A row of this grid is a row of pixels.
    Grid<std::uint8_t> bytes;

    int pixelBytes() const { return channels * bits / 8; }
    int width() const { return bytes.width() / pixelBytes(); }
    int height() const { return bytes.height(); }

    bool operator==(const Raster&) const = default;
};

inline Raster blankRaster(int width, int height, int channels, int bits) {
    return {channels, bits, {width * channels * bits / 8, height}};
}

/// By ITU-R BT.601, for samples of up to 16 bits.
constexpr unsigned luma(unsigned red, unsigned green, unsigned blue) {
    return (19595 * red + 38470 * green + 7471 * blue + 32768) >> 16;
}

GreyImage toGrey(const Raster& raster);
Raster toEightBits(const Raster& raster);

} // namespace whorl
