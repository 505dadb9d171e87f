#pragma once

#include "engine/core/ridge_detail.h"
#include "engine/morphology/skeleton.h"

namespace whorl {

/// The branch as a smooth line, with its length and curvature.
Ridge measureRidge(const Branch& branch);

} // namespace whorl
