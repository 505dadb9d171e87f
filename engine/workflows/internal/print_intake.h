#pragma once

#include "engine/workflows/internal/print_file.h"

// The one place where a print's resolution is settled, and where what is no print is refused.
namespace whorl {

/// Throws ResolutionError or Error with the cause alone. Palms get no features.
Print takePrint(PrintFile::Content content, Position position, std::optional<double> givenPpi, bool mark);

/// For a print that was accepted before, and so is never refused.
Print printAt(PrintFile::Content content, Position position, double ppi, bool mark);

} // namespace whorl
