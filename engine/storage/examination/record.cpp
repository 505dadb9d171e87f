#include "engine/storage/examination/record.h"

#include "engine/formats/io/platform.h"
#include "engine/storage/examination/record_seals.h"
#include "engine/storage/json_column.h"
#include "engine/storage/salt.h"

namespace whorl {
namespace {

constexpr int recordColumns = 11;
constexpr char selectRecords[] = "SELECT id, kind, investigation, mark, print, subject, document, examiner, "
                                 "account, time, salt FROM examination_records ";

std::vector<ExaminationRecord> recordsFrom(Statement row) {
    std::vector<ExaminationRecord> records;
    while (row.next())
        records.push_back({row.integer(0),
                           row.text(1),
                           row.integer(2),
                           row.integer(3),
                           row.integer(4),
                           row.integer(5),
                           jsonColumn(row, 6),
                           {row.text(7), row.text(8), row.time(9)}});
    return records;
}

QString digestOfRecord(const Statement& row) {
    Sha256Stream stream;
    for (int column = 0; column < recordColumns; ++column)
        stream.addField(row.blob(column));
    return toHex(stream.finish());
}

Statement rowOfRecord(Database& database, RecordId id) {
    Statement row = database.query(selectRecords + std::string("WHERE id = ?"), id);
    if (!row.next())
        database.fail(StorageText::tr("there is no record %1; it may have been removed").arg(id));
    return row;
}

bool lostAnOwner(Database& database, const QJsonObject& seal) {
    const auto gone = [&](const char* key, const char* sql) {
        const std::int64_t id = seal[QLatin1String(key)].toInteger();
        return id != 0 && !database.integer(sql, id);
    };
    constexpr auto ofSample = "SELECT 1 FROM samples WHERE id = ?";
    return gone("mark", ofSample) || gone("print", ofSample) ||
           gone("subject", "SELECT 1 FROM subjects WHERE id = ?");
}

} // namespace

std::vector<ExaminationRecord> recordsOfMark(const Case& source, SampleId mark) {
    return recordsFrom(
        source.database().query(selectRecords + std::string("WHERE mark = ? ORDER BY id"), mark));
}

std::vector<ExaminationRecord> recordsOfKind(const Case& source, InvestigationId investigation,
                                             const char* kind) {
    return recordsFrom(source.database().query(
        selectRecords + std::string("WHERE investigation = ? AND kind = ? ORDER BY id"), investigation,
        QString(kind)));
}

void RecordChange::put(ExaminationRecord& record) {
    record.signature = {operatorName(), systemAccount(), QDateTime::currentDateTimeUtc()};

    Database& database = transaction_.database();
    record.id = database.run(
        "INSERT OR REPLACE INTO examination_records VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        idOrNull(record.id), record.kind, record.investigation, idOrNull(record.mark), idOrNull(record.print),
        idOrNull(record.subject), record.signature.examiner, record.signature.account, record.signature.time,
        ByteView(newSalt()), compactJson(record.document));

    QJsonObject seal{{"digest", digestOfRecord(rowOfRecord(database, record.id))}};
    for (const auto& [key, owner] :
         {std::pair("mark", record.mark), {"print", record.print}, {"subject", record.subject}})
        if (owner != 0)
            seal[QLatin1String(key)] = qint64{owner};
    seals_[QString::number(record.id)] = seal;
    investigation_ = record.investigation;
}

void RecordChange::erase(RecordId id) {
    investigation_ = rowOfRecord(transaction_.database(), id).integer(2);
    transaction_.database().run("DELETE FROM examination_records WHERE id = ?", id);
    seals_[QString::number(id)] = QJsonObject();
}

void RecordChange::audit(AuditEvent event) {
    event.facts["investigation"] = qint64{investigation_};
    event.facts["records"] = seals_;
    appendAudit(transaction_, event);
}

void RecordSeals::apply(const AuditEvent& event) {
    const QJsonObject records = event.facts["records"].toObject();
    for (auto record = records.begin(); record != records.end(); ++record) {
        if (const QJsonObject seal = record->toObject(); seal.isEmpty())
            seals_.erase(record.key().toLongLong());
        else
            seals_[record.key().toLongLong()] = seal;
    }
}

QStringList RecordSeals::faults(const Case& source) const {
    QStringList faults;
    auto unseen = seals_;
    for (Statement row = source.database().query(selectRecords); row.next();) {
        const auto seal = unseen.extract(row.integer(0));
        if (!seal || seal.mapped().value(u"digest").toString() != digestOfRecord(row))
            faults << StorageText::tr("examination record %1 (%2) is not as the audit trail has it")
                          .arg(QString::number(row.integer(0)), row.text(1));
    }
    for (const auto& [id, seal] : unseen)
        if (!lostAnOwner(source.database(), seal))
            faults << StorageText::tr("examination record %1 has gone without an audit entry").arg(id);
    return faults;
}

} // namespace whorl
