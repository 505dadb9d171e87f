#pragma once

#include "engine/workflows/evaluation/print_trials.h"
#include "engine/workflows/iris_evaluation/evaluated_irises.h"

namespace whorl {

/// The trials of the three fusions, over the probes that share a `query` value; none if no two do. Adds to
/// `figures` their curves by subset size, beside those of the fingers alone and the irises alone.
std::vector<MethodResult> runFusedTrials(const Protocol& whole, const Protocol& prints,
                                         const SampleTemplates& templates, const EvaluatedIrises& irises,
                                         const Job& job, Figures& figures);

} // namespace whorl
