#pragma once

#include "engine/core/job.h"
#include "engine/storage/case.h"

#include <QStringList>

namespace whorl {

struct CheckReport {
    std::int64_t originals = 0;
    std::int64_t templates = 0;
    std::int64_t auditEntries = 0;
    /// The hash of the last audit entry, in hex.
    QString auditHead = {};
    /// The entry that has the recorded head; 0 if none was given or found.
    std::int64_t recordedEntry = 0;
    /// A sentence for each fault; empty if the case is whole.
    QStringList damage = {};
};

/// SQLite's integrity, every original's hash, the templates, the audit chain and what it vouches for.
/// `recordedHead` is a head from an earlier check, report or backup, which the chain must still hold.
CheckReport checkCase(const Case& source, const Job& job, const QString& recordedHead = {});

} // namespace whorl
