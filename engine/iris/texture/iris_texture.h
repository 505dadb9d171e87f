#pragma once

#include "engine/iris/iris.h"

// The three ways to compare irises without a code: by SURF or SIFT key points, and by grey-level run lengths.
namespace whorl {

struct IrisKeyPoint {
    /// In the image's own pixels.
    Point place;
    /// Where that is in the strip: clockwise from the x axis in 256ths of a turn, and outwards in 256ths.
    std::uint8_t turn = 0;
    std::uint8_t depth = 0;
    /// SURF fills the first half.
    std::array<std::uint8_t, 128> descriptor = {};
};

struct IrisTexture {
    std::vector<IrisKeyPoint> keyPoints;
    std::vector<float> runLengths;
};

/// SURF may have been left out of a build.
bool isAvailable(IrisMethod method);

/// `iris` is that of `image`, and has no fault. The method is not Code.
IrisTexture describeTexture(IrisMethod method, const EyeImage& image, const Iris& iris);

/// Leaves the outlines empty.
IrisComparison compareTextures(IrisMethod method, const IrisTexture& query, const IrisTexture& known);

} // namespace whorl
