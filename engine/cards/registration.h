#pragma once

#include "engine/core/card_layout.h"
#include "engine/core/cutout.h"
#include "engine/core/grid.h"

#include <optional>
#include <span>

namespace whorl {

/// Where a card lies on a page.
struct CardPlacement {
    /// The page's place for the card's top left corner.
    Point origin;
    float radians = 0;
    /// Going by the card's size alone.
    float ppi = 0;

    Point toPage(Point inches) const { return origin + turned(inches * ppi, unitVector(radians)); }
    Cutout cutOf(const CardBox& box) const;
};

struct FoundCard {
    /// Index into the layouts that were tried.
    std::size_t layout = 0;
    CardPlacement placement;
    /// The share of the layout's lines that the page shows.
    float fit = 0;
};

/// Finds a card by its printed lines: at any resolution and quarter turn, and up to 15° askew. Nothing if no
/// layout fits.
std::optional<FoundCard> findCard(const GreyImage& page, std::span<const CardLayout> layouts);

/// Whether a second card with prints in it lies beside `first`, which findCard() gave for these layouts.
bool showsAnotherCard(const GreyImage& page, std::span<const CardLayout> layouts, const FoundCard& first);

/// The turn, within 15°, of the page's lines.
float skewOf(const GreyImage& page);

/// Completes a layout whose blocks were drawn over a card at `placement`: moves their edges onto the printed
/// lines close by, and lists those lines.
CardLayout tracedLayout(const GreyImage& page, const CardPlacement& placement, CardLayout drawn);

} // namespace whorl
