#include "engine/workflows/evidence/remaining_copies.h"

#include "engine/storage/evidence/audit_queries.h"
#include "engine/workflows/internal/text.h"

#include <QFileInfo>
#include <QJsonArray>

namespace whorl {
namespace {

std::vector<AuditEntry> entriesOfAction(const Case& source, const char* action) {
    return listAudit(source, -1, {}, {.action = action});
}

/// A recorded backup is named even if it has gone: it may be on a disk that is not plugged in.
QStringList backupsSince(const Case& source, std::int64_t firstEntry) {
    QStringList paths;
    for (const QString& path : source.backups())
        paths.append(QFileInfo(path).absoluteFilePath());
    QStringList later;
    for (const AuditEntry& entry : entriesOfAction(source, audit_action::backUp)) {
        const QString path = entry.event.personal["file"].toString();
        paths.removeAll(path);
        if (entry.number > firstEntry)
            later.prepend(path);
    }
    paths += later;
    paths.removeDuplicates();
    return paths;
}

QStringList filesWrittenOf(const Case& source, SubjectId subject, const std::vector<Sample>& samples,
                           std::int64_t firstEntry) {
    QStringList files;
    for (const char* action : {audit_action::exportFile, audit_action::writeDocument})
        for (const AuditEntry& entry : entriesOfAction(source, action)) {
            const AuditEvent& event = entry.event;
            const QJsonArray named = event.facts["subjects"].toArray();
            const auto concerns = [&](SubjectId id) {
                return id != 0 && (event.subject == id || named.contains(qint64{id}));
            };
            const bool holds = event.facts["document"] == QStringLiteral("history") || concerns(subject) ||
                               std::ranges::any_of(samples, [&](const Sample& sample) {
                                   return event.sample == sample.id || concerns(sample.subject);
                               });
            if (holds && entry.number > firstEntry)
                files.prepend(
                    QStringLiteral("%1 (%2)").arg(event.personal["file"].toString(WorkflowText::tr("a file")),
                                                  entry.time.date().toString(Qt::ISODate)));
        }
    files.removeDuplicates();
    return files;
}

} // namespace

QStringList copiesElsewhere(const Case& source, SubjectId subject, const std::vector<Sample>& samples) {
    const std::int64_t firstEntry = firstAuditEntryOf(source, subject, samples);
    QStringList warnings;
    const auto name = [&](const QStringList& places, const QString& sentence) {
        if (!places.isEmpty())
            warnings.append(sentence.arg(places.join(QStringLiteral(", "))));
    };
    name(backupsSince(source, firstEntry),
         WorkflowText::tr("these backups may still hold what was removed: %1"));
    name(filesWrittenOf(source, subject, samples, firstEntry),
         WorkflowText::tr("these exports and documents may still hold what was removed: %1"));
    return warnings;
}

QStringList queriesLeftBehind(const Case& source, SubjectId subject) {
    QStringList queries;
    for (const SampleId id : queriesThatFound(source, subject))
        queries.append(
            WorkflowText::tr("%1 (sample %2)").arg(requireSample(source, id).fileName, QString::number(id)));
    if (queries.isEmpty())
        return {};
    return {WorkflowText::tr("these searched prints found this person, and stay in the case; remove any that "
                             "is theirs (remove --sample): %1")
                .arg(queries.join(QStringLiteral(", ")))};
}

} // namespace whorl
