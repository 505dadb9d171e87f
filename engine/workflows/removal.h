#pragma once

#include "engine/storage/case.h"
#include "engine/storage/ids.h"

#include <QStringList>

// Removal overwrites the bytes in the case file: originals, templates, details, paired minutiae in saved
// searches, and the personal part of audit entries. It cannot be undone.
namespace whorl {

struct Removal {
    int samples = 0;
    /// Where some of the bytes still are: a backup, a dictionary, an export, or another sample.
    QStringList warnings = {};
};

Removal removeSample(Case& target, SampleId sample);
Removal removeSubject(Case& target, SubjectId subject);

/// Rewrites the file, if a removal was stopped before it had.
void finishInterruptedRemoval(Case& target);

} // namespace whorl
