#pragma once

#include "engine/iris/iris.h"
#include "engine/synthesis/eyes/eye.h"

namespace whorl::test {

inline EyePhoto photoOf(int eye, int seed = 0, EyeLight light = EyeLight::NearInfrared) {
    return GeneratedEye(eye).photograph(
        {.seed = static_cast<std::uint64_t>(seed), .light = light, .width = 400});
}

} // namespace whorl::test
