#pragma once

#include "engine/storage/case.h"
#include "engine/storage/ids.h"

#include <QStringList>

// Removal overwrites the bytes in the case file: originals, templates, details, paired minutiae in saved
// searches, and the personal part of audit entries. It cannot be undone.
namespace whorl {

struct Removal {
    int samples = 0;
    /// Where some of the bytes still are: another sample of the same original, or a backup of the case.
    QStringList warnings = {};
};

Removal removeSample(Case& target, SampleId sample);
Removal removeSubject(Case& target, SubjectId subject);

} // namespace whorl
