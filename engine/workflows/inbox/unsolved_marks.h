#pragma once

#include "engine/core/job.h"
#include "engine/storage/examination/examination.h"

namespace whorl {

/// Not found unfit to identify from, and without an undisputed identification to a print that is still on
/// file.
bool isUnsolved(const Mark& mark);

enum class UnsolvedScope : std::uint8_t {
    /// Against the prints that were enrolled after them. With none of those, this is two small queries.
    NewPrints,
    /// And those that are new or changed against the other unsolved marks.
    AlsoMarks,
};

struct UnsolvedPass {
    /// That it put in the inbox.
    int hits = 0;
    QStringList warnings = {};
};

/// Makes whatever searches of the unsolved marks are still owed, as their analyses stand. Run it after any
/// enrolment; what a crash or a cancellation leaves undone, the next run does. It leaves a read-only case
/// alone.
UnsolvedPass searchUnsolvedMarks(Case& target, UnsolvedScope scope, const Job& job);

} // namespace whorl
