#pragma once

#include "engine/storage/samples.h"

// What a removal cannot reach, as warnings for whoever ordered it.
namespace whorl {

/// The backups, lab dictionaries and written files that may hold these samples, or the subject's details.
/// Ask before erasing them: the audit entries that tell go too. `subject` may be 0.
QStringList copiesElsewhere(const Case& source, SubjectId subject, const std::vector<Sample>& samples);

/// What only a person can say is the subject's: other images that were searched and found them, and their ID
/// or name in someone's notes. Make it before erasing the subject, and ask it afterwards.
class SubjectTraces {
public:
    SubjectTraces(const Case& source, SubjectId subject);

    QStringList leftIn(const Case& source) const;

private:
    std::vector<SubjectId> subjects_;
    QStringList words_;
};

} // namespace whorl
