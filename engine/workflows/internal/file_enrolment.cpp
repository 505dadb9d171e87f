#include "engine/workflows/internal/file_enrolment.h"

#include "engine/formats/manifest/position_names.h"
#include "engine/storage/investigations.h"
#include "engine/workflows/cards/cut_prints.h"
#include "engine/workflows/cards/likeness.h"
#include "engine/workflows/internal/text.h"

namespace whorl {
namespace {

/// Why a print that the subject has is not the one asked for now; empty if it is.
QString repeatConflict(const Sample& enrolled, const Sample& wanted, const PrintSource& source) {
    if (wanted.position != Position::Unknown && wanted.position != enrolled.position)
        return WorkflowText::tr(
                   "already enrolled for this subject as \"%1\"; to change that, remove sample %2 first")
            .arg(positionName(enrolled.position), QString::number(enrolled.id));
    if (source.ppi && enrolled.ppi > 0 && *source.ppi != enrolled.ppi)
        return WorkflowText::tr(
                   "already enrolled for this subject at %1 ppi; to change that, remove sample %2 first")
            .arg(enrolled.ppi)
            .arg(enrolled.id);
    return {};
}

/// Adds the file's details. Those that the subject has stay, since the file may be another person's.
QStringList adoptDetails(Transaction& transaction, SubjectId subject, const PreparedFile& file) {
    SubjectDetails details = subjectDetails(transaction.target(), subject);
    QStringList differing;
    for (const auto& [name, value] : file.details)
        if (!value.isEmpty() && details.emplace(name, value).first->second != value)
            differing.append(name);
    amendSubject(transaction, subject, details, file.missingFingers);
    if (differing.isEmpty())
        return {};
    return {at(file.source.path,
               WorkflowText::tr("its details differ from the subject's in %1, and were not taken; "
                                "check that it is the same person")
                   .arg(differing.join(u", ")))};
}

EnrolOutcome heldAsMismatch(const QString& path, const QString& subject, Likeness likeness) {
    const QString cause =
        likeness == Likeness::Different
            ? mismatchWith(subject)
            : WorkflowText::tr("other prints given for subject \"%1\" are clearly not theirs; check the ID")
                  .arg(subject);
    return {.held = true,
            .problems = {at(
                path,
                WorkflowText::tr("held: %1, or say that it is the same person (--same-person)").arg(cause))}};
}

} // namespace

std::vector<Sample> knownSamplesOf(const Case& source, const Sha256& hash) {
    const auto original = findOriginal(source, hash);
    std::vector<Sample> samples = original ? samplesOfOriginal(source, *original) : std::vector<Sample>();
    std::erase_if(samples, [](const Sample& sample) { return sample.role != SampleRole::Known; });
    return samples;
}

QString standingConflict(const Case& source, const Subject& subject, const EnrolOptions& options) {
    if (options.elimination && !subject.eliminationIn)
        return WorkflowText::tr(
                   "subject \"%1\" is on file, and cannot take elimination prints; use another ID")
            .arg(subject.reference);
    if (subject.eliminationIn &&
        (!options.elimination || subject.eliminationIn != findInvestigation(source, options.investigation)))
        return WorkflowText::tr("subject \"%1\" is for elimination only; enrol the print as that, in their "
                                "investigation, or use another ID")
            .arg(subject.reference);
    return {};
}

SubjectId addSubjectAs(Transaction& transaction, const QString& reference, const EnrolOptions& options) {
    Subject added{.reference = reference};
    if (options.elimination)
        added.eliminationIn = findOrAddInvestigation(transaction, options.investigation);
    return addSubject(transaction, added);
}

std::vector<const PreparedPrint*> usablePrints(const PreparedFile& file) {
    std::vector<const PreparedPrint*> prints;
    for (const PreparedPrint& print : file.prints)
        if (print.problem.isEmpty())
            prints.push_back(&print);
    return prints;
}

EnrolOutcome enrolPreparedFile(Transaction& transaction, const EnrolItem& item, const PreparedFile& file,
                               ByteView original, const EnrolOptions& options, bool doubted) {
    const QString subject = item.subject.trimmed();
    const QString& path = file.source.path;
    if (!file.problem.isEmpty())
        return {.problems = {file.problem}};
    if (subject.isEmpty())
        return {.problems = {at(path, WorkflowText::tr("it has no subject; give an ID"))}};
    const std::optional<Subject> existing = findSubject(transaction.target(), subject);
    if (const QString conflict =
            existing ? standingConflict(transaction.target(), *existing, options) : QString();
        !conflict.isEmpty())
        return {.problems = {at(path, conflict)}};

    EnrolOutcome outcome;
    SubjectId subjectId = existing ? existing->id : 0;
    const std::vector<Sample> enrolled = knownSamplesOf(transaction.target(), file.sha256);
    const auto other =
        std::ranges::find_if(enrolled, [&](const Sample& one) { return one.subject != subjectId; });
    // The same print under two IDs is one person twice. Two parts under two IDs would be two people.
    if (other != enrolled.end() &&
        std::ranges::count(file.prints, other->part,
                           [](const PreparedPrint& print) { return print.sample.part; }) == 0)
        return {.problems = {
                    at(path, WorkflowText::tr("another print in it belongs to subject \"%1\", and a stored "
                                              "file never holds two people; split the file")
                                 .arg(other->reference))}};

    const bool isNew = existing && std::ranges::count(enrolled, subjectId, &Sample::subject) == 0;
    const std::vector<const PreparedPrint*> usable = usablePrints(file);
    const Likeness likeness = isNew ? likenessTo(transaction.target(), subjectId, usable) : Likeness::Same;
    const bool mismatch =
        likeness == Likeness::Different || (likeness == Likeness::Unknown && doubted && !usable.empty());
    if (mismatch && !item.samePerson)
        return heldAsMismatch(path, existing->reference, likeness);
    if (mismatch)
        auditOverrule(transaction, *existing, {"mismatch"});

    for (const PreparedPrint& print : file.prints) {
        const auto repeat = std::ranges::find_if(enrolled, [&](const Sample& one) {
            return one.subject == subjectId && one.slap == 0 && one.part == print.sample.part;
        });
        if (repeat != enrolled.end()) {
            if (const QString conflict = repeatConflict(*repeat, print.sample, file.source);
                !conflict.isEmpty())
                outcome.problems.append(at(path, conflict));
            else
                ++outcome.alreadyEnrolled;
        } else if (!print.problem.isEmpty()) {
            outcome.problems.append(print.problem);
        } else {
            if (subjectId == 0)
                subjectId = addSubjectAs(transaction, subject, options);
            outcome.added.push_back(storePrint(transaction, print, subjectId, original));
            outcome.warnings.append(print.warnings);
        }
    }
    if (outcome.added.empty())
        return outcome;
    outcome.warnings.append(file.warnings);
    outcome.warnings.append(adoptDetails(transaction, subjectId, file));
    if (other != enrolled.end())
        outcome.warnings.append(at(
            path, WorkflowText::tr("the same file is enrolled as subject \"%1\" too").arg(other->reference)));
    return outcome;
}

std::vector<Sample> samplesFromFile(const Case& source, const QString& subject, const Sha256& hash) {
    std::vector<Sample> samples = knownSamplesOf(source, hash);
    std::erase_if(samples, [&](const Sample& sample) { return sample.reference != subject; });
    return samples;
}

} // namespace whorl
