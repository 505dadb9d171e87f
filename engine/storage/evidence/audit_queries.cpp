#include "engine/storage/evidence/audit_queries.h"

#include "engine/storage/database.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace whorl {
namespace {

QStringList textsOfColumn(const Case& source, const char* sql) {
    QStringList texts;
    for (Statement row = source.database().query(sql); row.next();)
        texts.append(row.text(0));
    return texts;
}

} // namespace

std::optional<std::int64_t> auditEntryWithHash(const Case& source, const Sha256& hash) {
    return source.database().integer("SELECT number FROM audit WHERE hash = ?", ByteView(hash));
}

QStringList auditedOperators(const Case& source) {
    return textsOfColumn(source, "SELECT DISTINCT operator FROM audit ORDER BY 1");
}

QStringList auditedActions(const Case& source) {
    return textsOfColumn(source, "SELECT DISTINCT action FROM audit ORDER BY 1");
}

AuditReach auditReachOf(const Case& source, SubjectId subject, std::span<const Sample> samples) {
    QJsonArray ids;
    for (const Sample& sample : samples)
        ids.append(qint64{sample.id});
    Statement row =
        source.database().query("SELECT subject, min(number) FROM audit WHERE subject = ? OR sample IN "
                                "(SELECT value FROM json_each(?)) "
                                "GROUP BY subject ORDER BY 2 DESC",
                                idOrNull(subject), QString::fromUtf8(QJsonDocument(ids).toJson()));
    AuditReach reach{0, {subject}};
    while (row.next()) {
        reach.owners.insert(row.integer(0));
        reach.firstEntry = row.integer(1);
    }
    reach.owners.erase(0);
    return reach;
}

std::vector<SearchId> searchesOfInvestigation(const Case& source, InvestigationId investigation) {
    return source.database().integers("SELECT id FROM searches WHERE investigation = ? ORDER BY id",
                                      investigation);
}

QString investigationReference(const Case& source, InvestigationId investigation) {
    Statement row =
        source.database().query("SELECT reference FROM investigations WHERE id = ?", investigation);
    return row.next() ? row.text(0) : QString();
}

std::vector<SampleId> queriesThatFound(const Case& source, SubjectId subject) {
    return source.database().integers(
        "SELECT DISTINCT samples.id FROM candidates JOIN searches ON searches.id = candidates.search "
        "JOIN search_prints USING (search) JOIN samples ON samples.id = search_prints.sample "
        "WHERE candidates.subject = ? AND score >= notable_score AND role = ? ORDER BY 1",
        subject, SampleRole::Query);
}

} // namespace whorl
