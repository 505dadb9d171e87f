#include "engine/storage/audit.h"

#include "engine/formats/io/platform.h"
#include "engine/storage/json_column.h"
#include "engine/storage/salt.h"

#include <QSysInfo>

#include <mutex>

namespace whorl {
namespace {

/// An entry's hash is that of the hash before it and these, each as the text or blob that the file holds.
constexpr int chainedColumns = 11;
enum AuditColumn : std::uint8_t { PersonalHashColumn = 10, HashColumn, SaltColumn, PersonalColumn };
const char* const selectAudit = "SELECT number, time, operator, account, host, action, subject, sample, "
                                "search, facts, personal_hash, hash, "
                                "salt, text FROM audit LEFT JOIN audit_personal USING (number) ";

std::mutex operatorMutex;
QString chosenOperator;
thread_local QString scopedOperator;

Sha256 saltedHash(ByteView salt, ByteView text) {
    Sha256Stream stream;
    stream.addField(salt);
    stream.addField(text);
    return stream.finish();
}

Sha256 chainedHash(const Sha256& previous, const Statement& row) {
    Sha256Stream stream;
    stream.addField(previous);
    for (int column = 0; column < chainedColumns; ++column)
        stream.addField(row.blob(column));
    return stream.finish();
}

AuditEntry entryFromRow(const Statement& row) {
    return {.number = row.integer(0),
            .time = row.time(1),
            .operatorName = row.text(2),
            .account = row.text(3),
            .host = row.text(4),
            .event = {row.text(5), row.integer(6), row.integer(7), row.integer(8), jsonColumn(row, 9),
                      jsonColumn(row, PersonalColumn)},
            .erased = !row.blob(PersonalHashColumn).empty() && row.isNull(SaltColumn),
            .hash = hashFromBlob(row.blob(HashColumn))};
}

/// Gives the newest entry its hash, from the entry as it will be read back.
void closeNewestEntry(Database& database, std::int64_t number) {
    Statement before =
        database.query("SELECT hash FROM audit WHERE number < ? ORDER BY number DESC LIMIT 1", number);
    const Sha256 previous = before.next() ? hashFromBlob(before.blob(0)) : Sha256{};
    Statement row = database.query(selectAudit + std::string("WHERE number = ?"), number);
    row.next();
    const Sha256 hash = chainedHash(previous, row);
    database.run("UPDATE audit SET hash = ? WHERE number = ?", ByteView(hash), number);
}

} // namespace

void setOperatorName(const QString& name) {
    const std::lock_guard lock(operatorMutex);
    chosenOperator = name;
}

OperatorScope::OperatorScope(const QString& name) : outer_(std::exchange(scopedOperator, name)) {}

OperatorScope::~OperatorScope() {
    scopedOperator = outer_;
}

QString operatorName() {
    if (!scopedOperator.isEmpty())
        return scopedOperator;
    const std::lock_guard lock(operatorMutex);
    const QString name = chosenOperator.isEmpty() ? qEnvironmentVariable("WHORL_OPERATOR") : chosenOperator;
    return name.isEmpty() ? systemAccount() : name;
}

void appendAudit(Transaction& transaction, const AuditEvent& event) {
    const Bytes salt = newSalt();
    const QString personal = compactJson(event.personal);
    const Sha256 personalHash = saltedHash(salt, asBytes(personal.toUtf8()));

    Database& database = transaction.database();
    const std::int64_t number = database.run(
        "INSERT INTO audit VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, zeroblob(32))",
        QDateTime::currentDateTimeUtc(), operatorName(), systemAccount(), QSysInfo::machineHostName(),
        event.action, event.subject, event.sample, event.search, compactJson(event.facts),
        event.personal.isEmpty() ? ByteView() : ByteView(personalHash));
    if (!event.personal.isEmpty())
        database.run("INSERT INTO audit_personal VALUES (?, ?, ?)", number, ByteView(salt), personal);
    closeNewestEntry(database, number);
}

std::vector<AuditEntry> listAudit(const Case& source, int limit, std::optional<std::int64_t> before,
                                  const AuditFilter& filter) {
    static const std::string sql = std::string(selectAudit) + R"sql(
        WHERE number < ?1 AND (?2 = '' OR time >= ?2) AND (?3 = '' OR substr(time, 1, 10) <= ?3)
        AND (?4 = '' OR (contains_text(operator, ?4) AND contains_text(?4, operator)))
        AND (?5 = '' OR action = ?5)
        AND (?6 = 0 OR subject = ?6 OR sample IN (SELECT id FROM samples WHERE samples.subject = ?6))
        AND (?7 = 0 OR sample = ?7)
        AND (?8 = 0 OR search IN (SELECT id FROM searches WHERE investigation = ?8)
             OR sample IN (SELECT id FROM samples WHERE investigation = ?8)
             OR subject IN (SELECT id FROM subjects WHERE elimination_in = ?8)
             OR iif(json_valid(facts), facts ->> iif(action = ?9, 'id', 'investigation'), 0) = ?8)
        ORDER BY number DESC LIMIT ?10)sql";
    Statement row = source.database().query(
        sql, before.value_or(INT64_MAX), filter.from.toString(Qt::ISODate), filter.to.toString(Qt::ISODate),
        filter.operatorName, filter.action, filter.subject, filter.sample, filter.investigation,
        QString(audit_action::addInvestigation), limit);
    std::vector<AuditEntry> entries;
    while (row.next())
        entries.push_back(entryFromRow(row));
    return entries;
}

void walkAudit(const Case& source, const std::function<void(const AuditEntry&, bool)>& visit) {
    Sha256 previous{};
    for (Statement row = source.database().query(selectAudit + std::string("ORDER BY number")); row.next();) {
        const AuditEntry entry = entryFromRow(row);
        const bool personalIntact =
            row.isNull(SaltColumn) || saltedHash(row.blob(SaltColumn), row.blob(PersonalColumn)) ==
                                          hashFromBlob(row.blob(PersonalHashColumn));
        visit(entry, personalIntact && chainedHash(previous, row) == entry.hash);
        previous = entry.hash;
    }
}

} // namespace whorl
