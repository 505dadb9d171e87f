#include "engine/workflows/evaluation/index_trials.h"

#include "engine/formats/io/platform.h"
#include "engine/indexing/print_index.h"
#include "engine/workflows/internal/pipeline.h"

#include <numeric>

namespace whorl {
namespace {

struct IndexedFold {
    IndexedFold(const IndexSettings& settings, std::vector<std::size_t> gallery,
                const SampleTemplates& templates, const Job& job)
        : codes(templates.size()) {
        std::erase_if(gallery,
                      [&](std::size_t sample) { return templates[sample].printTemplate.screening.empty(); });
        std::vector<IndexedPrint> lessons(std::min(gallery.size(), indexTrainingPrints));
        for (std::size_t i = 0; i < lessons.size(); ++i)
            lessons[i] = templates[gallery[i * gallery.size() / lessons.size()]];
        index = trainIndex(settings, lessons);
        runTogether(gallery.size(), [&](std::size_t i) {
            job.throwIfCancelled();
            codes[gallery[i]] = index->code(templates[gallery[i]]);
        });
    }

    std::unique_ptr<PrintIndex> index;
    /// By sample; empty for those outside the gallery.
    std::vector<Bytes> codes;
};

/// `mate` is a place in `affinities`. As in a search, a tie goes to the earlier.
void noteMate(MateRetrieval& retrieval, std::span<const Affinity> affinities, std::size_t mate,
              const IndexSettings& settings) {
    std::size_t retrieved = 0;
    for (std::size_t place = 0; place < affinities.size(); ++place)
        retrieved +=
            place <= mate ? affinities[place] >= affinities[mate] : affinities[place] > affinities[mate];
    if (const double share = static_cast<double>(retrieved) / affinities.size(); share < retrieval.needed) {
        retrieval.needed = share;
        if (settings.method == IndexMethod::ReferenceCodes)
            retrieval.mateDistance = codeDistance(settings, affinities[mate]);
    }
}

std::vector<float> sharesWithinRadii(std::span<const Affinity> affinities, const IndexSettings& settings) {
    std::vector<float> shares(settings.references + 1);
    for (const Affinity affinity : affinities)
        ++shares[codeDistance(settings, affinity)];
    std::partial_sum(shares.begin(), shares.end(), shares.begin());
    for (float& share : shares)
        share /= std::max<std::size_t>(affinities.size(), 1);
    return shares;
}

} // namespace

IndexResult runIndexTrials(const IndexSettings& settings, const Protocol& prints,
                           const SampleTemplates& templates, std::span<const Trial> trials, const Job& job) {
    IndexResult result{settings};
    for (int fold = 0; fold < std::ssize(prints.folds); ++fold) {
        const IndexedFold indexed(settings, prints.folds[fold].gallery, templates, job);
        runInOrder(trials.size(), job, [&](std::size_t place) -> Delivery {
            const Trial& trial = trials[place];
            if (trial.fold != fold || !trial.mate)
                return [] {};
            const std::vector<std::size_t> eligible = eligiblePrints(prints, templates, fold, trial.probe);
            const double start = threadSeconds();
            std::vector<Affinity> affinities;
            if (!templates[trial.probe].printTemplate.screening.empty()) {
                const std::unique_ptr<IndexQuery> query = indexed.index->prepare(templates[trial.probe]);
                for (const std::size_t sample : eligible)
                    affinities.push_back(query->affinity(indexed.codes[sample]));
            }
            const double seconds = threadSeconds() - start;

            MateRetrieval retrieval{place};
            for (std::size_t entry = 0; entry < affinities.size(); ++entry)
                if (prints.areMates(trial.probe, eligible[entry]))
                    noteMate(retrieval, affinities, entry, settings);
            if (settings.method == IndexMethod::ReferenceCodes)
                retrieval.shareWithinRadius = sharesWithinRadii(affinities, settings);
            return [&result, retrieval, seconds] {
                result.retrievals.push_back(retrieval);
                result.seconds += seconds;
            };
        });
    }
    return result;
}

std::vector<std::size_t> galleryBucketSizes(const IndexSettings& settings, const Protocol& prints,
                                            const SampleTemplates& templates, const Job& job) {
    const IndexedFold indexed(settings, prints.folds.front().gallery, templates, job);
    Grid<std::size_t> buckets;
    for (const Bytes& code : indexed.codes)
        if (!code.empty())
            countInBuckets(settings, code, buckets);
    std::vector<std::size_t> sizes;
    std::ranges::remove_copy(buckets.cells(), std::back_inserter(sizes), 0U);
    return sizes;
}

} // namespace whorl
