#include "engine/workflows/evidence/history.h"

#include "engine/storage/evidence/audit_queries.h"
#include "engine/storage/investigations.h"
#include "engine/storage/subjects.h"
#include "engine/workflows/internal/text.h"
#include "engine/workflows/wording.h"

namespace whorl {
namespace {

AuditFilter storedFilter(const Case& source, const HistoryFilter& filter) {
    AuditFilter stored{.from = filter.from,
                       .to = filter.to,
                       .operatorName = filter.operatorName.trimmed(),
                       .action = filter.action.trimmed().toLower()};
    if (!filter.subject.isEmpty())
        stored.subject = requireSubject(source, filter.subject).id;
    if (!filter.mark.isEmpty())
        stored.sample = requireMark(source, filter.mark).id;
    if (!filter.investigation.isEmpty())
        stored.investigation = requireInvestigationId(source, filter.investigation);
    if (!stored.action.isEmpty() && listAudit(source, 1, {}, {.action = stored.action}).empty())
        fail(at(source.path(), WorkflowText::tr("no entry has the action \"%1\"; there are %2")
                                   .arg(filter.action, auditedActions(source).join(QStringLiteral(", ")))));
    return stored;
}

bool entrySays(const AuditEntry& entry, const QString& text) {
    const auto holds = [&](const QString& said) { return said.contains(text, Qt::CaseInsensitive); };
    // A short run of digits is in most hashes.
    constexpr int leastOfHash = 12;
    return text.isEmpty() || holds(entry.operatorName) || holds(entry.account) || holds(entry.host) ||
           holds(describe(entry)) || (text.size() >= leastOfHash && holds(toHex(entry.hash)));
}

} // namespace

std::vector<AuditEntry> findHistory(const Case& source, const HistoryFilter& filter, const Job& job,
                                    int limit, std::optional<std::int64_t> before) {
    constexpr int pageSize = 2000;
    const AuditFilter stored = storedFilter(source, filter);
    const QString text = filter.text.trimmed();
    std::vector<AuditEntry> found;
    for (bool more = true; more;) {
        job.throwIfCancelled();
        std::vector<AuditEntry> page = listAudit(source, pageSize, before, stored);
        more = std::ssize(page) == pageSize;
        for (AuditEntry& entry : page) {
            before = entry.number;
            if (entrySays(entry, text))
                found.push_back(std::move(entry));
            if (std::ssize(found) == limit)
                return found;
        }
    }
    return found;
}

} // namespace whorl
