#include "engine/workflows/internal/file_details.h"

#include "engine/storage/erasure.h"
#include "engine/workflows/internal/print_file.h"

#include <set>

namespace whorl {
namespace {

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

} // namespace

FileDetails detailsInFileOf(const Case& source, const Sample& sample) try {
    if (sample.card)
        return {};
    const Bytes original = readOriginal(source, sample.original);
    const PrintFile file(original, sourceOf(sample));
    return {file.details(), file.missingFingers()};
} catch (const Error&) {
    return {}; // a damaged original must still be removable
}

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

} // namespace whorl
