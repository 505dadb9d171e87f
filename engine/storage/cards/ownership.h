#pragma once

#include "engine/storage/samples.h"
#include "engine/storage/subjects.h"

// Changing whose prints are. Each adds its audit entry.
namespace whorl {

void reassignSample(Transaction& transaction, const Sample& sample, SubjectId subject);

/// From now on `merged`, who must have no samples left, is another ID of `survivor`.
void markMerged(Transaction& transaction, const Subject& merged, const Subject& survivor);

/// The subjects that were merged into this one.
std::vector<Subject> mergedSubjects(const Case& source, SubjectId survivor);

/// For a check of the case: each merged subject's survivor.
std::map<SubjectId, SubjectId> allMerges(const Case& source);

} // namespace whorl
