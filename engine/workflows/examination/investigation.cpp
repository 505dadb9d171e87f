#include "engine/workflows/examination/investigation.h"

#include "engine/storage/audit.h"
#include "engine/storage/cards/ownership.h"
#include "engine/storage/examination/reading.h"
#include "engine/storage/examination/writing.h"
#include "engine/workflows/internal/text.h"

namespace whorl {
namespace {

Particulars trimmed(const Particulars& particulars) {
    return {particulars.reference.simplified(), particulars.source.trimmed(), particulars.notes.trimmed()};
}

void requireExhibit(const Case& source, InvestigationId investigation, RecordId exhibit) {
    if (std::ranges::count(listExhibits(source, investigation), exhibit, &Exhibit::id) == 0)
        fail(WorkflowText::tr("the investigation has no such exhibit; it may have been removed"));
}

} // namespace

std::optional<InvestigationFile> openInvestigation(const Case& source, const QString& investigation) {
    const auto id = findInvestigation(source, investigation);
    if (!id)
        return std::nullopt;
    InvestigationFile file = loadInvestigation(source, *id);
    for (Mark& mark : file.marks)
        mark = withheldFrom(operatorName(), std::move(mark));
    return file;
}

void setParticulars(Case& target, const QString& investigation, const Particulars& particulars) {
    Transaction transaction(target);
    storeParticulars(transaction, findOrAddInvestigation(transaction, investigation), trimmed(particulars));
    transaction.commit();
}

Exhibit findExhibit(const Case& source, InvestigationId investigation, const QString& reference) {
    for (const Exhibit& exhibit : listExhibits(source, investigation))
        if (exhibit.particulars.reference.compare(reference.simplified(), Qt::CaseInsensitive) == 0)
            return exhibit;
    return {0, trimmed({reference})};
}

RecordId saveExhibit(Case& target, const QString& investigation, Exhibit exhibit) {
    exhibit.particulars = trimmed(exhibit.particulars);
    const QString& reference = exhibit.particulars.reference;
    if (reference.isEmpty())
        fail(WorkflowText::tr("an exhibit needs a reference"));
    Transaction transaction(target);
    const InvestigationId id = findOrAddInvestigation(transaction, investigation);
    if (exhibit.id != 0)
        requireExhibit(target, id, exhibit.id);
    if (const RecordId other = findExhibit(target, id, reference).id; other != 0 && other != exhibit.id)
        fail(WorkflowText::tr("the investigation has an exhibit \"%1\" already").arg(reference));
    storeExhibit(transaction, id, exhibit);
    transaction.commit();
    return exhibit.id;
}

void discardExhibit(Case& target, const QString& investigation, RecordId exhibit) {
    Transaction transaction(target);
    const InvestigationId id = findOrAddInvestigation(transaction, investigation);
    requireExhibit(target, id, exhibit);
    for (const Mark& mark : loadInvestigation(target, id).marks)
        if (mark.exhibit == exhibit)
            fail(WorkflowText::tr("mark %1 is on that exhibit; give it another first")
                     .arg(mark.sample.reference));
    eraseExhibit(transaction, exhibit);
    transaction.commit();
}

RecordId findOrAddExhibit(Transaction& transaction, InvestigationId investigation, const QString& reference) {
    Exhibit exhibit = findExhibit(transaction.target(), investigation, reference);
    if (exhibit.id == 0 && !exhibit.particulars.reference.isEmpty())
        storeExhibit(transaction, investigation, exhibit);
    return exhibit.id;
}

void setMarkParticulars(Case& target, SampleId id, const QString& exhibit, const Particulars& particulars) {
    Transaction transaction(target);
    const Mark mark = withheldFrom(operatorName(), loadMark(target, id));
    if (mark.withheld)
        fail(at(mark.sample.reference,
                WorkflowText::tr("its particulars cannot be changed during blind verification")));
    storeMarkParticulars(transaction, mark.sample,
                         findOrAddExhibit(transaction, mark.sample.investigation, exhibit),
                         trimmed(particulars));
    transaction.commit();
}

void setNamedPerson(Case& target, const QString& investigation, const QString& reference,
                    std::optional<PersonRole> role) {
    Transaction transaction(target);
    const InvestigationId id = findOrAddInvestigation(transaction, investigation);
    const Subject subject = requireSubject(target, reference);
    requireComparable(subject, id);
    if (!role && subject.eliminationIn)
        fail(WorkflowText::tr(
                 "%1 is for elimination in this investigation alone, and stays named until removed "
                 "from the case")
                 .arg(subject.reference));
    for (const Subject& alias : mergedSubjects(target, subject.id))
        storeNamedPerson(transaction, id, alias, std::nullopt);
    storeNamedPerson(transaction, id, subject, role);
    transaction.commit();
}

void requireComparable(const Subject& subject, InvestigationId investigation) {
    if (subject.eliminationIn && subject.eliminationIn != investigation)
        fail(WorkflowText::tr("%1 is for elimination in another investigation, and is compared only there")
                 .arg(subject.reference));
}

QString exhibitReference(const InvestigationFile& file, const Mark& mark) {
    const auto exhibit = std::ranges::find(file.exhibits, mark.exhibit, &Exhibit::id);
    return exhibit != file.exhibits.end() ? exhibit->particulars.reference : QString();
}

} // namespace whorl
