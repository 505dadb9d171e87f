#pragma once

#include "engine/core/features.h"

namespace whorl {

/// 0 to 100: how much the print offers a search, from its clear area and reliable minutiae.
int printQuality(const PrintFeatures& features);

} // namespace whorl
