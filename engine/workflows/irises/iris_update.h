#pragma once

#include "engine/core/job.h"
#include "engine/storage/irises/irises.h"

#include <mutex>

namespace whorl {

struct RebuiltIris {
    Sample sample;
    std::shared_ptr<const IrisRecord> record;
};

/// Encodes these irises again from their originals, on all cores, and hands them over in order. It reads the
/// case only while it holds `caseLock`. Returns a warning for each that cannot be searched.
QStringList rebuildIrises(const Case& source, std::mutex& caseLock, const std::vector<SampleId>& samples,
                          const Job& job, const std::function<void(RebuiltIris&&)>& take);

/// The same, saving as it goes.
QStringList replaceIrises(Case& target, const std::vector<SampleId>& samples, const Job& job);

} // namespace whorl
