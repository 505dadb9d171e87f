#pragma once

#include "engine/formats/image/raster.h"

#include <QSize>

#include <span>

namespace whorl::bench {

/// Images of one size, row after row and over again, until they fill `size`.
GreyImage tiled(std::span<const GreyImage> tiles, QSize size);

/// In the colour of card.
Raster tinted(const GreyImage& image);

} // namespace whorl::bench
