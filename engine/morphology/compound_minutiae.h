#pragma once

#include "engine/core/features.h"
#include "engine/morphology/skeleton.h"

namespace whorl {

/// The places where four ridges meet: one that parts into three (a trifurcation, which points between its
/// branches), or two that join and flow on (a crossover, which points along the flow).
std::vector<Minutia> findCompoundMinutiae(const Skeleton& skeleton, const RidgeField& field);

} // namespace whorl
