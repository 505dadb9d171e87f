#pragma once

#include "engine/core/job.h"
#include "engine/matching/print_template.h"
#include "engine/storage/samples.h"

#include <mutex>

namespace whorl {

struct RebuiltTemplate {
    Sample sample;
    PrintTemplate printTemplate;
};

/// Makes these samples' templates again from their originals, on all cores, and hands them over in order. It
/// reads the case only while it holds `caseLock`. Returns a warning for each sample that cannot be rebuilt.
QStringList rebuildTemplates(const Case& source, std::mutex& caseLock, const std::vector<SampleId>& samples,
                             const Job& job, const std::function<void(RebuiltTemplate&&)>& take);

} // namespace whorl
