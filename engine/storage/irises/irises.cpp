#include "engine/storage/irises/irises.h"

#include "engine/core/packed.h"
#include "engine/storage/audit.h"
#include "engine/storage/database.h"

namespace whorl {
namespace {

constexpr std::uint8_t outlineLayout = 1;

Bytes packOutline(const GivenOutline& given) {
    Bytes bytes{outlineLayout, given.withLids};
    pack(bytes, given.outline);
    return bytes;
}

QString outlineSeal(ByteView bytes) {
    return bytes.empty() ? QString() : toHex(sha256(bytes));
}

std::optional<IrisColour> colourInRow(const Statement& row, int column) {
    if (row.isNull(column))
        return std::nullopt;
    return IrisColour{static_cast<float>(row.real(column)), static_cast<float>(row.real(column + 1))};
}

Sha256 irisTemplateHash(const std::optional<IrisColour>& colour, ByteView bytes) {
    Bytes packedColour;
    pack(packedColour, colour.value_or(IrisColour()));
    Sha256Stream stream;
    stream.addField(packedColour);
    stream.addField(bytes);
    return stream.finish();
}

void changeOutline(Transaction& transaction, const Sample& sample, const std::optional<GivenOutline>& given) {
    const Bytes bytes = given ? packOutline(*given) : Bytes();
    if (given)
        transaction.database().run("INSERT OR REPLACE INTO iris_outlines VALUES (?, ?)", sample.id,
                                   ByteView(bytes));
    else
        transaction.database().run("DELETE FROM iris_outlines WHERE sample = ?", sample.id);
    appendAudit(transaction, {.action = audit_action::correctIris,
                              .subject = sample.subject,
                              .sample = sample.id,
                              .facts = {{"byHand", given.has_value()}},
                              .personal = {{"file", sample.fileName}, {"outline", outlineSeal(bytes)}}});
}

} // namespace

void storeIris(Transaction& transaction, const Sample& sample, const IrisRecord& record) {
    Database& database = transaction.database();
    const auto& colour = record.colour;
    database.run("UPDATE samples SET quality = ? WHERE id = ?",
                 record.bytes.empty() ? std::nullopt : std::optional(record.quality), sample.id);
    database.run("INSERT OR REPLACE INTO iris_templates VALUES (?, ?, ?, ?, ?, ?)", sample.id, record.version,
                 colour ? std::optional<double>(colour->cb) : std::nullopt,
                 colour ? std::optional<double>(colour->cr) : std::nullopt,
                 ByteView(irisTemplateHash(colour, record.bytes)), ByteView(record.bytes));
    if (record.given != givenOutline(transaction.target(), sample.id))
        changeOutline(transaction, sample, record.given);
}

std::optional<GivenOutline> givenOutline(const Case& source, SampleId sample) {
    Statement row = source.database().query("SELECT outline FROM iris_outlines WHERE sample = ?", sample);
    if (!row.next())
        return std::nullopt;
    ByteView bytes = row.blob(0);
    if (bytes.size() != 2 + sizeof(IrisOutline) || unpack<std::uint8_t>(bytes) != outlineLayout)
        source.database().failAsDamaged(
            StorageText::tr("the outline of sample %1 cannot be read").arg(sample));
    const bool withLids = unpack<std::uint8_t>(bytes) != 0;
    return GivenOutline{unpack<IrisOutline>(bytes), withLids};
}

std::vector<SampleId> outdatedIrises(const Case& source, int version) {
    return source.database().integers("SELECT id FROM samples LEFT JOIN iris_templates ON sample = id "
                                      "WHERE position >= 1000 AND version IS NOT ? ORDER BY id",
                                      version);
}

void walkIrisTemplates(const Case& source, const std::function<void(SampleId, bool)>& visit) {
    for (Statement row = source.database().query("SELECT sample, cb, cr, sha256, bytes FROM iris_templates");
         row.next();)
        visit(row.integer(0),
              irisTemplateHash(colourInRow(row, 1), row.blob(4)) == hashFromBlob(row.blob(3)));
}

QStringList checkGivenOutlines(const Case& source) {
    // Newest first. The entries of a removed sample have been erased with it.
    std::map<SampleId, QString> audited, stored;
    for (const AuditEntry& entry : listAudit(source, -1, {}, {.action = audit_action::correctIris}))
        audited.emplace(entry.event.sample, entry.event.personal["outline"].toString());
    for (Statement row = source.database().query("SELECT sample, outline FROM iris_outlines"); row.next();) {
        stored[row.integer(0)] = outlineSeal(row.blob(1));
        audited.try_emplace(row.integer(0));
    }
    QStringList faults;
    for (const auto& [sample, seal] : audited)
        if (stored[sample] != seal)
            faults << StorageText::tr("the outline of the iris in sample %1 is not as the audit trail has it")
                          .arg(sample);
    return faults;
}

void forEachKnownIris(const Case& source, int version,
                      const std::function<void(KnownIris, std::optional<ByteView>)>& visit) {
    Statement row = source.database().query(
        "SELECT samples.id, subject, position, elimination_in, cb, cr, bytes FROM samples "
        "INDEXED BY samples_of_irises CROSS JOIN subjects ON subjects.id = subject "
        "LEFT JOIN iris_templates ON sample = samples.id AND version = ? WHERE position >= 1000 ORDER BY "
        "samples.id",
        version);
    while (row.next())
        visit({row.integer(0), row.integer(1), row.as<Position>(2), row.integer(3), colourInRow(row, 4)},
              row.isNull(6) ? std::nullopt : std::optional(row.blob(6)));
}

std::vector<IrisColour> irisColoursOnFile(const Case& source) {
    Statement row = source.database().query(
        "SELECT cb, cr FROM iris_templates CROSS JOIN samples ON samples.id = sample "
        "CROSS JOIN subjects ON subjects.id = subject WHERE elimination_in IS NULL AND cb IS NOT NULL");
    std::vector<IrisColour> colours;
    while (row.next())
        colours.push_back(*colourInRow(row, 0));
    return colours;
}

} // namespace whorl
