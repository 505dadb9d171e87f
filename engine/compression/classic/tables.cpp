#include "engine/compression/classic/patch_encoder.h"
#include "engine/compression/classic/training.h"

#include <tbb/parallel_for.h>

#include <cmath>
#include <deque>
#include <numeric>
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

/// Lloyd's algorithm. A few made-up samples keep the levels apart, and reach the largest coefficient
/// possible.
LloydQuantiser lloyd(std::vector<float> samples, int count, float least, float most) {
    constexpr int iterations = 40;
    for (int i = 0; i < count; ++i)
        for (const float sign : {-1.0F, 1.0F})
            samples.push_back(sign * least * std::pow(most / least, static_cast<float>(i) / (count - 1)));
    std::ranges::sort(samples);
    std::vector<double> sums(samples.size() + 1), levels(count);
    std::inclusive_scan(samples.begin(), samples.end(), sums.begin() + 1, std::plus(), 0.0);
    // The best levels are as dense as the cube root of the samples' density, which is where these start.
    std::vector<double> spread{0};
    const std::size_t run = std::max<std::size_t>(1, samples.size() / (8 * count));
    for (std::size_t i = run; i < samples.size(); i += run) {
        const bool acrossZero = samples[i - run] < 0 && samples[i] > 0;
        spread.push_back(spread.back() + (acrossZero ? 0 : std::pow(samples[i] - samples[i - run], 2.0 / 3)));
    }
    for (int i = 0; i < count; ++i)
        levels[i] = samples[run * (std::ranges::lower_bound(spread, spread.back() * (i + 0.5) / count) -
                                   spread.begin())];
    for (int iteration = 0; iteration < iterations; ++iteration)
        for (std::ptrdiff_t i = 0, start = 0; i < count; ++i) {
            const auto end =
                i + 1 == count
                    ? std::ssize(samples)
                    : std::ranges::lower_bound(samples, (levels[i] + levels[i + 1]) / 2) - samples.begin();
            if (end > start)
                levels[i] = (sums[end] - sums[start]) / (end - start);
            start = std::max(start, end);
        }
    LloydQuantiser quantiser{{}, Tally(count).odds()};
    for (const double level : levels)
        quantiser.levels.push_back(saturated(std::lround(level * (1 << fineBits))));
    std::ranges::sort(quantiser.levels);
    return quantiser;
}

Setting firstSetting(int number, int side, std::span<PatchEncoder* const> encoders) {
    const float threshold = thresholdOf(number);
    std::vector<float> firsts, others;
    for (const PatchEncoder* encoder : encoders)
        for (int patch = 0; patch < encoder->pursuit().count(); ++patch)
            for (std::vector<float>* samples = &firsts;
                 const Pursuit::Step step : encoder->pursuit().steps(patch)) {
                if (std::abs(step.coefficient) < threshold)
                    break;
                std::exchange(samples, &others)->push_back(step.coefficient);
            }
    // At this step, a bit spent on means removes as much error as one spent on atoms.
    const int meanStep = std::max<int>(1, std::lround(0.7F * threshold / side));
    return {meanStep, Tally(Setting::meanSymbols).odds(),
            lloyd(firsts, Setting::firstLevels, threshold, 128.0F * side),
            lloyd(others, Setting::otherLevels, threshold, 64.0F * side)};
}

void learnOdds(Model& model, const std::function<std::span<PatchEncoder* const>(int)>& encodersFor,
               const Job& job) {
    Tally indexes(model.atoms.count(), 4 * Tally::unitWeight);
    std::vector counts(Model::countContexts, Tally(maxTerms + 1));
    for (int number = 0; number < settingCount; ++number) {
        Setting& setting = model.settings[number];
        Tally means(Setting::meanSymbols), firsts(Setting::firstLevels, Tally::unitWeight),
            others(Setting::otherLevels, Tally::unitWeight);
        for (PatchEncoder* encoder : encodersFor(number))
            encoder->forEachCode(setting, thresholdOf(number), job, [&](const PatchCode& code) {
                means.add(code.meanSymbol);
                counts[code.countContext].add(static_cast<int>(code.terms.size()));
                for (Tally* levels = &firsts; const auto [atom, level] : code.terms) {
                    std::exchange(levels, &others)->add(level);
                    if (number >= firstUsualSetting)
                        indexes.add(atom);
                }
            });
        setting.means = means.odds();
        setting.first.odds = firsts.odds();
        setting.other.odds = others.odds();
    }
    model.indexes = indexes.odds();
    std::ranges::transform(counts, model.counts.begin(), &Tally::odds);
}

} // namespace

Model withTables(Atoms atoms, std::span<const GreyImage> images, const Job& job) {
    Model model{std::move(atoms), {}, {}, {}};
    const Dense products = correlator(model.atoms);
    std::deque<PatchEncoder> owned;
    std::vector<PatchEncoder*> encoders;
    std::size_t fine = 0;
    for (std::int64_t pixels = 0; encoders.size() < images.size() && pixels < pixelsForUsual;) {
        const GreyImage& image = images[encoders.size()];
        encoders.push_back(&owned.emplace_back(model, products, image));
        fine += pixels < pixelsForFine;
        pixels += std::ssize(image.cells());
    }
    tbb::parallel_for(std::size_t{0}, encoders.size(), [&](std::size_t i) {
        encoders[i]->prepare(thresholdOf(i < fine ? 0 : firstUsualSetting), job);
    });
    const auto encodersFor = [&](int setting) {
        return std::span<PatchEncoder* const>(encoders).first(setting < firstUsualSetting ? fine
                                                                                          : encoders.size());
    };
    model.indexes = Tally(model.atoms.count()).odds();
    model.counts.fill(Tally(maxTerms + 1).odds());
    for (int number = 0; number < settingCount; ++number)
        model.settings[number] = firstSetting(number, model.atoms.side, encodersFor(number));
    // The second time, the encoder chooses knowing what its symbols cost.
    learnOdds(model, encodersFor, job);
    learnOdds(model, encodersFor, job);
    return model;
}

} // namespace whorl::classic
