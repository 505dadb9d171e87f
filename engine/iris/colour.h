#pragma once

#include "engine/core/eye_image.h"
#include "engine/core/iris_comparison.h"

#include <optional>

namespace whorl {

/// The mean over the iris alone, where its strip's mask lets it show. Nothing if those pixels are grey, even
/// if the image has three channels.
std::optional<IrisColour> meanColour(const EyeImage& image, const IrisOutline& outline,
                                     const GreyImage& mask);

} // namespace whorl
