#include "engine/workflows/cards/ownership.h"

#include "engine/storage/cards/ownership.h"
#include "engine/workflows/cards/likeness.h"
#include "engine/workflows/internal/file_details.h"
#include "engine/workflows/internal/text.h"

namespace whorl {
namespace {

int handOver(Transaction& transaction, const std::vector<Sample>& samples, const Subject& from,
             const Subject& to, bool samePerson) {
    const Case& target = transaction.target();
    if (from.id == to.id)
        fail(at(target.path(), WorkflowText::tr("the prints belong to \"%1\" already").arg(to.reference)));
    if (from.eliminationIn != to.eliminationIn || from.generated != to.generated)
        fail(at(target.path(),
                WorkflowText::tr("\"%1\" and \"%2\" must both be on file, both for elimination in "
                                 "one investigation, or both generated")
                    .arg(from.reference, to.reference)));
    if (likenessTo(target, to.id, samples) == Likeness::Different) {
        if (!samePerson)
            throw MismatchError(at(target.path(), WorkflowText::tr("%1, or say that it is the same person "
                                                                   "(--same-person)")
                                                      .arg(mismatchWith(to.reference))));
        auditOverrule(transaction, to, {"mismatch"});
    }
    for (const Sample& sample : samples)
        reassignSample(transaction, sample, to.id);
    return static_cast<int>(std::ranges::count(samples, 0, &Sample::slap));
}

} // namespace

int moveSample(Case& target, SampleId sample, const QString& subject, bool samePerson) {
    Transaction transaction(target);
    const Sample chosen = requireSample(target, sample);
    if (chosen.role != SampleRole::Known)
        fail(at(target.path(), WorkflowText::tr("sample %1 is not a subject's print").arg(sample)));
    if (subject.trimmed().isEmpty())
        fail(WorkflowText::tr("give the ID of the subject to move it to"));
    const Subject from = *findSubject(target, chosen.subject);
    std::optional<Subject> to = findSubject(target, subject.trimmed());
    if (!to)
        to = findSubject(target, addSubject(transaction, {.reference = subject.trimmed(),
                                                          .eliminationIn = from.eliminationIn,
                                                          .generated = from.generated}));
    std::vector<Sample> samples = samplesOfOriginal(target, chosen.original);
    std::erase_if(samples, [&](const Sample& other) { return other.subject != from.id; });
    FileDetails brought = detailsInFileOf(target, chosen);
    const int count = handOver(transaction, samples, from, *to, samePerson);

    withdrawDetails(transaction, from.id, brought);
    FileDetails joined{subjectDetails(target, to->id), missingFingers(target, to->id)};
    joined.details.merge(brought.details);
    joined.fingers.merge(brought.fingers);
    amendSubject(transaction, to->id, joined.details, joined.fingers);
    transaction.commit();
    return count;
}

int mergeSubjects(Case& target, const QString& merged, const QString& survivor, bool samePerson) {
    Transaction transaction(target);
    const Subject from = requireSubject(target, merged.trimmed()),
                  to = requireSubject(target, survivor.trimmed());
    const int count = handOver(transaction, samplesOfSubject(target, from.id), from, to, samePerson);

    SubjectDetails details = subjectDetails(target, to.id);
    for (const auto& [name, value] : subjectDetails(target, from.id))
        if (details.emplace(name, value).first->second != value)
            details.emplace(QStringLiteral("%1 (%2)").arg(name, from.reference), value);
    MissingFingers fingers = missingFingers(target, to.id);
    fingers.merge(missingFingers(target, from.id));
    amendSubject(transaction, to.id, details, fingers);
    setSubjectDetails(transaction, from.id, {});
    setMissingFingers(transaction, from.id, {});
    markMerged(transaction, from, to);
    transaction.commit();
    return count;
}

} // namespace whorl
