#include "engine/storage/templates.h"

#include "engine/storage/audit.h"
#include "engine/storage/database.h"

namespace whorl {
namespace {

Sha256 templateHash(ByteView screening, ByteView detail) {
    Sha256Stream stream;
    stream.addField(screening);
    stream.addField(detail);
    return stream.finish();
}

} // namespace

void storeTemplate(Transaction& transaction, const Sample& sample, ByteView screening, ByteView detail) {
    Database& database = transaction.database();
    database.run(
        "UPDATE samples SET template_version = ?, quality = ?, minutiae = ?, pattern = ? WHERE id = ?",
        sample.templateVersion, sample.quality, sample.minutiaCount, sample.pattern, sample.id);
    database.run("INSERT OR REPLACE INTO template_screening VALUES (?, ?)", sample.id, screening);
    database.run("INSERT OR REPLACE INTO template_details VALUES (?, ?, ?)", sample.id,
                 ByteView(templateHash(screening, detail)), detail);
}

std::optional<Bytes> templateDetail(const Case& source, SampleId sample, int version) {
    Statement row =
        source.database().query("SELECT bytes FROM samples LEFT JOIN template_details ON sample = id "
                                "WHERE id = ? AND template_version = ?",
                                sample, version);
    return row.next() ? std::optional(row.bytes(0)) : std::nullopt;
}

bool appendScreening(const Case& source, SampleId sample, int version, Bytes& bytes) {
    Statement row = source.database().query("SELECT bytes FROM template_screening WHERE sample = ?", sample);
    // A sample that has lost its record gives no bytes, which is damage. Its row is read only then.
    if (!row.next())
        return templateDetail(source, sample, version).has_value();
    const ByteView screening = row.blob(0);
    bytes.insert(bytes.end(), screening.begin(), screening.end());
    return true;
}

void walkTemplates(const Case& source, const std::function<void(SampleId, bool)>& visit) {
    Statement row = source.database().query(
        "SELECT id, template_screening.bytes, template_details.bytes, sha256 FROM samples "
        "LEFT JOIN template_screening ON template_screening.sample = id "
        "LEFT JOIN template_details ON template_details.sample = id WHERE template_version IS NOT NULL");
    while (row.next())
        visit(row.integer(0), templateHash(row.blob(1), row.blob(2)) == hashFromBlob(row.blob(3)));
}

Sha256 galleryRevision(const Case& source) {
    using namespace audit_action;
    Statement row = source.database().query(
        "SELECT hash FROM audit WHERE action NOT IN (?, ?, ?, ?) ORDER BY number DESC LIMIT 1",
        QString(search), QString(addMark), QString(addQuery), QString(addInvestigation));
    return row.next() ? hashFromBlob(row.blob(0)) : Sha256{};
}

} // namespace whorl
