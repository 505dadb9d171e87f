#pragma once

#include "engine/core/cutout.h"
#include "engine/core/features.h"
#include "engine/core/position.h"

namespace whorl {

/// The fingers that a plain impression of several shows, from left to right; none for any other position.
std::vector<Position> fingersIn(Position slap);

/// Finds up to `most` fingertips in the ridge field of such an impression. They are from left to right, each
/// turned upright, in the pixels of an image at `ppi`.
std::vector<Cutout> splitSlap(const RidgeField& field, std::size_t most, double ppi);

} // namespace whorl
