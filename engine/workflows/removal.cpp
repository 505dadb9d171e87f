#include "engine/workflows/removal.h"

#include "engine/formats/io/failure.h"
#include "engine/storage/erasure.h"
#include "engine/storage/subjects.h"
#include "engine/workflows/evidence/remaining_copies.h"
#include "engine/workflows/internal/print_file.h"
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

struct FileDetails {
    SubjectDetails details;
    MissingFingers fingers;
};

FileDetails detailsInFileOf(const Case& source, const Sample& sample) try {
    const Bytes original = readOriginal(source, sample.original);
    const PrintFile file(original, sourceOf(sample));
    return {file.details(), file.missingFingers()};
} catch (const Error&) {
    return {}; // a damaged original must still be removable
}

/// Takes out what `removed` brought, or puts in its place what `remaining` says. Returns whether it changed
/// any.
template <class Entries>
bool withdrawEntries(Entries& entries, const Entries& removed, const Entries& remaining) {
    const Entries before = entries;
    for (const auto& [key, value] : removed)
        if (const auto entry = entries.find(key); entry != entries.end() && entry->second == value)
            entry->second = remaining.contains(key) ? remaining.at(key) : QString();
    return entries != before;
}

/// A card enrolled under the wrong person must not leave its name behind, to be exported with their prints.
bool withdrawDetails(Transaction& transaction, SubjectId subject, const FileDetails& removed) {
    if (removed.details.empty() && removed.fingers.empty())
        return false;
    const Case& source = transaction.target();
    FileDetails remaining;
    std::set<OriginalId> seen;
    for (const Sample& sample : samplesOfSubject(source, subject))
        if (seen.insert(sample.original).second) {
            FileDetails file = detailsInFileOf(source, sample);
            remaining.details.merge(file.details);
            remaining.fingers.merge(file.fingers);
        }
    FileDetails kept{subjectDetails(source, subject), missingFingers(source, subject)};
    const bool detailsChanged = withdrawEntries(kept.details, removed.details, remaining.details);
    if (!withdrawEntries(kept.fingers, removed.fingers, remaining.fingers) && !detailsChanged)
        return false;
    eraseDetailsBut(transaction, subject, kept.details, kept.fingers);
    return true;
}

void finishRemoval(Case& target, const QStringList& elsewhere, Removal& removal) {
    try {
        scrubFreeSpace(target);
    } catch (const Error& error) {
        removal.warnings.append(
            WorkflowText::tr("removed, but fragments may stay in the file until it is next opened in the "
                             "window or updated, as it could not be rewritten: %1")
                .arg(messageOf(error)));
    }
    removal.warnings = elsewhere + removal.warnings;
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
    Removal removal = eraseSamples(transaction, samples);
    eraseSubject(transaction, subject);
    removal.warnings.append(queriesLeftBehind(target, subject));
    transaction.commit();
    finishRemoval(target, elsewhere, removal);
    return removal;
}

void finishInterruptedRemoval(Case& target) {
    if (!target.readOnly() && needsScrubbing(target))
        scrubFreeSpace(target);
}

} // namespace whorl
