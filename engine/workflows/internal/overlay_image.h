#pragma once

#include "engine/core/ridge_detail.h"
#include "engine/formats/image/raster.h"
#include "engine/workflows/print.h"

namespace whorl {

/// The print at its own size with its features drawn on it, each kind in a shape and colour of its own.
Raster drawOverlay(const Print& print, const RidgeDetail& detail);

} // namespace whorl
