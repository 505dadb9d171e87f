#include "engine/compression/classic/residual.h"

#include <cmath>
#include <numeric>

namespace whorl::classic {

float centre(ByteView pixels, std::span<std::int16_t> residual) {
    const float mean = static_cast<float>(std::reduce(pixels.begin(), pixels.end(), 0)) / pixels.size();
    const int fine = static_cast<int>(std::lrint(mean * (1 << fineBits)));
    for (std::size_t i = 0; i < pixels.size(); ++i)
        residual[i] = static_cast<std::int16_t>((pixels[i] << fineBits) - fine);
    return mean;
}

float errorOf(std::span<const std::int16_t> residual) {
    std::int64_t squares = 0;
    for (const int value : residual)
        squares += value * value;
    return static_cast<float>(squares) / (1 << 2 * fineBits);
}

float productOf(std::span<const std::int16_t> residual, std::span<const std::int16_t> atom) {
    return static_cast<float>(std::inner_product(residual.begin(), residual.end(), atom.begin(), 0)) /
           (1 << (atomBits + fineBits));
}

void subtractAtom(std::span<std::int16_t> residual, std::span<const std::int16_t> atom, float coefficient) {
    const std::int16_t fine = saturated(std::lrint(coefficient * (1 << fineBits)));
    for (std::size_t i = 0; i < residual.size(); ++i)
        residual[i] =
            static_cast<std::int16_t>(residual[i] - ((fine * atom[i] + (1 << atomBits >> 1)) >> atomBits));
}

Dense correlator(const Atoms& atoms) {
    std::vector<std::int16_t> weights = atoms.values;
    weights.resize(static_cast<std::size_t>(Dense::wholeGroups(atoms.count())) * atoms.pixels());
    return {atoms.pixels(), atomBits, weights};
}

std::vector<int> placesOfLargest(std::span<const std::int16_t> values, std::size_t most) {
    // By runs, since a plain search for the place cannot use vectors.
    constexpr std::size_t runLength = 128;
    std::vector<std::pair<int, std::size_t>> runs;
    runs.reserve(values.size() / runLength + 1);
    for (std::size_t start = 0; start < values.size(); start += runLength)
        runs.emplace_back(-largestOf(values.subspan(start, std::min(runLength, values.size() - start))),
                          start);
    std::vector<int> places(std::min(most, runs.size()));
    std::ranges::partial_sort(runs, runs.begin() + std::ssize(places));
    for (std::size_t i = 0; i < places.size(); ++i)
        places[i] = static_cast<int>(
            std::find(values.begin() + runs[i].second, values.end(), -runs[i].first) - values.begin());
    return places;
}

} // namespace whorl::classic
