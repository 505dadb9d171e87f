#pragma once

#include "engine/core/job.h"
#include "engine/storage/case.h"

#include <QStringList>

namespace whorl {

/// How many templates another version of the extractor made, and how many irises are not encoded yet.
std::int64_t countOutdatedTemplates(const Case& source);

/// Makes them again from their originals, on all cores, saving as it goes. Returns a warning for each sample
/// that could not be rebuilt. A search does this by itself, and in memory if the case is read-only.
QStringList updateTemplates(Case& target, const Job& job);

/// The same for templates that no longer have their hash.
QStringList repairTemplates(Case& target, const Job& job);

} // namespace whorl
