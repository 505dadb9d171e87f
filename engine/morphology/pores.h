#pragma once

#include "engine/core/ridge_detail.h"

namespace whorl {

/// The pale spots on the ridges of an image of at least minPorePpi.
std::vector<Pore> findPores(const GreyImage& image, const RidgeField& field, const GreyImage& enhanced);

} // namespace whorl
