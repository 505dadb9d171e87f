#pragma once

#include "engine/synthesis/texture.h"

namespace whorl {

/// An iris laid flat: a column a direction, and rows from the pupil to the limbus.
struct IrisTissue {
    explicit IrisTissue(Random random);

    /// How much light it gives back, about 1.
    Plane relief;
    /// Red, green and blue, beside the pupil and beside the limbus.
    cv::Vec3f innerColour;
    cv::Vec3f outerColour;
    cv::Vec3f skinColour;
};

} // namespace whorl
