#pragma once

#include "engine/core/features.h"

namespace whorl {

/// A ridge field for a record that has only minutiae: flow follows the nearest of them, the print ends a
/// little beyond them, and the period is 0 for unknown.
RidgeField inferRidgeField(const std::vector<Minutia>& minutiae);

} // namespace whorl
