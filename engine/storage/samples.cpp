#include "engine/storage/samples.h"

#include "engine/storage/audit.h"
#include "engine/storage/database.h"
#include "engine/storage/settings.h"

#include <QJsonArray>

namespace whorl {
namespace {

constexpr char selectSamples[] =
    "SELECT samples.id, role, subject, coalesce(investigation, elimination_in), coalesce(reference, mark), "
    "position, samples.original, sha256, file_name, part, raw_grey, has_image, width, height, ppi, quality, "
    "template_version, minutiae, pattern, samples.generated, added, "
    "block, slap, x, y, radians, lean, card, file_sha256, page, taken FROM samples "
    "LEFT JOIN sample_cuts ON cut_sample = samples.id LEFT JOIN cards ON cards.id = card "
    "LEFT JOIN subjects ON subjects.id = subject LEFT JOIN originals ON originals.id = samples.original "
    "WHERE ";

void readCut(const Statement& row, Sample& sample) {
    const auto real = [&](int column) { return static_cast<float>(row.real(column)); };
    sample.block = row.as<Position>(21);
    sample.slap = row.integer(22);
    sample.cut = Cutout{{real(23), real(24)}, real(25), sample.size.width(), sample.size.height(), real(26)};
    if (!row.isNull(27))
        sample.card = Card{row.integer(27), hashFromBlob(row.blob(28)), row.as<int>(29),
                           QDate::fromString(row.text(30), Qt::ISODate)};
}

Sample sampleFromRow(const Statement& row) {
    Sample sample{.id = row.integer(0),
                  .role = row.as<SampleRole>(1),
                  .subject = row.integer(2),
                  .investigation = row.integer(3),
                  .reference = row.text(4),
                  .position = row.as<Position>(5),
                  .original = row.integer(6),
                  .sha256 = hashFromBlob(row.blob(7)),
                  .fileName = row.text(8),
                  .part = row.as<int>(9),
                  .rawGrey = row.as<bool>(10),
                  .hasImage = row.as<bool>(11),
                  .size = {row.as<int>(12), row.as<int>(13)},
                  .ppi = row.real(14),
                  .quality = row.isNull(15) ? std::nullopt : std::optional(row.as<int>(15)),
                  .templateVersion = row.as<int>(16),
                  .minutiaCount = row.as<int>(17),
                  .pattern = row.as<PatternClass>(18),
                  .generated = row.as<bool>(19),
                  .added = row.time(20)};
    if (!row.isNull(21))
        readCut(row, sample);
    return sample;
}

template <class Value>
std::vector<Sample> samplesWhere(const Case& source, const std::string& condition, const Value& value) {
    std::vector<Sample> samples;
    for (Statement row = source.database().query(selectSamples + condition, value); row.next();)
        samples.push_back(sampleFromRow(row));
    return samples;
}

void insertSample(Transaction& transaction, Sample& sample, const QDateTime& time) {
    const bool known = sample.role == SampleRole::Known;
    const bool mark = sample.role == SampleRole::Mark;
    if (mark)
        sample.reference = QStringLiteral("M%1").arg(nextNumber(transaction, QStringLiteral("mark")));
    sample.added = time;
    sample.id = transaction.database().run(
        "INSERT INTO samples (role, subject, investigation, mark, position, original, file_name, part, "
        "raw_grey, "
        "has_image, width, height, ppi, generated, added) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, "
        "?)",
        sample.role, idOrNull(sample.subject), idOrNull(known ? 0 : sample.investigation),
        mark ? std::optional(sample.reference) : std::nullopt, sample.position, sample.original,
        sample.fileName, sample.part, sample.rawGrey, sample.hasImage, sample.size.width(),
        sample.size.height(), sample.ppi, sample.generated, time);
    if (const std::optional<Cutout>& cut = sample.cut)
        transaction.database().run("INSERT INTO sample_cuts VALUES (?, ?, ?, ?, ?, ?, ?, ?)", sample.id,
                                   idOrNull(sample.card ? sample.card->id : 0), sample.block,
                                   idOrNull(sample.slap), double{cut->centre.x}, double{cut->centre.y},
                                   double{cut->radians}, double{cut->lean});
}

} // namespace

std::optional<Sample> findSample(const Case& source, SampleId id) {
    const std::vector<Sample> found = samplesWhere(source, "samples.id = ?", id);
    return found.empty() ? std::nullopt : std::optional(found.front());
}

Sample requireSample(const Case& source, SampleId id) {
    const auto sample = findSample(source, id);
    if (!sample)
        source.database().fail(StorageText::tr("there is no sample %1; it may have been removed").arg(id));
    return *sample;
}

Sample requireMark(const Case& source, const QString& reference) {
    const std::vector<Sample> found = samplesWhere(source, "mark = ?", reference.toUpper());
    if (found.empty())
        source.database().fail(
            StorageText::tr("there is no mark \"%1\"; check the ID against the list").arg(reference));
    return found.front();
}

std::vector<Sample> samplesOfSubject(const Case& source, SubjectId subject) {
    return samplesWhere(source, "subject = ? ORDER BY position, samples.id", subject);
}

std::vector<Sample> samplesOfOriginal(const Case& source, OriginalId original) {
    return samplesWhere(source, "samples.original = ? ORDER BY samples.id", original);
}

std::vector<Sample> fingersOfSlap(const Case& source, SampleId slap) {
    return samplesWhere(source, "slap = ? ORDER BY samples.id", slap);
}

void forEachSample(const Case& source, SampleRole role, const std::function<void(const Sample&)>& visit) {
    // In pages, so that a slow visitor (a pager on a terminal) does not keep other programs from writing.
    const std::string page = "role = " + std::to_string(static_cast<int>(role)) +
                             " AND samples.id > ? ORDER BY samples.id LIMIT 1000";
    for (auto samples = samplesWhere(source, page, 0); !samples.empty();
         samples = samplesWhere(source, page, samples.back().id))
        for (const Sample& sample : samples)
            visit(sample);
}

std::vector<Sample> listSamples(const Case& source, SampleRole role) {
    return samplesWhere(source, "role = ? ORDER BY samples.id", role);
}

std::vector<SampleId> outdatedSamples(const Case& source, int templateVersion) {
    return source.database().integers("SELECT id FROM samples WHERE template_version < ?1 UNION "
                                      "SELECT id FROM samples WHERE template_version > ?1",
                                      templateVersion);
}

std::int64_t countSamples(const Case& source, SampleRole role) {
    return *source.database().integer("SELECT count(*) FROM samples WHERE role = ?", role);
}

void addSample(Transaction& transaction, Sample& sample) {
    constexpr std::array actions{audit_action::enrol, audit_action::addMark, audit_action::addQuery};
    insertSample(transaction, sample, QDateTime::currentDateTimeUtc());
    const Sample stored = requireSample(transaction.target(), sample.id);
    sample.reference = stored.reference;
    sample.investigation = stored.investigation;
    appendAudit(transaction, {.action = actions.at(static_cast<std::size_t>(sample.role)),
                              .subject = sample.subject,
                              .sample = sample.id,
                              .personal = sealOf(stored)});
}

void addGeneratedSamples(Transaction& transaction, std::span<Sample> samples) {
    if (samples.empty())
        return;
    const QDateTime time = QDateTime::currentDateTimeUtc();
    for (Sample& sample : samples) {
        sample.generated = true;
        insertSample(transaction, sample, time);
    }
    appendAudit(transaction,
                {.action = audit_action::generate,
                 .facts = {{"first", qint64{samples.front().id}}, {"last", qint64{samples.back().id}}}});
}

QJsonObject sealOf(const Sample& sample) {
    QJsonObject seal{{sample.role == SampleRole::Mark ? "mark" : "subject", sample.reference},
                     {"role", static_cast<int>(sample.role)},
                     {"investigation", qint64{sample.investigation}},
                     {"position", codeOf(sample.position)},
                     {"file", sample.fileName},
                     {"sha256", toHex(sample.sha256)},
                     {"part", sample.part},
                     {"ppi", sample.ppi},
                     {"generated", sample.generated}};
    if (const std::optional<Cutout>& cut = sample.cut)
        seal.insert("cut", QJsonArray{cut->centre.x, cut->centre.y, cut->radians, cut->lean, cut->width,
                                      cut->height, codeOf(sample.block), qint64{sample.slap}});
    if (const std::optional<Card>& card = sample.card)
        seal.insert("card", QJsonArray{qint64{card->id}, toHex(card->fileSha256), card->page,
                                       card->taken.toString(Qt::ISODate)});
    return seal;
}

} // namespace whorl
