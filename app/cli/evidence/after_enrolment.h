#pragma once

#include "app/cli/framework/command.h"
#include "engine/workflows/inbox/unsolved_marks.h"

namespace whorl::cli {

/// For every command that enrols: searches the unsolved marks against the new prints, and tells of any hit.
inline void searchUnsolvedAfterEnrolment(Case& target, Console& console) {
    const UnsolvedPass pass = searchUnsolvedMarks(target, UnsolvedScope::NewPrints, console.job());
    console.warn(pass.warnings);
    if (pass.hits > 0)
        console.warn(
            Command::tr("likely hits of unsolved marks: %1; `whorl-cli inbox` lists them").arg(pass.hits));
}

} // namespace whorl::cli
