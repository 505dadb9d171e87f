#pragma once

#include "engine/core/job.h"
#include "engine/storage/case.h"

namespace whorl {

/// Works two marks from one generated photograph in a demo case's default investigation: one to a verified
/// identification of a named suspect, one through a search to a conclusion that awaits verification. Does
/// nothing in a demo of fewer than three people.
void workDemoInvestigation(Case& demo, const Job& job);

} // namespace whorl
