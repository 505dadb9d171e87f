#pragma once

#include "engine/core/iris_outline.h"
#include "engine/iris/segmentation/pyramid.h"

namespace whorl {

/// The likeliest discs that are darker than their surroundings, and 5 to 11 pixels in radius at this level of
/// the pyramid. Each edge votes for the centres that it would have.
std::vector<Boundary> darkDiscs(const Pyramid& pyramid, int level, float contrast);

} // namespace whorl
