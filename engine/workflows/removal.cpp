#include "engine/workflows/removal.h"

#include "engine/formats/io/failure.h"
#include "engine/storage/cancellation.h"
#include "engine/storage/erasure.h"
#include "engine/storage/subjects.h"
#include "engine/workflows/cards/page_cache.h"
#include "engine/workflows/evidence/remaining_copies.h"
#include "engine/workflows/indexing/indexes.h"
#include "engine/workflows/internal/file_details.h"
#include "engine/workflows/internal/text.h"

#include <set>

namespace whorl {
namespace {

/// Erases the samples, and the kept queries that would otherwise be all that holds their originals.
Removal eraseSamples(Transaction& transaction, const std::vector<Sample>& samples) {
    Removal removal{
        .samples = static_cast<int>(samples.size() == 1 ? 1 : std::ranges::count(samples, 0, &Sample::slap))};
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

/// The removal stands whatever happens here, so its warnings must still reach the user.
void finishRemoval(Case& target, const QStringList& elsewhere, Removal& removal) {
    removal.warnings = elsewhere + removal.warnings;
    forgetCachedPages();
    const auto warnOfFragments = [&](const QString& cause) {
        removal.warnings.append(
            WorkflowText::tr("removed, but fragments may stay in the file until it is next opened in the "
                             "window or updated, as it could not be rewritten: %1")
                .arg(cause));
    };
    try {
        scrubFreeSpace(target);
    } catch (const Error& error) {
        warnOfFragments(messageOf(error));
    } catch (const Cancelled&) {
        warnOfFragments(WorkflowText::tr("it was cancelled"));
    }
    // Failing this, the next search does it.
    try {
        updateIndexes(target, scopedJob());
    } catch (const Error& error) {
        removal.warnings.append(messageOf(error));
    } catch (const Cancelled&) {
        return;
    }
}

} // namespace

Removal removeSample(Case& target, SampleId sample) {
    Transaction transaction(target);
    const Sample removed = requireSample(target, sample);
    const FileDetails brought =
        removed.role == SampleRole::Known ? detailsInFileOf(target, removed) : FileDetails();
    const QStringList elsewhere = copiesElsewhere(target, 0, {removed});
    Removal removal = eraseSamples(transaction, {removed});
    if (withdrawDetails(transaction, removed.subject, brought))
        removal.warnings.append(
            WorkflowText::tr("the details that came with %1 were removed from the subject too")
                .arg(removed.fileName));
    scopedJob().throwIfCancelled();
    transaction.commit();
    finishRemoval(target, elsewhere, removal);
    return removal;
}

Removal removeSubject(Case& target, SubjectId subject) {
    Transaction transaction(target);
    if (!findSubject(target, subject))
        fail(at(target.path(), WorkflowText::tr("that subject has been removed already")));
    const std::vector<Sample> samples = samplesOfSubject(target, subject);
    const QStringList elsewhere = copiesElsewhere(target, subject, samples);
    const SubjectTraces traces(target, subject);
    Removal removal = eraseSamples(transaction, samples);
    eraseSubject(transaction, subject);
    removal.warnings.append(traces.leftIn(target));
    scopedJob().throwIfCancelled();
    transaction.commit();
    finishRemoval(target, elsewhere, removal);
    return removal;
}

void finishInterruptedRemoval(Case& target) {
    if (!target.readOnly() && needsScrubbing(target))
        scrubFreeSpace(target);
}

} // namespace whorl
