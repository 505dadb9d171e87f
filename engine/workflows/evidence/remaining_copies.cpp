#include "engine/workflows/evidence/remaining_copies.h"

#include "engine/storage/cards/ownership.h"
#include "engine/storage/dictionaries/dictionaries.h"
#include "engine/storage/evidence/audit_queries.h"
#include "engine/storage/evidence/mentions.h"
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

QStringList filesWrittenOf(const Case& source, const AuditReach& reach, const std::vector<Sample>& samples) {
    const auto holdsThem = [&](const AuditEvent& event) {
        const QJsonArray named = event.facts["subjects"].toArray();
        return event.facts["document"] == QStringLiteral("history") ||
               std::ranges::any_of(
                   reach.owners,
                   [&](SubjectId id) { return event.subject == id || named.contains(qint64{id}); }) ||
               std::ranges::any_of(samples, [&](const Sample& sample) {
                   return event.sample == sample.id ||
                          (sample.investigation != 0 && event.facts["document"] == QStringLiteral("report") &&
                           event.facts["investigation"].toInteger() == sample.investigation);
               });
    };
    QStringList files;
    for (const char* action : {audit_action::exportFile, audit_action::writeDocument})
        for (const AuditEntry& entry : entriesOfAction(source, action))
            if (entry.number > reach.firstEntry && holdsThem(entry.event))
                files.prepend(QStringLiteral("%1 (%2)").arg(
                    entry.event.personal["file"].toString(WorkflowText::tr("a file")),
                    entry.time.date().toString(Qt::ISODate)));
    files.removeDuplicates();
    return files;
}

/// All of them: one may have been trained on the person's files before those were enrolled.
QStringList labDictionaries(const Case& source) {
    QStringList names;
    for (const KeptDictionary& kept : listDictionaries(source))
        names << QStringLiteral("%1 (%2)").arg(kept.name, kept.id);
    return names;
}

QString placeOfMention(const Case& source, const Mention& mention) {
    if (mention.sample != 0)
        return WorkflowText::tr("the file name of sample %1").arg(mention.sample);
    return mention.mark != 0
               ? WorkflowText::tr("the records of mark %1").arg(requireSample(source, mention.mark).reference)
               : WorkflowText::tr("the particulars or exhibits of investigation %1")
                     .arg(investigationReference(source, mention.investigation));
}

/// Nothing if there are no places.
QStringList listing(const QString& sentence, const QStringList& places) {
    return places.isEmpty() ? QStringList() : QStringList{sentence.arg(places.join(QStringLiteral(", ")))};
}

} // namespace

QStringList copiesElsewhere(const Case& source, SubjectId subject, const std::vector<Sample>& samples) {
    const AuditReach reach = auditReachOf(source, subject, samples);
    const bool ridges = std::ranges::any_of(
        samples, [](const Sample& sample) { return sample.hasImage && !isIris(sample.position); });
    return listing(WorkflowText::tr("these backups may still hold what was removed: %1"),
                   backupsSince(source, reach.firstEntry)) +
           listing(WorkflowText::tr("the files of these lab dictionaries hold patches of the prints that "
                                    "they were trained on, "
                                    "which may include what was removed: %1"),
                   ridges ? labDictionaries(source) : QStringList()) +
           listing(WorkflowText::tr("these exports and documents may still hold what was removed: %1"),
                   filesWrittenOf(source, reach, samples));
}

SubjectTraces::SubjectTraces(const Case& source, SubjectId subject)
    : subjects_{subject}, words_(wordsForSubject(source, subject)) {
    for (const Subject& merged : mergedSubjects(source, subject))
        subjects_.push_back(merged.id);
}

QStringList SubjectTraces::leftIn(const Case& source) const {
    QStringList queries, mentions;
    for (const SubjectId subject : subjects_)
        for (const SampleId id : queriesThatFound(source, subject))
            queries << WorkflowText::tr("%1 (sample %2)")
                           .arg(requireSample(source, id).fileName, QString::number(id));
    queries.removeDuplicates();
    for (const Mention& mention : findMentions(source, words_))
        mentions << placeOfMention(source, mention);
    return listing(WorkflowText::tr("these searched prints found this person, and stay in the case; remove "
                                    "any that is theirs (--sample): %1"),
                   queries) +
           listing(WorkflowText::tr(
                       "this person's ID or name stands in what others typed, which stays as it is: %1"),
                   mentions);
}

} // namespace whorl
