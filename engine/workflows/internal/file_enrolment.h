#pragma once

#include "engine/workflows/enrol.h"

namespace whorl {

/// Adds a prepared file's prints to a subject, who is added with the first of them. Decides what is there
/// already, and what may not be added. `doubted` says that other prints given for the subject are not theirs.
EnrolOutcome enrolPreparedFile(Transaction& transaction, const EnrolItem& item, const PreparedFile& file,
                               ByteView original, const EnrolOptions& options, bool doubted);

/// Why this subject cannot take prints enrolled with these options; empty if they can.
QString standingConflict(const Case& source, const Subject& subject, const EnrolOptions& options);
SubjectId addSubjectAs(Transaction& transaction, const QString& reference, const EnrolOptions& options);

/// Those without a problem.
std::vector<const PreparedPrint*> usablePrints(const PreparedFile& file);

/// Every subject's samples that come from the file with this hash.
std::vector<Sample> knownSamplesOf(const Case& source, const Sha256& hash);

/// The subject's samples that come from the file with this hash.
std::vector<Sample> samplesFromFile(const Case& source, const QString& subject, const Sha256& hash);

} // namespace whorl
