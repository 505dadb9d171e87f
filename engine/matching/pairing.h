#pragma once

#include "engine/matching/seeds.h"
#include "engine/matching/skin_warp.h"
#include "engine/matching/unpacked_print.h"

namespace whorl {

struct GrownPairing {
    SkinWarp warp;
    /// Surest first.
    std::vector<MinutiaPair> pairs;
    /// Roughly, the log of how much likelier these pairs are between mates than by chance.
    float weight = 0;
    int seedSupport = 0;
};

/// Grows a seed outwards: the surest pair left is added, and bends the warp, until none beats chance.
GrownPairing growPairing(const UnpackedPrint& query, const UnpackedPrint& known,
                         const DistanceTable& distances, const Seed& seed);

} // namespace whorl
