#include "engine/formats/manifest/position_names.h"
#include "engine/storage/studies/studies.h"
#include "engine/workflows/cards/findings.h"
#include "engine/workflows/evaluation/case_gallery.h"
#include "engine/workflows/evidence/evidence_wording.h"
#include "engine/workflows/examination/examination_wording.h"
#include "engine/workflows/indexing/indexes.h"
#include "engine/workflows/internal/text.h"
#include "engine/workflows/wording.h"

namespace whorl {
namespace {

QString describeSampleEvent(const AuditEvent& event, const QString& subject) {
    const QString sample = QString::number(event.sample);
    const QString file = event.personal["file"].toString();
    const QString mark = event.personal["mark"].toString();
    if (event.action == audit_action::removeSample)
        return !mark.isEmpty()      ? WorkflowText::tr("Removed mark %1").arg(mark)
               : event.subject != 0 ? WorkflowText::tr("Removed sample %1 of %2").arg(sample, subject)
                                    : WorkflowText::tr("Removed the query print, sample %1").arg(sample);
    if (file.isEmpty())
        return WorkflowText::tr("Added sample %1, since removed").arg(sample);
    if (event.action == audit_action::addMark)
        return WorkflowText::tr("Added %1 as mark %2").arg(file, mark);
    if (event.action == audit_action::addQuery)
        return WorkflowText::tr("Kept %1 as a query print").arg(file);
    const auto position = static_cast<Position>(event.personal["position"].toInt());
    return WorkflowText::tr("Enrolled %1 for %2 (%3)").arg(file, subject, positionName(position));
}

QString findingsInWords(const QString& keys) {
    QStringList words = keys.split(u", "_qs);
    for (int number = 0; CardFinding{static_cast<CardFinding::Kind>(number)}.isDoubt(); ++number) {
        const auto kind = static_cast<CardFinding::Kind>(number);
        std::ranges::replace(words, findingKey(kind), findingName(kind));
    }
    return words.join(u", ");
}

} // namespace

QString describe(const AuditEntry& entry) {
    const AuditEvent& event = entry.event;
    const auto personal = [&](const char* key, const QString& otherwise) {
        return event.personal[QLatin1String(key)].toString(otherwise);
    };
    const auto fact = [&](const char* key) { return event.facts[QLatin1String(key)].toVariant().toString(); };
    const QString subject = personal("subject", WorkflowText::tr("subject no. %1").arg(event.subject));
    const QString& action = event.action;

    if (action == audit_action::enrol || action == audit_action::addMark ||
        action == audit_action::addQuery || action == audit_action::removeSample)
        return describeSampleEvent(event, subject);
    if (action == audit_action::search)
        return WorkflowText::tr("Search %1: %2; compared: %3")
            .arg(QString::number(event.search), personal("file", WorkflowText::tr("a print since removed")),
                 fact("compared"));
    if (action == audit_action::study)
        return WorkflowText::tr("Compression study %1; images: %2").arg(fact("study"), fact("images"));
    if (action == audit_action::evaluate)
        return WorkflowText::tr("Measured error rates; samples of the case: %1; other files: %2")
            .arg(fact("samples"), fact("probes"));
    if (action == audit_action::createCase)
        return WorkflowText::tr("Created the case");
    if (action == audit_action::migrate)
        return WorkflowText::tr("Brought the case to format %1").arg(fact("schema"));
    if (action == audit_action::changeSetting)
        return WorkflowText::tr("Set %1 to \"%2\"").arg(fact("key"), fact("value"));
    if (action == audit_action::addInvestigation)
        return WorkflowText::tr("Started investigation %1").arg(personal("investigation", fact("id")));
    if (action == audit_action::generate)
        return WorkflowText::tr("Generated samples %1 to %2").arg(fact("first"), fact("last"));
    if (action == audit_action::changeDetails)
        return WorkflowText::tr("Changed the details of %1").arg(subject);
    if (action == audit_action::changeMissingFingers)
        return WorkflowText::tr("Changed the missing fingers of %1").arg(subject);
    if (action == audit_action::moveSample)
        return WorkflowText::tr("Moved sample %1 from subject no. %2 to %3")
            .arg(QString::number(event.sample), fact("from"), subject);
    if (action == audit_action::mergeSubjects)
        return WorkflowText::tr("Merged %1 into %2")
            .arg(personal("merged", WorkflowText::tr("subject no. %1").arg(fact("from"))), subject);
    if (action == audit_action::overrule)
        return WorkflowText::tr("Accepted prints for %1 in spite of: %2")
            .arg(subject, findingsInWords(fact("findings")));
    if (action == audit_action::exportFile)
        return WorkflowText::tr("Exported %1 to %2")
            .arg(personal("mark", event.subject != 0 ? subject : WorkflowText::tr("a mark")),
                 personal("file", WorkflowText::tr("a file")));
    if (action == audit_action::buildIndex)
        return WorkflowText::tr("Index built: %1").arg(indexName(entry.event.facts["method"].toString()));
    if (action == audit_action::removeIndex)
        return WorkflowText::tr("Index removed: %1").arg(indexName(entry.event.facts["method"].toString()));
    if (action == audit_action::addDictionary)
        return WorkflowText::tr("Kept dictionary %1").arg(fact("dictionary"));
    if (action == audit_action::rebuildTemplates)
        return WorkflowText::tr("Templates rebuilt as version %2: %1").arg(fact("count"), fact("version"));
    if (action == audit_action::encodeIrises)
        return WorkflowText::tr("Irises encoded as version %2: %1").arg(fact("count"), fact("version"));
    if (action == audit_action::correctIris)
        return (event.facts["byHand"].toBool()
                    ? WorkflowText::tr("Placed the outline of the iris in %1 by hand")
                    : WorkflowText::tr("Went back to the automatic outline of the iris in %1"))
            .arg(personal("file", WorkflowText::tr("a sample since removed")));
    if (action == audit_action::removeSubject)
        return WorkflowText::tr("Removed %1").arg(subject);
    if (QString examined = describeExamination(event); !examined.isEmpty())
        return examined;
    return describeEvidenceEvent(event).value_or(action);
}

} // namespace whorl
