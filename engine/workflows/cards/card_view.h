#pragma once

#include "engine/core/card_layout.h"
#include "engine/core/cutout.h"
#include "engine/core/grid.h"

#include <map>

namespace whorl {

/// Part of a page, upright and at 500 ppi, to look at and to draw boxes on.
struct CardView {
    CardView(const GreyImage& page, const Cutout& part, double pagePpi);
    /// All of it, with its lines level, after these quarter turns clockwise.
    static CardView ofWholePage(const GreyImage& page, double pagePpi, int quarterTurns);

    Cutout fromPage(const Cutout& cut) const;
    Cutout toPage(const Cutout& box) const;

    Cutout frame;
    /// Its pixels to one of the page's.
    double scale = 1;
    GreyImage image;
};

/// Boxes that the user drew in a view.
struct LayoutDrawing {
    Cutout card;
    Cutout header;
    std::map<Position, Cutout> blocks;
};

/// The layout, its edges moved onto the page's printed lines. Throws if it would not find that card again.
CardLayout layoutFromDrawing(const GreyImage& page, const CardView& view, const LayoutDrawing& drawing,
                             const std::string& name);

} // namespace whorl
