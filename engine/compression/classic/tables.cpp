#include "engine/compression/classic/plain_coder.h"
#include "engine/compression/classic/training.h"

#include <tbb/parallel_for.h>

#include <cmath>
#include <utility>

namespace whorl::classic {
namespace {

/// The finest settings take dozens of atoms a patch, so they learn from fewer patches than the rest.
constexpr int firstUsualSetting = 4;
constexpr std::int64_t pixelsForFine = 300'000, pixelsForUsual = 6'000'000;

/// Counts of symbols, over a floor that keeps unseen ones within reach.
class Tally {
public:
    explicit Tally(int symbols, std::uint32_t floor = 1) : weights_(symbols, floor) {}

    void add(int symbol) { weights_[symbol] += unitWeight; }
    Distribution odds() const { return Distribution(weights_); }

    static constexpr std::uint32_t unitWeight = 16;

private:
    std::vector<std::uint32_t> weights_;
};

Setting quantisersFor(float threshold, int side, std::span<const PlainCoder> coders) {
    std::vector<float> firsts, others;
    for (const PlainCoder& coder : coders)
        for (int patch = 0; patch < coder.patches(); ++patch)
            for (std::vector<float>* samples = &firsts;
                 const Pursuit::Step step : coder.stepsAbove(patch, threshold))
                std::exchange(samples, &others)->push_back(step.coefficient);
    // At this step, a bit spent on means removes as much error as one spent on atoms.
    const int meanStep = std::max<int>(1, std::lround(0.7F * threshold / side));
    return {meanStep,
            {},
            lloyd(firsts, Setting::firstLevels, threshold, 128.0F * side),
            lloyd(others, Setting::otherLevels, threshold, 64.0F * side)};
}

} // namespace

Model withTables(Atoms atoms, std::span<const GreyImage> images, const Job& job) {
    Model model{std::move(atoms), {}, {}, {}};
    const Dense products = correlator(model.atoms);
    std::vector<PlainCoder> coders;
    std::size_t fine = 0;
    for (std::int64_t pixels = 0; coders.size() < images.size() && pixels < pixelsForUsual;) {
        const GreyImage& image = images[coders.size()];
        coders.emplace_back(model.atoms, products, image);
        fine += pixels < pixelsForFine;
        pixels += std::ssize(image.cells());
    }
    tbb::parallel_for(std::size_t{0}, coders.size(), [&](std::size_t i) {
        coders[i].pursueDownTo(thresholdOf(i < fine ? 0 : firstUsualSetting), job);
    });

    Tally indexes(model.atoms.count(), 4 * Tally::unitWeight);
    std::vector counts(Model::countContexts, Tally(maxTerms + 1));
    for (int number = 0; number < settingCount; ++number) {
        job.throwIfCancelled();
        const bool isUsual = number >= firstUsualSetting;
        const auto used = std::span(coders).first(isUsual ? coders.size() : fine);
        Setting& setting = model.settings[number] =
            quantisersFor(thresholdOf(number), model.atoms.side, used);
        Tally means(Setting::meanSymbols), firsts(Setting::firstLevels, Tally::unitWeight),
            others(Setting::otherLevels, Tally::unitWeight);
        for (const PlainCoder& coder : used)
            coder.forEachCode(setting, thresholdOf(number), [&](const PatchCode& code) {
                means.add(code.meanSymbol);
                counts[code.countContext].add(static_cast<int>(code.terms.size()));
                for (Tally* levels = &firsts; const auto [atom, level] : code.terms) {
                    std::exchange(levels, &others)->add(level);
                    if (isUsual)
                        indexes.add(atom);
                }
            });
        setting.means = means.odds();
        setting.first.odds = firsts.odds();
        setting.other.odds = others.odds();
    }
    model.indexes = indexes.odds();
    std::ranges::transform(counts, model.counts.begin(), &Tally::odds);
    return model;
}

} // namespace whorl::classic
