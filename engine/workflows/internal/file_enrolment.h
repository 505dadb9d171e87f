#pragma once

#include "engine/workflows/enrol.h"

namespace whorl {

/// Adds a prepared file's prints to a subject, who is added with the first of them. Decides what is there
/// already, and what may not be added.
EnrolOutcome enrolPreparedFile(Transaction& transaction, const QString& subject, const PreparedFile& file,
                               ByteView original, const EnrolOptions& options);

/// The subject's samples that come from the file with this hash.
std::vector<Sample> samplesFromFile(const Case& source, const QString& subject, const Sha256& hash);

} // namespace whorl
