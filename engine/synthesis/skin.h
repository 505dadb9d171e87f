#pragma once

#include "engine/core/ridge_detail.h"
#include "engine/synthesis/flow.h"
#include "engine/synthesis/texture.h"

namespace whorl {

struct SkinPore {
    Point position;
    /// Where an open pore meets the furrow; `position` for a closed one.
    Point mouth;
    float radius = 0;
};

/// All that stays the same from one touch of a finger to the next.
struct Skin {
    Skin(std::uint64_t fingerSeed, PatternClass pattern);

    std::uint64_t seed;
    /// About 1 on a ridge's crest and -1 in a furrow.
    Plane relief;
    /// How deep the skin's folds are, in units of the relief.
    Plane creases;
    float creaseY = 0;
    /// The finger's size against an average one.
    float size = 1;
    PrintFeatures features;
    std::vector<SkinPore> pores;
};

} // namespace whorl
