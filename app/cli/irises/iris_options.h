#pragma once

#include "app/cli/framework/options.h"
#include "engine/storage/searches.h"
#include "engine/workflows/print.h"

namespace whorl::cli {

/// An option that places an iris's two circles by hand.
Option declareCircles(Options& options, const char* name, std::optional<GivenOutline>& outline);

/// Throws UsageError unless circles that were given are for a single file, and that is an iris.
void checkCircles(const PrintSource& source, std::size_t files);

/// --iris-method.
void declareIrisMethod(Options& options, IrisMethod& method);

/// That, --colour-neighbours and --fusion.
void declareIrisSearch(Options& options, SearchOptions& search);

} // namespace whorl::cli
