#include "tests/benchmarks/speed/own_speed.h"

#include "engine/extraction/extractor.h"
#include "engine/matching/gallery_search.h"
#include "engine/workflows/threads.h"

#include <tbb/parallel_for.h>

#include <numeric>

namespace whorl::bench {
namespace {

template <class ImageAt>
std::vector<PrintTemplate> makeTemplates(std::size_t count, ImageAt imageAt) {
    std::vector<PrintTemplate> templates(count);
    tbb::parallel_for(std::size_t{0}, count, [&](std::size_t i) {
        templates[i] = makeTemplate(extractFeatures(imageAt(i), workingPpi));
    });
    return templates;
}

std::vector<PrintTemplate> templatesOf(std::span<const GreyImage> prints) {
    return makeTemplates(prints.size(), [&](std::size_t i) -> const GreyImage& { return prints[i]; });
}

template <class Work>
ThreadTimings timeOnThreads(int rounds, std::size_t items, Work work) {
    useThreads(1);
    const Timing oneThread = bestTiming(rounds, items, work);
    useThreads();
    return {oneThread, bestTiming(rounds, items, work)};
}

void timeSearch(const Workload& workload, GallerySize size, int rounds, OwnSpeed& speed) {
    const auto strangers = workload.strangers();
    const auto mates = templatesOf(workload.mates);
    const auto fillers = makeTemplates(std::min(size.distinct, size.entries), [&](std::size_t i) {
        return variation(strangers[i % strangers.size()], i);
    });
    // Probe i's mate is entry i, and every entry is a subject of its own.
    const auto templateAt = [&](std::size_t entry) -> const PrintTemplate& {
        return entry < mates.size() ? mates[entry] : fillers[entry % fillers.size()];
    };
    std::vector<std::size_t> entries(std::max(size.entries, mates.size()));
    std::iota(entries.begin(), entries.end(), 0);
    Gallery gallery;
    for (const std::size_t entry : entries)
        gallery.add(templateAt(entry).screening, static_cast<std::int64_t>(entry));
    speed.gallerySize = gallery.size();

    const auto queries = templatesOf(workload.probes());
    std::vector<Probe> probes;
    speed.probePreparation = bestTiming(rounds, queries.size(),
                                        [&] { probes = std::vector<Probe>(queries.begin(), queries.end()); });
    const DetailLoader loadDetail = [&](std::size_t entry) { return templateAt(entry).detail; };
    speed.search = timeOnThreads(rounds, probes.size(), [&] {
        speed.matesRankedFirst = 0;
        for (std::size_t i = 0; i < probes.size(); ++i) {
            const auto hits = searchGallery(probes[i], gallery, entries, 20, loadDetail, Job());
            speed.matesRankedFirst += !hits.empty() && hits.front().entry == i ? 1 : 0;
        }
    });
}

} // namespace

OwnSpeed timeWhorl(const Workload& workload, GallerySize size, int rounds) {
    OwnSpeed speed;
    speed.extraction = timeOnThreads(rounds, workload.prints.size(), [&] { templatesOf(workload.prints); });
    timeSearch(workload, size, rounds, speed);
    return speed;
}

} // namespace whorl::bench
