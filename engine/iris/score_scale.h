#pragma once

#include "engine/core/iris_comparison.h"

namespace whorl {

/// Puts a method's own measure of likeness on the prints' scale: two unrelated irises reach a score of s at
/// most about once in 10^(s / 10) comparisons. It uses only arithmetic that is the same on every processor.
double irisScore(IrisMethod method, double likeness);

} // namespace whorl
