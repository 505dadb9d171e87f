#pragma once

#include "engine/core/grid.h"

namespace whorl {

/// A picture of an eye, from any camera and of any size.
struct EyeImage {
    /// 1 for grey, 3 for interleaved red, green and blue.
    int channels = 1;
    /// A row of this grid is a row of pixels.
    Grid<std::uint8_t> bytes;

    int width() const { return bytes.width() / channels; }
    int height() const { return bytes.height(); }
};

} // namespace whorl
