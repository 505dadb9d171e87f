#pragma once

#include "engine/storage/case.h"

#include <QStringList>

// Each returns a sentence for every fault that it finds.
namespace whorl {

class Job;

/// SQLite's own checks of pages, indexes and references.
QStringList checkStructure(const Case& source);

/// The chain itself, and that the samples, details and saved searches are those that it vouches for.
QStringList checkAudit(const Case& source, const Job& job);

} // namespace whorl
