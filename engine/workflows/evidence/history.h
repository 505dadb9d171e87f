#pragma once

#include "engine/core/job.h"
#include "engine/storage/audit.h"

// The audit trail, filtered.
namespace whorl {

/// An entry must meet all that is set. An ID or action that the case does not have throws Error.
struct HistoryFilter {
    /// Found in what the entry says, or in its operator, account or host, in any letter case; or its hash.
    QString text = {};
    /// Days in UTC, both included.
    QDate from = {};
    QDate to = {};
    QString operatorName = {};
    /// One of auditedActions().
    QString action = {};
    QString subject = {};
    QString mark = {};
    QString investigation = {};
};

/// Newest first. `before` pages through them.
std::vector<AuditEntry> findHistory(const Case& source, const HistoryFilter& filter, const Job& job,
                                    int limit = -1, std::optional<std::int64_t> before = {});

} // namespace whorl
