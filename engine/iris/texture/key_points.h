#pragma once

#include "engine/iris/texture/iris_texture.h"

namespace whorl {

/// Finds and describes an image's strongest points. It sets only their places and descriptors.
using KeyPointDetector = std::vector<IrisKeyPoint> (*)(const GreyImage& image, int most);

bool hasSurf();
std::vector<IrisKeyPoint> surfPoints(const GreyImage& image, int most);
std::vector<IrisKeyPoint> siftPoints(const GreyImage& image, int most);

/// Runs the detector on the iris alone, at one size and contrast whatever the camera.
std::vector<IrisKeyPoint> findKeyPoints(const EyeImage& image, const Iris& iris, KeyPointDetector detect);

/// Pairs points that are plainly each other's nearest at the same depth, and keeps the most that agree on a
/// turn. Sets the comparison's key points and turn.
IrisComparison pairKeyPoints(std::span<const IrisKeyPoint> query, std::span<const IrisKeyPoint> known);

} // namespace whorl
