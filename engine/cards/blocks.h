#pragma once

#include "engine/cards/registration.h"
#include "engine/core/features.h"

namespace whorl {

struct BlockCut {
    /// The printed box, moved or widened to follow its print and drawn back from its neighbours'.
    Cutout cut;
    /// It holds so much ink that this must be a print, with ridges or without.
    bool inked = false;
};

/// One for each block of the layout.
std::vector<BlockCut> cutBlocks(const GreyImage& page, const CardLayout& layout,
                                const CardPlacement& placement);

/// Whether a block that is not plainly inked holds a print all the same, a small or faint one.
bool showsPrint(const RidgeField& field);

/// All the blocks, and as much around them as a print may reach.
CardBox printArea(const CardLayout& layout);

} // namespace whorl
