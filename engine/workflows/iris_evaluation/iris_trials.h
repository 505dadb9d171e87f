#pragma once

#include "engine/workflows/evaluation/trials.h"
#include "engine/workflows/iris_evaluation/evaluated_irises.h"

namespace whorl {

/// Each method's trials. Adds to `figures` their curves by subset size, and the hit rates of colour and of
/// reference codes.
std::vector<MethodResult> runIrisTrials(const EvaluatedIrises& irises, const Job& job, Figures& figures);

} // namespace whorl
