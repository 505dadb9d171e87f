#pragma once

#include "engine/core/job.h"
#include "engine/storage/case.h"

namespace whorl {

/// Gives each generated person on file both eyes, in colour, and the case a second picture of one to search
/// with.
void addDemoEyes(Case& demo, const Job& job);

} // namespace whorl
