#pragma once

#include "engine/storage/samples.h"
#include "engine/storage/subjects.h"

namespace whorl {

/// Deletes the sample with its template, its pairs in saved searches, the personal part of its audit entries,
/// and its original if no other sample has it. Adds the audit entry.
void eraseSample(Transaction& transaction, const Sample& sample);

/// The same for a subject who has no samples left.
void eraseSubject(Transaction& transaction, SubjectId subject);

/// After eraseSample(): leaves the subject these alone, in the audit trail too.
void eraseDetailsBut(Transaction& transaction, SubjectId subject, const SubjectDetails& details,
                     const MissingFingers& fingers);

/// Rewrites the whole file. SQLite zeroes what it deletes, but not the stale copies that it leaves within a
/// page when it moves rows about.
void scrubFreeSpace(Case& target);
/// Something has been erased since the file was last rewritten: a crash or a full disk came between.
bool needsScrubbing(const Case& source);

} // namespace whorl
