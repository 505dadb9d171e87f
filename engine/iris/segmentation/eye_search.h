#pragma once

#include "engine/iris/segmentation/rings.h"

namespace whorl {

struct RoughEye {
    Ring pupil;
    Ring limbus;
    /// How much it looks like an eye, up to 1.
    float likeness = 0;
};

/// Under this likeness, two circles are taken for chance.
inline constexpr float leastEyeLikeness = 0.05F;
/// Nearly every sharp eye reaches this one, and the search ends there.
inline constexpr float plainEyeLikeness = 0.1F;
/// Most sharp eyes reach this one too, and little else.
inline constexpr float sureEyeLikeness = 0.2F;

/// The two circles that look most like a pupil within an iris, at any place. With `alsoSmall`, even if
/// the eye takes up little of the picture. The pupil is fitted already.
RoughEye searchForEye(const EyePlanes& eye, bool alsoSmall);

} // namespace whorl
