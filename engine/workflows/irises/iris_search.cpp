#include "engine/workflows/irises/iris_search.h"

#include "engine/workflows/internal/pipeline.h"
#include "engine/workflows/internal/text.h"
#include "engine/workflows/irises/iris_probe.h"

#include <numeric>
#include <set>

namespace whorl {

IrisSearch::IrisSearch(const IrisGallery& gallery, const PrintScope& scope,
                       std::span<const RankedPrint> prints, const Job& job)
    : gallery_(gallery),
      scope_(scope),
      prints_(prints),
      job_(job),
      gallerySize_(gallery.select(scope.eliminationIn, Position::Iris).entries.size()) {}

const IrisGallery::Selection& IrisSearch::selection(std::size_t print) const {
    return gallery_.select(scope_.eliminationIn, prints_[print].position);
}

std::vector<std::size_t> IrisSearch::nearInColour(std::size_t print) const {
    const IrisGallery::Selection& eligible = selection(print);
    const std::optional<IrisColour>& colour = prints_[print].iris->colour;
    if (scope_.options.colourNeighbours == 0 || !colour)
        return eligible.entries;
    // A grey iris may be of any colour.
    std::vector<std::size_t> entries = eligible.grey;
    for (const std::size_t place : eligible.colours->nearest(*colour, scope_.options.colourNeighbours))
        entries.push_back(eligible.coloured[place]);
    std::ranges::sort(entries);
    return entries;
}

bool IrisSearch::usesReferences() const {
    const SearchOptions& options = scope_.options;
    return !options.elimination && options.index != u"none" &&
           (options.penetration || indexMethodOf(options.index.toStdString()) == IndexMethod::ReferenceCodes);
}

void IrisSearch::keepNearByReferences(std::size_t print, std::vector<std::size_t>& entries) {
    const std::optional<double>& penetration = scope_.options.penetration;
    const auto irises =
        std::ranges::count_if(prints_, [](const RankedPrint& one) { return one.iris != nullptr; });
    const std::size_t count =
        penetration ? countWithin(*penetration, gallerySize_) / irises : (entries.size() + 1) / 2;
    const IrisReferences& references = gallery_.references(job_);
    const Bytes code = references.codeOf(prints_[print].iris->asKnown);
    const int length = references.coder().length();
    std::vector<Affinity> affinities;
    affinities.reserve(entries.size());
    for (const std::size_t entry : entries)
        affinities.push_back(length - references.coder().distance(code, references.codeOfEntry(entry)));
    std::vector<std::size_t> kept = greatestAffinities(affinities, count);
    radius_ = radius_.value_or(0);
    for (std::size_t& place : kept) {
        radius_ = std::max(*radius_, length - affinities[place]);
        place = entries[place];
    }
    entries = std::move(kept);
}

std::vector<PrintHit> IrisSearch::compareAmong(std::size_t print, std::span<const std::size_t> entries,
                                               std::size_t top) const {
    static const IrisTexture noTexture;
    const IrisProbe& probe = *prints_[print].iris;
    const bool byCode = probe.method == IrisMethod::Code;
    const auto textureAt = [&](std::size_t entry) {
        return byCode ? &noTexture : gallery_.texture(entry, probe.method, scope_.source, scope_.caseLock);
    };
    std::vector<double> scores(entries.size());
    const std::size_t perTask = byCode ? 512 : 1;
    std::atomic<std::int64_t> done = 0;
    runTogether((entries.size() + perTask - 1) / perTask, [&](std::size_t task) {
        job_.throwIfCancelled();
        for (std::size_t place = task * perTask; place < std::min(entries.size(), (task + 1) * perTask);
             ++place) {
            const IrisTexture* texture = textureAt(entries[place]);
            scores[place] = texture ? probe.score(gallery_.code(entries[place]), *texture) : -1;
        }
        if (!byCode)
            job_.report(++done, std::ssize(entries));
    });

    // A heap, since only the first few are wanted. Ties go to the earlier sample.
    std::vector<std::size_t> order(entries.size());
    std::iota(order.begin(), order.end(), 0);
    const auto worse = [&](std::size_t a, std::size_t b) {
        return std::pair(scores[a], b) < std::pair(scores[b], a);
    };
    std::ranges::make_heap(order, worse);
    std::vector<PrintHit> hits;
    std::set<SubjectId> listed;
    for (; !order.empty() && hits.size() < top && scores[order.front()] >= 0; order.pop_back()) {
        const std::size_t entry = entries[order.front()];
        std::ranges::pop_heap(order, worse);
        const KnownIris& known = gallery_.entry(entry);
        if (!listed.insert(known.subject).second)
            continue;
        PrintMatch match = probe.matchOf(gallery_.code(entry), *textureAt(entry), gallery_.outline(entry));
        match.queryPrint = static_cast<int>(print);
        match.sample = known.sample;
        match.position = known.position;
        hits.push_back({known.subject, std::move(match)});
    }
    return hits;
}

std::vector<PrintHit> IrisSearch::search(std::size_t print, std::size_t top) {
    std::vector<std::size_t> entries = nearInColour(print);
    if (usesReferences())
        keepNearByReferences(print, entries);
    std::vector<std::size_t> both;
    std::ranges::set_union(compared_, entries, std::back_inserter(both));
    compared_ = std::move(both);
    return compareAmong(print, entries, top);
}

std::optional<PrintHit> IrisSearch::against(std::size_t print, SubjectId subject) const {
    std::vector<std::size_t> entries = gallery_.entriesOf(subject);
    const std::vector<std::size_t>& eligible = selection(print).entries;
    std::erase_if(entries, [&](std::size_t entry) { return !std::ranges::binary_search(eligible, entry); });
    std::vector<PrintHit> hits = compareAmong(print, entries, 1);
    if (hits.empty())
        return std::nullopt;
    hits.front().comparisons = entries.size();
    return std::move(hits.front());
}

CodeDistances IrisSearch::codeDistances(std::size_t print) const {
    const IrisReferences& references = gallery_.references(job_);
    const Bytes code = references.codeOf(prints_[print].iris->asKnown);
    CodeDistances distances;
    for (const std::size_t entry : nearInColour(print))
        keepNearer(distances, gallery_.entry(entry).subject, references.squaredDistance(code, entry));
    return distances;
}

std::size_t IrisSearch::comparisons() const {
    std::size_t count = 0;
    for (std::size_t print = 0; print < prints_.size(); ++print)
        count += prints_[print].iris ? selection(print).entries.size() : 0;
    return count;
}

void IrisSearch::describe(SavedSearch& search, QStringList& warnings) const {
    search.gallerySize += static_cast<std::int64_t>(gallerySize_);
    search.compared += std::ssize(compared_);
    if (radius_ && search.retrieval.index == u"none")
        search.retrieval = {QString::fromLatin1(indexKey(IndexMethod::ReferenceCodes).data()), radius_};

    for (std::size_t print = 0; print < prints_.size(); ++print) {
        if (!prints_[print].iris)
            continue;
        const auto warn = [&](const QString& text) {
            warnings.append(at(search.prints[print].fileName, text));
        };
        const bool byColour = scope_.options.colourNeighbours > 0;
        if (byColour && !prints_[print].iris->colour)
            warn(WorkflowText::tr(
                "it is a grey or near-infrared image and has no colour to narrow the search by, "
                "so that step was skipped"));
        else if (byColour && !selection(print).grey.empty())
            warn(WorkflowText::tr("enrolled irises that are grey, and that colour could not rule out: %1")
                     .arg(selection(print).grey.size()));
        if (indexMethodOf(scope_.options.index.toStdString()) == IndexMethod::Hashing)
            warn(radius_
                     ? WorkflowText::tr("hashing is for fingerprints, so reference codes chose the irises")
                     : WorkflowText::tr("hashing is for fingerprints, so no index chose the irises"));
    }
}

} // namespace whorl
