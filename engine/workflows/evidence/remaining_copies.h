#pragma once

#include "engine/storage/samples.h"

// What a removal cannot reach, as warnings for whoever ordered it.
namespace whorl {

/// The backups, lab dictionaries and written files that may hold these samples, or the subject's details.
/// Ask before erasing them: the audit entries that tell go too. `subject` may be 0.
QStringList copiesElsewhere(const Case& source, SubjectId subject, const std::vector<Sample>& samples);

/// Other images, which were searched and found the subject. Only a person can say whose they are.
QStringList queriesLeftBehind(const Case& source, SubjectId subject);

} // namespace whorl
