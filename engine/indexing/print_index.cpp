#include "engine/indexing/print_index.h"

#include "engine/core/error.h"
#include "engine/indexing/index_kinds.h"
#include "engine/synthesis/distractors.h"

#include <tbb/parallel_for.h>

#include <limits>

namespace whorl {
namespace {

void requirePossible(const IndexSettings& settings) {
    if (!areIndexSettingsPossible(settings))
        throw Error("an index's settings are out of range");
}

} // namespace

std::vector<IndexedPrint> generatedIndexPrints(int first, int count) {
    constexpr std::uint64_t firstSeed = std::uint64_t{1} << 40;
    std::vector<IndexedPrint> prints(count);
    tbb::parallel_for(0, count, [&](int i) {
        prints[i] = {makeTemplate(distractorFeatures(firstSeed + first + i, ImpressionKind::Rolled))};
    });
    return prints;
}

std::unique_ptr<PrintIndex> trainIndex(const IndexSettings& settings, std::span<const IndexedPrint> prints) {
    constexpr int fewest = 50, firstFiller = 1'000'000;
    requirePossible(settings);
    if (settings.method == IndexMethod::Cells)
        return cellIndex();
    const std::size_t count = std::min(prints.size(), indexTrainingPrints);
    const auto fillers = generatedIndexPrints(firstFiller, std::max(0, fewest - static_cast<int>(count)));
    std::vector<const IndexedPrint*> sample;
    sample.reserve(count + fillers.size());
    for (std::size_t i = 0; i < count; ++i)
        sample.push_back(&prints[i * prints.size() / count]);
    for (const IndexedPrint& filler : fillers)
        sample.push_back(&filler);
    return loadIndex(settings, settings.method == IndexMethod::Hashing ? trainHashIndex(settings, sample)
                                                                       : trainCodeIndex(settings, sample));
}

std::unique_ptr<PrintIndex> loadIndex(const IndexSettings& settings, ByteView rules) {
    requirePossible(settings);
    if (settings.method == IndexMethod::Cells)
        return cellIndex();
    return settings.method == IndexMethod::Hashing ? hashIndex(settings, rules) : codeIndex(settings, rules);
}

std::vector<std::size_t> greatestAffinities(std::span<const Affinity> affinities, std::size_t count) {
    std::vector<std::size_t> tally(std::numeric_limits<Affinity>::max() + 1);
    for (const Affinity affinity : affinities)
        ++tally[affinity];
    std::size_t least = tally.size() - 1, ties = count;
    while (least > 0 && tally[least] < ties)
        ties -= tally[least--];

    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < affinities.size(); ++place)
        if (affinities[place] > least) {
            places.push_back(place);
        } else if (affinities[place] == least && ties > 0) {
            places.push_back(place);
            --ties;
        }
    return places;
}

} // namespace whorl
