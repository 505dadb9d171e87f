#include "engine/workflows/removal.h"

#include "engine/formats/io/failure.h"
#include "engine/storage/erasure.h"
#include "engine/storage/subjects.h"
#include "engine/workflows/internal/text.h"

#include <set>

namespace whorl {
namespace {

/// Erases the samples, and the kept queries that would otherwise be all that holds their originals.
Removal eraseSamples(Transaction& transaction, const std::vector<Sample>& samples) {
    Removal removal{.samples = static_cast<int>(samples.size())};
    std::set<OriginalId> knownOriginals;
    std::set<OriginalId> originals;
    for (const Sample& sample : samples) {
        eraseSample(transaction, sample);
        originals.insert(sample.original);
        if (sample.role != SampleRole::Query)
            knownOriginals.insert(sample.original);
    }
    for (const OriginalId original : originals) {
        const std::vector<Sample> others = samplesOfOriginal(transaction.target(), original);
        const auto holder = std::ranges::find_if(others, [&](const Sample& other) {
            return other.role != SampleRole::Query || !knownOriginals.contains(original);
        });
        if (holder != others.end())
            removal.warnings.append(
                WorkflowText::tr("the file %1 stays in the case, as sample %2 comes from it too")
                    .arg(holder->fileName, QString::number(holder->id)));
        else
            for (const Sample& query : others)
                eraseSample(transaction, query);
    }
    return removal;
}

void finishRemoval(Case& target, Removal& removal) {
    try {
        scrubFreeSpace(target);
    } catch (const Error& error) {
        removal.warnings.append(WorkflowText::tr("removed, but fragments may stay in the file until the next "
                                                 "removal, as it could not be rewritten: %1")
                                    .arg(messageOf(error)));
    }
    for (const QString& backup : target.backups())
        removal.warnings.append(
            WorkflowText::tr("the backup %1 may still hold what was removed").arg(backup));
}

} // namespace

Removal removeSample(Case& target, SampleId sample) {
    Transaction transaction(target);
    Removal removal = eraseSamples(transaction, {requireSample(target, sample)});
    transaction.commit();
    finishRemoval(target, removal);
    return removal;
}

Removal removeSubject(Case& target, SubjectId subject) {
    Transaction transaction(target);
    if (!findSubject(target, subject))
        fail(at(target.path(), WorkflowText::tr("that subject has been removed already")));
    Removal removal = eraseSamples(transaction, samplesOfSubject(target, subject));
    eraseSubject(transaction, subject);
    transaction.commit();
    finishRemoval(target, removal);
    return removal;
}

} // namespace whorl
