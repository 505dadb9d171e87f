#include "engine/storage/studies/studies.h"

#include "engine/formats/io/file.h"
#include "engine/storage/audit.h"
#include "engine/storage/json_column.h"

namespace whorl {
namespace {

const std::string selectStudies =
    "SELECT id, time, settings, (SELECT count(*) FROM study_images WHERE study = id) FROM studies ";

StudyRecord studyFromRow(const Statement& row) {
    return {row.integer(0), row.time(1), jsonColumn(row, 2), row.as<int>(3)};
}

QString studyDigest(const Case& source, StudyId id) {
    Sha256Stream stream;
    for (Statement row = source.database().query("SELECT time || settings FROM studies WHERE id = ?", id);
         row.next();)
        stream.addField(row.blob(0));
    for (Statement row = source.database().query(
             "SELECT figures, figures_sha256 FROM study_images WHERE study = ? ORDER BY number", id);
         row.next();)
        stream.addField(row.isNull(0) ? hashFromBlob(row.blob(1)) : sha256(row.blob(0)));
    return toHex(stream.finish());
}

} // namespace

void saveStudyRecord(Transaction& transaction, StudyRecord& study) {
    Database& database = transaction.database();
    std::erase_if(study.images, [&](const StudyRecord::Image& image) {
        return image.sample != 0 && !findSample(transaction.target(), image.sample);
    });
    study.time = QDateTime::currentDateTimeUtc();
    study.id =
        database.run("INSERT INTO studies VALUES (NULL, ?, ?)", study.time, compactJson(study.settings));
    study.imageCount = 0;
    for (const StudyRecord::Image& image : study.images) {
        const QString figures = compactJson(image.figures);
        const Sha256 hash = sha256(asBytes(figures.toUtf8()));
        database.run("INSERT INTO study_images VALUES (?, ?, ?, ?, ?, ?)", study.id, study.imageCount++,
                     idOrNull(image.sample), ByteView(image.file), ByteView(hash), figures);
    }
    appendAudit(transaction, {.action = audit_action::study,
                              .facts = {{"study", qint64{study.id}},
                                        {"images", study.imageCount},
                                        {"digest", studyDigest(transaction.target(), study.id)}}});
}

std::vector<StudyRecord> listStudyRecords(const Case& source) {
    std::vector<StudyRecord> studies;
    for (Statement row = source.database().query(selectStudies + "ORDER BY id DESC"); row.next();)
        studies.push_back(studyFromRow(row));
    return studies;
}

StudyRecord loadStudyRecord(const Case& source, StudyId id) {
    Statement found = source.database().query(selectStudies + "WHERE id = ?", id);
    if (!found.next())
        source.database().fail(StorageText::tr("there is no study %1").arg(id));
    StudyRecord study = studyFromRow(found);
    for (Statement row = source.database().query("SELECT sample, file_sha256, figures FROM study_images "
                                                 "WHERE study = ? AND figures IS NOT NULL ORDER BY number",
                                                 id);
         row.next();)
        study.images.push_back({row.integer(0), hashFromBlob(row.blob(1)), jsonColumn(row, 2)});
    return study;
}

void eraseFromStudies(Transaction& transaction, const Sample& sample) {
    // A file's figures name the sample that took them, so that a check can tell a removal from tampering.
    transaction.database().run("UPDATE study_images SET sample = ?2, file_sha256 = NULL, figures = NULL "
                               "WHERE file_sha256 IN (?1, ?3) AND (sample = ?2 OR sample IS NULL)",
                               ByteView(sample.sha256), sample.id,
                               ByteView(sample.card ? sample.card->fileSha256 : sample.sha256));
}

QStringList checkStudies(const Case& source, std::map<StudyId, QString> digests) {
    for (const StudyId id : source.database().integers("SELECT id FROM studies"))
        digests.try_emplace(id);
    const char* const emptiedWithoutRemoval =
        "SELECT 1 FROM study_images WHERE study = ? AND figures IS NULL AND "
        "(sample IS NULL OR sample NOT IN (SELECT sample FROM audit WHERE action = ?))";
    QStringList faults;
    for (const auto& [id, digest] : digests)
        if (studyDigest(source, id) != digest ||
            source.database().integer(emptiedWithoutRemoval, id, QString(audit_action::removeSample)))
            faults << StorageText::tr("study %1 is not as the audit trail has it").arg(id);
    return faults;
}

} // namespace whorl
