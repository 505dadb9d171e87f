#include "engine/workflows/indexing/print_search.h"

#include "engine/formats/io/failure.h"
#include "engine/matching/gallery_search.h"
#include "engine/workflows/internal/pipeline.h"

namespace whorl {
namespace {

/// The case's prints by their sample numbers.
class CaseScreenings : public ScreeningSource {
public:
    CaseScreenings(const PrintScope& scope, bool keep) : scope_(scope), keep_(keep) {}

    std::int64_t group(std::size_t entry) const override {
        return scope_.gallery.find(static_cast<SampleId>(entry))->subject;
    }

    void visit(std::span<const std::size_t> entries, const Visitor& visitor) const override {
        std::unique_lock lock(scope_.caseLock);
        const auto records = scope_.gallery.screenings(scope_.source, entries, keep_);
        lock.unlock();
        for (std::size_t i = 0; i < records.size(); ++i)
            if (records[i].bytes)
                visitor(i, {records[i].bytes.get(), records[i].size});
    }

private:
    const PrintScope& scope_;
    bool keep_;
};

/// How many of `eligible` prints an index passes on when the user names no share.
std::size_t usualRetrieval(IndexMethod method, std::size_t eligible, bool mark) {
    // For a small gallery the papers' shares would save nothing, but they are what was asked for.
    if (const std::size_t oneIn = method == IndexMethod::Hashing ? 10 : 2; method != IndexMethod::Cells)
        return (eligible + oneIn - 1) / oneIn;
    if (eligible <= quicklyScreened)
        return eligible;
    return mark ? std::max(quicklyScreened, eligible / 20) : std::max<std::size_t>(2000, eligible / 500);
}

} // namespace

PrintSearch::PrintSearch(const PrintScope& scope, std::span<const RankedPrint> prints, const Job& job)
    : scope_(scope), prints_(prints), job_(job), wanted_(prints.size()), eligible_(prints.size()) {
    const CaseGallery::PositionCounts counts = scope.gallery.counts(scope.eliminationIn);
    for (std::size_t code = 0; code < counts.size(); ++code) {
        gallerySize_ += counts[code];
        for (std::size_t print = 0; print < prints.size(); ++print)
            if (mayShowSameFinger(prints[print].position, static_cast<Position>(code))) {
                wanted_[print] |= 1U << code;
                eligible_[print] += counts[code];
            }
    }
}

std::vector<std::size_t> PrintSearch::retrieve(std::size_t print, const PrintProbe& probe) {
    const SearchOptions& options = scope_.options;
    const std::optional<IndexMethod> method = indexMethodOf(options.index.toStdString());
    if (!method || options.elimination)
        return everyEligible(print);

    std::size_t count = std::max(usualRetrieval(*method, eligible_[print], probe.mark),
                                 method == IndexMethod::Cells ? std::size_t{30} * options.top : 0);
    if (options.penetration) {
        // Shared among the probes, so that all together stay within it.
        std::size_t probes = 0;
        for (const RankedPrint& one : prints_)
            probes += one.probes.size();
        count = countWithin(*options.penetration, gallerySize_) / probes;
    }
    if (method == IndexMethod::Cells && count >= eligible_[print])
        return everyEligible(print);
    used_ = method;
    return retrieveByIndex(print, probe, std::min(count, eligible_[print]));
}

std::vector<std::size_t> PrintSearch::everyEligible(std::size_t print) const {
    std::vector<std::size_t> samples;
    samples.reserve(eligible_[print]);
    for (const GalleryBlock& block : scope_.gallery.blocks())
        for (const RollEntry& entry : block.roll)
            if (isEligible(entry, print))
                samples.push_back(entry.sample);
    return samples;
}

std::vector<std::size_t> PrintSearch::retrieveByIndex(std::size_t print, const PrintProbe& probe,
                                                      std::size_t count) {
    const std::span<const GalleryBlock> blocks = scope_.gallery.blocks();
    const CaseIndex& index = *scope_.gallery.index();
    const auto query = index.rules->prepare({probe.probe.query(), probe.pores});
    // One more than the affinity, so that a place with no eligible print comes last.
    std::vector<Affinity> raised(blocks.size() * samplesPerBlock);
    runTogether(blocks.size(), [&](std::size_t number) {
        job_.throwIfCancelled();
        const GalleryBlock& block = blocks[number];
        const std::vector<ByteView>& codes = block.codes.at(index.settings.method).codes;
        naming(scope_.source.path(), [&] {
            for (std::size_t entry = 0; entry < codes.size(); ++entry)
                if (isEligible(block.roll[entry], print))
                    raised[number * samplesPerBlock + entry] =
                        1 + (codes[entry].empty() ? 0 : query->affinity(codes[entry]));
        });
    });

    const bool codes = index.settings.method == IndexMethod::ReferenceCodes;
    const auto distance = [&](Affinity value) { return codeDistance(index.settings, value - 1); };
    if (codes && index.settings.radius && !scope_.options.penetration)
        count = std::ranges::count_if(
            raised, [&](Affinity value) { return value > 0 && distance(value) <= *index.settings.radius; });
    std::vector<std::size_t> retrieved = greatestAffinities(raised, count);
    for (std::size_t& place : retrieved) {
        if (codes)
            radius_ = std::max(radius_.value_or(0), distance(raised[place]));
        place = blocks[place / samplesPerBlock].roll.at(place % samplesPerBlock).sample;
    }
    return retrieved;
}

std::vector<PrintHit> PrintSearch::compareAmong(std::size_t print, const PrintProbe& probe,
                                                std::span<const std::size_t> samples, int top) const {
    const DetailLoader loadDetail = [this](std::size_t sample) {
        const std::lock_guard lock(scope_.caseLock);
        return scope_.gallery.detail(scope_.source, static_cast<SampleId>(sample));
    };
    // Only a search of everything comes back to the same prints.
    const bool everything = samples.size() == eligible_[print];
    const CaseScreenings screenings(scope_, everything);
    // After an index, full comparisons would be half of the time. A large query is slow to compare, and its
    // mate is seldom far down the screening.
    const std::size_t shortlist =
        everything ? usualShortlist
                   : std::clamp<std::size_t>(4000 / (probe.minutiae.size() + 1), 60, usualShortlist);
    std::vector<PrintHit> hits;
    for (const GalleryHit& hit :
         searchGallery(probe.probe, screenings, samples, top, loadDetail, job_, shortlist))
        if (const std::optional<Bytes> detail = loadDetail(hit.entry)) {
            const RollEntry& entry = *scope_.gallery.find(static_cast<SampleId>(hit.entry));
            PrintMatch& match =
                hits.emplace_back(PrintHit{entry.subject, probe.matchOf(hit.comparison, *detail)}).match;
            match.queryPrint = static_cast<int>(print);
            match.sample = entry.sample;
            match.position = entry.position;
        }
    return hits;
}

std::vector<PrintHit> PrintSearch::search(std::size_t print) {
    std::map<SubjectId, PrintHit> best;
    for (const PrintProbe& probe : prints_[print].probes) {
        const std::vector<std::size_t> samples = retrieve(print, probe);
        for (PrintHit& hit : compareAmong(print, probe, samples, scope_.options.top))
            if (const auto held = best.find(hit.subject);
                held == best.end() || hit.match.score > held->second.match.score)
                best[hit.subject] = std::move(hit);
        std::vector<std::size_t> both;
        std::ranges::set_union(compared_, samples, std::back_inserter(both));
        compared_ = std::move(both);
    }
    std::vector<PrintHit> hits;
    hits.reserve(best.size());
    for (auto& [subject, hit] : best)
        hits.push_back(std::move(hit));
    std::ranges::stable_sort(hits, std::greater(), [](const PrintHit& hit) { return hit.match.score; });
    hits.resize(std::min<std::size_t>(hits.size(), scope_.options.top));
    return hits;
}

std::optional<PrintHit> PrintSearch::against(std::size_t print, SubjectId subject) const {
    std::vector<std::size_t> samples;
    {
        const std::lock_guard lock(scope_.caseLock);
        for (const SampleId sample : sampleIdsOfSubject(scope_.source, subject))
            if (const RollEntry* entry = scope_.gallery.find(sample);
                entry && entry->subject == subject && isEligible(*entry, print))
                samples.push_back(sample);
    }
    std::optional<PrintHit> best;
    for (const PrintProbe& probe : prints_[print].probes)
        for (PrintHit& hit : compareAmong(print, probe, samples, 1))
            if (!best || hit.match.score > best->match.score)
                best = std::move(hit);
    if (best)
        best->comparisons = samples.size() * prints_[print].probes.size();
    return best;
}

CodeDistances PrintSearch::codeDistances(std::size_t print) const {
    CodeDistances distances;
    for (const PrintProbe& probe : prints_[print].probes) {
        const auto query = scope_.gallery.index()->rules->prepare({probe.probe.query()});
        for (const GalleryBlock& block : scope_.gallery.blocks()) {
            job_.throwIfCancelled();
            const std::vector<ByteView>& codes = block.codes.at(IndexMethod::ReferenceCodes).codes;
            for (std::size_t entry = 0; entry < codes.size(); ++entry) {
                if (codes[entry].empty() || !isEligible(block.roll[entry], print))
                    continue;
                const RetrievalReason reason =
                    naming(scope_.source.path(), [&] { return query->explain(codes[entry]); });
                keepNearer(distances, block.roll[entry].subject,
                           std::get<CodesReason>(reason).squaredDistance());
            }
        }
    }
    return distances;
}

std::size_t PrintSearch::comparisons() const {
    // An index does not make chance any rarer: it passes on the very prints that score high by chance.
    std::size_t comparisons = 0;
    for (std::size_t print = 0; print < prints_.size(); ++print)
        comparisons += eligible_[print] * prints_[print].probes.size();
    return comparisons;
}

void PrintSearch::describe(SavedSearch& search) const {
    search.gallerySize = static_cast<std::int64_t>(gallerySize_);
    search.compared = std::ssize(compared_);
    if (used_)
        search.retrieval.index = QString::fromLatin1(indexKey(*used_).data());
    search.retrieval.radius = radius_;
}

} // namespace whorl
