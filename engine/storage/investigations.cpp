#include "engine/storage/investigations.h"

#include "engine/storage/audit.h"
#include "engine/storage/database.h"

namespace whorl {

std::vector<Investigation> listInvestigations(const Case& source) {
    std::vector<Investigation> investigations;
    for (Statement row = source.database().query("SELECT id, reference FROM investigations ORDER BY id");
         row.next();)
        investigations.push_back({row.integer(0), row.text(1)});
    return investigations;
}

std::optional<InvestigationId> findInvestigation(const Case& source, const QString& reference) {
    if (reference.isEmpty())
        return defaultInvestigation;
    return source.database().integer("SELECT id FROM investigations WHERE reference = ?", reference);
}

InvestigationId findOrAddInvestigation(Transaction& transaction, const QString& reference) {
    if (const auto found = findInvestigation(transaction.target(), reference))
        return *found;
    const InvestigationId id =
        transaction.database().run("INSERT INTO investigations (reference) VALUES (?)", reference);
    appendAudit(transaction, {.action = audit_action::addInvestigation,
                              .facts = {{"id", qint64{id}}},
                              .personal = {{"investigation", reference}}});
    return id;
}

} // namespace whorl
