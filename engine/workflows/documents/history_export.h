#pragma once

#include "engine/formats/io/file.h"
#include "engine/workflows/evidence/history.h"

namespace whorl {

struct HistoryExport {
    std::int64_t entries = 0;
    QStringList warnings;
};

/// Oldest first, as CSV or PDF by the file's ending; at most the newest `limit`.
HistoryExport exportHistory(Case& source, const HistoryFilter& filter, const QString& path,
                            Overwrite overwrite, const Job& job, int limit = -1);

} // namespace whorl
