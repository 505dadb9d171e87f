#include "engine/storage/inbox/hits.h"

#include "engine/storage/audit.h"
#include "engine/storage/database.h"
#include "engine/storage/samples.h"

namespace whorl {
namespace {

QJsonObject sealOfHit(const InboxHit& hit) {
    return {{"hit", qint64{hit.id}},
            {"other", qint64{hit.other}},
            {"hundredths", qRound(hit.score * 100)},
            {"time", hit.time.toString(Qt::ISODateWithMs)}};
}

/// It names no person, as a blind verifier can read the history.
void auditHit(Transaction& transaction, const char* action, SampleId mark, const QJsonObject& facts) {
    appendAudit(transaction, {.action = action,
                              .sample = mark,
                              .facts = facts,
                              .personal = {{"mark", requireSample(transaction.target(), mark).reference}}});
}

} // namespace

std::vector<InboxHit> listHits(const Case& source) {
    std::vector<InboxHit> hits;
    for (Statement row = source.database().query(
             "SELECT id, mark, other, score, time, dismissed FROM inbox_hits ORDER BY id DESC");
         row.next();)
        hits.push_back(
            {row.integer(0), row.integer(1), row.integer(2), row.real(3), row.time(4), row.as<bool>(5)});
    return hits;
}

bool addHit(Transaction& transaction, const InboxHit& found) {
    Database& database = transaction.database();
    if (!findSample(transaction.target(), found.mark) || !findSample(transaction.target(), found.other) ||
        database.integer(
            "SELECT 1 FROM inbox_hits WHERE (mark = ?1 AND other = ?2) OR (mark = ?2 AND other = ?1)",
            found.mark, found.other))
        return false;
    InboxHit hit = found;
    hit.time = QDateTime::currentDateTimeUtc();
    hit.id = database.run("INSERT INTO inbox_hits VALUES (NULL, ?, ?, ?, ?, 0)", hit.mark, hit.other,
                          hit.score, hit.time);
    auditHit(transaction, audit_action::addInboxHit, hit.mark, sealOfHit(hit));
    return true;
}

void storeDismissal(Transaction& transaction, std::int64_t hit, bool dismissed) {
    Database& database = transaction.database();
    const auto mark = database.integer("SELECT mark FROM inbox_hits WHERE id = ?", hit);
    if (!mark)
        database.fail(StorageText::tr("there is no hit %1; check the number against the inbox").arg(hit));
    if (database.integer("UPDATE inbox_hits SET dismissed = ?1 WHERE id = ?2 AND dismissed <> ?1 RETURNING 1",
                         dismissed, hit))
        auditHit(transaction, audit_action::settleInboxHit, *mark,
                 {{"hit", qint64{hit}}, {"dismissed", dismissed}});
}

QStringList checkHits(const Case& source) {
    std::map<std::int64_t, AuditEvent> added;
    for (const AuditEntry& entry : listAudit(source, -1, {}, {.action = audit_action::addInboxHit}))
        added[entry.event.facts["hit"].toInteger()] = entry.event;
    std::map<std::int64_t, bool> dismissed;
    for (const AuditEntry& entry : listAudit(source, -1, {}, {.action = audit_action::settleInboxHit}))
        dismissed.emplace(entry.event.facts["hit"].toInteger(), entry.event.facts["dismissed"].toBool());

    QStringList faults;
    for (const InboxHit& hit : listHits(source))
        if (const auto event = added.extract(hit.id); !event || event.mapped().sample != hit.mark ||
                                                      event.mapped().facts != sealOfHit(hit) ||
                                                      dismissed[hit.id] != hit.dismissed)
            faults << StorageText::tr("inbox hit %1 is not as the audit trail has it").arg(hit.id);
    for (auto& [id, event] : added)
        if (findSample(source, event.sample) && findSample(source, event.facts["other"].toInteger()))
            faults << StorageText::tr("inbox hit %1 has gone without an audit entry").arg(id);
    return faults;
}

} // namespace whorl
