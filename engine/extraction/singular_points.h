#pragma once

#include "engine/extraction/ridge_field.h"

namespace whorl {

/// Cores and deltas: where the flow turns by half a turn round a small loop (the Poincaré index). Top first.
std::vector<SingularPoint> findSingularPoints(const FlowField& flow);

} // namespace whorl
