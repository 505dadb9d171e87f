#pragma once

#include "engine/workflows/evaluation/print_trials.h"

namespace whorl {

/// Measures each index that is asked for, and adds its figures: hit rate against penetration, penetration by
/// query, and the Hamming bound. `trials` are the prints', and the first of the evaluation's.
void addIndexFigures(const EvaluationRequest& request, const Protocol& prints,
                     const SampleTemplates& templates, std::span<const Trial> trials, const Job& job,
                     Figures& figures);

} // namespace whorl
