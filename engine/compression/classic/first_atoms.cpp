#include "engine/compression/classic/training.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace whorl::classic {
namespace {

/// From 0 to 7, by the mean of its gradients' doubled angles.
int orientationOf(ByteView patch, int side) {
    int straight = 0, slanting = 0;
    for (int y = 1; y < side - 1; ++y)
        for (int i = y * side + 1; i < (y + 1) * side - 1; ++i) {
            const int dx = patch[i + 1] - patch[i - 1], dy = patch[i + side] - patch[i - side];
            straight += dx * dx - dy * dy;
            slanting += 2 * dx * dy;
        }
    return static_cast<int>(4 * (std::atan2(slanting, straight) / std::numbers::pi + 1)) % 8;
}

} // namespace

Atoms randomAtoms(ByteView set, int side, int count, Random& random) {
    Atoms atoms{side, {}};
    const std::vector<int> order = shuffledNumbers(static_cast<int>(set.size()) / atoms.pixels(), random);
    for (const int patch : std::span(order).first(count))
        atoms.append(patchOf(set, side, patch));
    return atoms;
}

Atoms orientedAtoms(ByteView set, int side, int count, Random& random) {
    Atoms atoms{side, {}};
    // The nth of every orientation comes before the next of any, so one that runs out is made up by the
    // others.
    std::vector<std::array<int, 3>> turns;
    std::array<int, 8> seen{};
    for (const int patch : shuffledNumbers(static_cast<int>(set.size()) / atoms.pixels(), random)) {
        const int orientation = orientationOf(patchOf(set, side, patch), side);
        turns.push_back({seen[orientation]++, orientation, patch});
    }
    std::ranges::sort(turns);
    turns.resize(count);
    std::ranges::stable_sort(turns, {}, [](const auto& turn) { return turn[1]; });
    for (const auto& turn : turns)
        atoms.append(patchOf(set, side, turn[2]));
    return atoms;
}

} // namespace whorl::classic
