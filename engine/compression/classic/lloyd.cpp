#include "engine/compression/classic/training.h"
#include "engine/compression/dense.h"

#include <cmath>
#include <numeric>

namespace whorl::classic {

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
    LloydQuantiser quantiser;
    for (const double level : levels)
        quantiser.levels.push_back(saturated(std::lround(level * (1 << fineBits))));
    std::ranges::sort(quantiser.levels);
    return quantiser;
}

} // namespace whorl::classic
