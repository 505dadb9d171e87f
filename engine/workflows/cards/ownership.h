#pragma once

#include "engine/core/error.h"
#include "engine/storage/samples.h"

// Putting right whose prints are whose.
namespace whorl {

/// The prints are clearly not the subject's. Asking again with `samePerson` overrules that.
class MismatchError : public Error {
public:
    explicit MismatchError(const QString& message) : Error(message.toStdString()) {}
};

/// Moves the sample to a subject, who is added if need be. The rest of its card or file goes with it, as no
/// original holds two people, and so do the details that the file brought. Returns how many samples moved.
int moveSample(Case& target, SampleId sample, const QString& subject, bool samePerson = false);

/// Gives all of one subject's samples and details to another, whom the first ID finds from then on. A detail
/// on which they differ is kept twice. Returns how many samples moved.
int mergeSubjects(Case& target, const QString& merged, const QString& survivor, bool samePerson = false);

} // namespace whorl
