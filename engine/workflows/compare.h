#pragma once

#include "engine/storage/searches.h"
#include "engine/workflows/print.h"

namespace whorl {

/// The score that a search gives these two prints, and their paired minutiae. With `alsoMirrored`, the
/// better of the query as it is and flipped. Two irises are compared by `irisMethod`; a print and an iris
/// throw Error.
PrintMatch comparePrints(const Print& query, const Print& known, bool alsoMirrored = false,
                         IrisMethod irisMethod = IrisMethod::Code);

} // namespace whorl
