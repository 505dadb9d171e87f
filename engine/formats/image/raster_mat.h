#pragma once

#include "engine/formats/image/raster.h"

#include <opencv2/core.hpp>

// For source files that link OpenCV; keep it out of other headers.
namespace whorl {

/// A view of the raster's pixels, valid while it lives.
inline cv::Mat asMat(const Raster& raster) {
    return {raster.height(), raster.width(), CV_MAKETYPE(raster.bits == 8 ? CV_8U : CV_16U, raster.channels),
            const_cast<std::uint8_t*>(raster.bytes.row(0))};
}

} // namespace whorl
