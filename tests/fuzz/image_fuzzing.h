#pragma once

#include "engine/core/error.h"
#include "engine/formats/image/image_file.h"

#include <algorithm>
#include <cstdlib>

namespace whorl::test {

/// Decodes `file` if it has one of these formats, and aborts unless that gives an Error or the stated size.
inline int fuzzImage(ByteView file, std::initializer_list<ImageFormat> formats) {
    // A few bytes can rightly stand for a huge blank image, which would only slow the search.
    constexpr int mostPixels = 100'000;
    const std::optional<ImageFormat> format = detectImageFormat(file);
    if (!format || std::ranges::count(formats, *format) == 0)
        return -1;
    try {
        const ImageInfo info = readImageInfo(file, {.resolution = Resolution{500, 500}});
        const ImageInfo squared = readImageInfo(file);
        if (std::max(info.width * info.height, squared.width * squared.height) > mostPixels)
            return 0;
        const Raster raster = decodeRaster(file).raster;
        if (raster.width() != squared.width || raster.height() != squared.height)
            std::abort();
    } catch (const Error&) {
        return 0;
    }
    return 0;
}

} // namespace whorl::test
