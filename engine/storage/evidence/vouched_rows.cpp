#include "engine/storage/evidence/vouched_rows.h"

#include "engine/storage/audit.h"
#include "engine/storage/database.h"
#include "engine/storage/investigations.h"

namespace whorl {

QStringList checkSettings(const Case& source) {
    QMap<QString, QString> audited;
    for (const AuditEntry& entry : listAudit(source, -1, {}, {.action = audit_action::changeSetting}))
        if (const QString key = entry.event.facts["key"].toString(); !audited.contains(key))
            audited[key] = entry.event.facts["value"].toString();
    QStringList altered;
    for (Statement row = source.database().query("SELECT key, value FROM settings"); row.next();)
        if (audited.take(row.text(0)) != row.text(1))
            altered << row.text(0);
    QStringList faults;
    for (const QString& key : altered + audited.keys())
        faults << StorageText::tr("the setting \"%1\" is not as the audit trail has it").arg(key);
    return faults;
}

QStringList checkInvestigations(const Case& source) {
    std::map<InvestigationId, QString> audited{{defaultInvestigation, QStringLiteral("default")}};
    for (const AuditEntry& entry : listAudit(source, -1, {}, {.action = audit_action::addInvestigation}))
        audited[entry.event.facts["id"].toInteger()] = entry.event.personal["investigation"].toString();
    QStringList faults;
    for (const Investigation& investigation : listInvestigations(source))
        if (const auto started = audited.extract(investigation.id);
            !started || started.mapped() != investigation.reference)
            faults << StorageText::tr("investigation \"%1\" is not as the audit trail has it")
                          .arg(investigation.reference);
    for (const auto& [id, reference] : audited)
        faults << StorageText::tr("investigation \"%1\" has gone without an audit entry").arg(reference);
    return faults;
}

QStringList checkPairsAreKept(const Case& source) {
    QStringList faults;
    for (const SearchId search : source.database().integers(
             "SELECT DISTINCT matches.search FROM matches "
             "JOIN search_prints ON search_prints.search = matches.search AND number = print "
             "WHERE pairs IS NULL AND matches.sample IN (SELECT id FROM samples) "
             "AND search_prints.sample IN (SELECT id FROM samples)"))
        faults << StorageText::tr("saved search %1 has lost paired minutiae without a removal").arg(search);
    return faults;
}

} // namespace whorl
