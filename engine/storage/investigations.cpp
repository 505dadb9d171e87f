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

InvestigationId requireInvestigationId(const Case& source, const QString& reference) {
    const auto found = findInvestigation(source, reference);
    if (!found)
        source.database().fail(
            StorageText::tr("there is no investigation \"%1\"; check its ID").arg(reference));
    return *found;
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
