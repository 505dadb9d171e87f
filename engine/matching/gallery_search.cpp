#include "engine/matching/gallery_search.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace whorl {
namespace {

struct Screened {
    /// Negative for an entry that has gone.
    int support = -1;
    std::size_t entry = 0;

    /// More promising.
    bool operator<(const Screened& other) const {
        return support != other.support ? support > other.support : entry < other.entry;
    }
};

std::vector<Screened> screenEntries(const Probe& probe, const ScreeningSource& gallery,
                                    std::span<const std::size_t> entries, const Job& job) {
    constexpr std::size_t entriesPerReport = 1 << 15;
    constexpr std::size_t entriesAtOnce = 64;
    std::vector<Screened> screened(entries.size());
    for (std::size_t first = 0; first < entries.size(); first += entriesPerReport) {
        job.throwIfCancelled();
        job.report(static_cast<std::int64_t>(first), static_cast<std::int64_t>(entries.size()));
        const std::size_t end = std::min(first + entriesPerReport, entries.size());
        tbb::parallel_for(first, end, entriesAtOnce, [&](std::size_t start) {
            gallery.visit(entries.subspan(start, std::min(entriesAtOnce, end - start)),
                          [&](std::size_t i, ByteView record) {
                              screened[start + i] = {probe.screen(record), entries[start + i]};
                          });
        });
    }
    std::erase_if(screened, [](const Screened& one) { return one.support < 0; });
    return screened;
}

/// The `least` most promising entries, and then the best of further groups until there are `groups` of them.
std::vector<std::size_t> shortlist(std::vector<Screened> screened, const ScreeningSource& gallery,
                                   std::size_t least, std::size_t groups) {
    std::vector<std::size_t> chosen;
    std::unordered_set<std::int64_t> seen;
    std::size_t sorted = 0;
    for (std::size_t i = 0; i < screened.size() && (i < least || seen.size() < groups); ++i) {
        if (i == sorted) {
            sorted = std::min(screened.size(), 2 * sorted + least);
            std::partial_sort(screened.begin() + i, screened.begin() + sorted, screened.end());
        }
        if (seen.insert(gallery.group(screened[i].entry)).second || i < least)
            chosen.push_back(screened[i].entry);
    }
    std::ranges::sort(chosen);
    return chosen;
}

std::vector<GalleryHit> compareInFull(const Probe& probe, const ScreeningSource& gallery,
                                      const std::vector<std::size_t>& entries, const DetailLoader& loadDetail,
                                      const Job& job) {
    constexpr std::size_t templatesAtOnce = 256;
    std::vector<GalleryHit> hits;
    std::vector<PrintTemplate> templates;
    for (std::size_t first = 0; first < entries.size(); first += templatesAtOnce) {
        job.throwIfCancelled();
        templates.clear();
        const std::size_t done = hits.size();
        const auto some =
            std::span(entries).subspan(first, std::min(templatesAtOnce, entries.size() - first));
        gallery.visit(some, [&](std::size_t i, ByteView screening) {
            if (std::optional<Bytes> detail = loadDetail(some[i])) {
                templates.push_back({{screening.begin(), screening.end()}, std::move(*detail)});
                hits.push_back({some[i], {}});
            }
        });
        tbb::parallel_for(std::size_t{0}, templates.size(),
                          [&](std::size_t i) { hits[done + i].comparison = probe.compare(templates[i]); });
    }
    return hits;
}

} // namespace

std::vector<GalleryHit> searchGallery(const Probe& probe, const ScreeningSource& gallery,
                                      std::span<const std::size_t> entries, int top,
                                      const DetailLoader& loadDetail, const Job& job,
                                      std::size_t leastCompared) {
    const auto listed = static_cast<std::size_t>(std::max(top, 0));
    // A full comparison costs about fifty screenings, so this adds about a tenth to a large search.
    const std::size_t compared = std::max({leastCompared, 3 * listed, entries.size() / 500});
    const auto chosen = shortlist(screenEntries(probe, gallery, entries, job), gallery, compared, listed);
    std::vector<GalleryHit> hits = compareInFull(probe, gallery, chosen, loadDetail, job);

    std::ranges::stable_sort(hits, std::greater(),
                             [](const GalleryHit& hit) { return hit.comparison.score; });
    std::unordered_set<std::int64_t> seen;
    std::vector<GalleryHit> best;
    for (GalleryHit& hit : hits)
        if (best.size() < listed && seen.insert(gallery.group(hit.entry)).second)
            best.push_back(std::move(hit));
    return best;
}

} // namespace whorl
