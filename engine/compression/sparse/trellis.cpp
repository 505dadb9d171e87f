#include "engine/compression/sparse/trellis.h"

#include <cmath>
#include <cstdlib>
#include <limits>

namespace whorl::sparse {
namespace {

/// Keeps the cost of a whole path within 16 bits.
constexpr float dearestBranch = 14 * Trellis::costOfBit;

/// By parity, the state that leads to each state.
constexpr auto previousState = [] {
    std::array<std::array<std::uint8_t, 2>, stateCount> previous{};
    for (std::uint8_t state = 0; state < stateCount; ++state)
        for (int parity = 0; parity < 2; ++parity)
            previous[nextState[state][parity]][parity] = state;
    return previous;
}();

} // namespace

Trellis::Trellis(const Model& model, float bitWorth) : model_(model), bitWorth_(bitWorth) {}

float Trellis::bitsOf(int level, int odd, int magnitude) const {
    const auto [symbol, plainBits] = codeOf(magnitude);
    return symbolBits_[level][odd][symbol] + plainBits + (magnitude != 0);
}

void Trellis::tabulate(int level) {
    constexpr int magnitudes = cellCount / cellsPerStep / 2 + 3;
    std::array<std::array<float, magnitudes>, 2> points, bits;
    for (int odd = 0; odd < 2; ++odd) {
        const Quantiser& quantiser = model_.quantisers[level][odd];
        for (int symbol = 0; symbol < Quantiser::symbols; ++symbol)
            symbolBits_[level][odd][symbol] = quantiser.odds.bits(symbol);
        for (int magnitude = 0; magnitude < magnitudes; ++magnitude) {
            points[odd][magnitude] = static_cast<float>(pointOf(quantiser, odd, magnitude)) / (1 << stepBits);
            bits[odd][magnitude] = bitsOf(level, odd, magnitude);
        }
    }
    tables_[level] = std::make_unique<std::array<Branches, cellCount>>();
    const float bitsPerError = 1 / bitWorth_;
    for (int cell = 0; cell < cellCount; ++cell) {
        Branches& branches = (*tables_[level])[cell];
        std::array<float, 4> costs;
        costs.fill(std::numeric_limits<float>::max());
        for (int odd = 0; odd < 2; ++odd)
            for (int magnitude = 0; magnitude < cell / (2 * cellsPerStep) + 3; ++magnitude) {
                const float error = (cell + 0.5F) / cellsPerStep - points[odd][magnitude];
                const float cost = costOfBit * (error * error * bitsPerError + bits[odd][magnitude]);
                if (const int branch = 2 * odd + magnitude % 2; cost < costs[branch]) {
                    costs[branch] = cost;
                    branches.magnitudes[branch] = static_cast<std::uint8_t>(magnitude);
                }
            }
        const float least = std::ranges::min(costs);
        branches.least = static_cast<std::int32_t>(std::lrint(least));
        for (int branch = 0; branch < 4; ++branch)
            branches.costs[branch] =
                static_cast<std::uint16_t>(std::lrint(std::min(costs[branch] - least, dearestBranch)));
    }
}

void Trellis::search(const Block& coefficients, const Levels& levels, int step, Paths& paths) {
    // Both quantisers repeat every four steps, which is two magnitudes.
    constexpr int period = 4 * cellsPerStep;
    constexpr int mostPeriods = maxMagnitude / 2 - 5;
    const float toCells = static_cast<float>(cellsPerStep << (stepBits - greyBits)) / step;
    std::array<int, blockPixels> cells;
    for (int atom = 0; atom < blockPixels; ++atom)
        cells[atom] = static_cast<int>(std::abs(static_cast<float>(coefficients[atom])) * toCells);
    paths.beyond.fill(0);
    int cost = 0;
    for (int atom = 0; atom < blockPixels; ++atom) {
        const int level = levels[atom];
        int cell = cells[atom];
        if (!tables_[level]) [[unlikely]]
            tabulate(level);
        if (cell >= cellCount) [[unlikely]] {
            const int periods = std::min((cell - cellCount) / period + 1, mostPeriods);
            cell = std::min(cell - periods * period, cellCount - 1);
            paths.beyond[atom] = static_cast<std::int16_t>(2 * periods);
            const int near = cell / (2 * cellsPerStep);
            cost +=
                static_cast<int>(costOfBit * (bitsOf(level, 0, near + 2 * periods) - bitsOf(level, 0, near)));
        }
        paths.branches[atom] = &(*tables_[level])[cell];
        cost += paths.branches[atom]->least;
    }
    extendPaths(paths);
    paths.cost = cost + std::ranges::min(paths.costs.back());
}

Block Trellis::indexesOf(const Paths& paths, const Block& coefficients) {
    Block indexes;
    auto state = std::ranges::min_element(paths.costs.back()) - paths.costs.back().begin();
    for (int atom = blockPixels - 1; atom >= 0; --atom) {
        const Branches& branches = *paths.branches[atom];
        const int byEven = previousState[state][0];
        const int parity =
            paths.costs[atom][byEven] + branches.costs[2 * (byEven & 1)] != paths.costs[atom + 1][state];
        state = previousState[state][parity];
        const int magnitude = branches.magnitudes[2 * (state & 1) + parity] + paths.beyond[atom];
        indexes[atom] = static_cast<std::int16_t>(coefficients[atom] < 0 ? -magnitude : magnitude);
    }
    return indexes;
}

} // namespace whorl::sparse
