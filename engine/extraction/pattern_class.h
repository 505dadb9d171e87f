#pragma once

#include "engine/core/features.h"

namespace whorl {

/// From the features' singular points and field. Unknown where too little of the print shows to tell; a loop
/// without its delta is given a side only in a print, since a mark may lie at any angle.
PatternClass classifyPattern(const PrintFeatures& features);

} // namespace whorl
