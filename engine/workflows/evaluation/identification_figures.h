#pragma once

#include "engine/workflows/evaluation/trials.h"

namespace whorl {

/// Adds the methods' trials, and their figures side by side: CMC, DET, open-set rates, scores and misses.
void addIdentificationFigures(std::span<const MethodResult> methods, Evaluation& evaluation);

} // namespace whorl
