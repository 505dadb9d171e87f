#pragma once

#include "engine/synthesis/touch.h"

// How a touch looks on each kind of surface, in grey levels. `scale` is the resolution over 500 ppi.
namespace whorl {

Plane scanLive(const Touch& touch, float damage, float scale, Random& random);
Plane scanInked(const Touch& touch, float damage, float scale, Random& random);
/// Dark powder on a stained, ruled and lettered surface.
Plane photographMark(const Touch& touch, float difficulty, float scale, Random& random);

} // namespace whorl
