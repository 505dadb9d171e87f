#pragma once

#include "engine/core/job.h"
#include "engine/workflows/prepared_file.h"

namespace whorl {

struct EnrolItem {
    PrintSource source = {};
    QString subject = {};
    /// If the file was prepared before, and neither it nor `source` has changed, it is not extracted again.
    std::shared_ptr<const PreparedFile> prepared = {};
    /// Enrols it even if it is clearly unlike the subject's prints of the same finger.
    bool samePerson = false;
};

struct EnrolOptions {
    /// The subjects are for elimination only, within `investigation` (empty for the default one).
    bool elimination = false;
    QString investigation = {};
};

struct EnrolOutcome {
    /// Index into the items.
    std::size_t item = 0;
    std::vector<Sample> added = {};
    /// Prints that the subject had already.
    int alreadyEnrolled = 0;
    /// Nothing was added, as the prints seem to be another person's; a problem says so.
    bool held = false;
    /// Each names the file. A file of several prints may have both these and added samples.
    QStringList problems = {};
    QStringList warnings = {};
};

/// Called in the items' order, one call at a time but on any thread, once the outcome is safely on disk.
using EnrolHandler = std::function<void(const EnrolOutcome&)>;

/// Extracts on all cores and goes on past bad files. Run again, it adds nothing twice. A fault of the case
/// throws Error, and cancelling throws Cancelled; whatever `handler` was told of stays enrolled.
void enrol(Case& target, std::span<const EnrolItem> items, const EnrolOptions& options, const Job& job,
           const EnrolHandler& handler);

} // namespace whorl
