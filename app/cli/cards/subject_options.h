#pragma once

#include "app/cli/framework/options.h"
#include "engine/storage/subjects.h"

namespace whorl::cli {

/// --set NAME=VALUE and --missing P=CODE.
void declareSubjectOptions(Options& options, SubjectDetails& details, MissingFingers& missing);

} // namespace whorl::cli
