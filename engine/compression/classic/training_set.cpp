#include "engine/compression/classic/pursuit.h"
#include "engine/compression/classic/training.h"

#include <tbb/parallel_for.h>

#include <atomic>
#include <cmath>
#include <numeric>

namespace whorl::classic {
namespace {

/// A patch whose grey levels vary by less than this has only noise to teach.
constexpr int leastDeviation = 5;
/// min over t of ‖a − t·b‖², for patches of unit length, is 1 − (a·b)². Under this, they are alike.
constexpr float leastDistance = 0.04F;
constexpr int patchesInChunk = 256;

bool isFlat(ByteView patch) {
    const std::int64_t count = std::ssize(patch), sum = std::reduce(patch.begin(), patch.end(), 0);
    const std::int64_t squares = std::inner_product(patch.begin(), patch.end(), patch.begin(), 0);
    return count * squares - sum * sum < count * count * leastDeviation * leastDeviation;
}

/// Takes up to a chunk of patches off the front.
Atoms takeChunk(ByteView& patches, int side) {
    Atoms atoms{side, {}};
    for (; !patches.empty() && atoms.count() < patchesInChunk; patches = patches.subspan(atoms.pixels()))
        atoms.append(patches.first(atoms.pixels()));
    return atoms;
}

/// [patch][member of the chunk]
std::vector<std::int16_t> likenesses(const Atoms& patches, const Dense& chunk) {
    std::vector<std::int16_t> sizes(static_cast<std::size_t>(patches.count()) * patchesInChunk);
    chunk.apply({patches.values.data(), patches.pixels()}, {sizes.data(), patchesInChunk}, patches.count(),
                Dense::Then::Abs);
    return sizes;
}

} // namespace

std::vector<int> shuffledNumbers(int count, Random& random) {
    std::vector<int> numbers(count);
    for (int i = 0; i < count; ++i) {
        numbers[i] = i;
        std::swap(numbers[i], numbers[random() % (i + 1)]);
    }
    return numbers;
}

Bytes samplePatches(std::span<const GreyImage> images, int side, int most, Random& random) {
    // One in each cell of a grid, as fine as gives enough of them.
    std::int64_t pixels = 0;
    for (const GreyImage& image : images)
        pixels += std::ssize(image.cells());
    const int cell = std::max(3, static_cast<int>(std::sqrt(pixels / (1.5 * most))));
    Bytes found, patch(static_cast<std::size_t>(side) * side);
    for (const GreyImage& image : images)
        for (int top = 0; top + side <= image.height(); top += cell)
            for (int left = 0; left + side <= image.width(); left += cell) {
                const int x = std::min<int>(left + random() % cell, image.width() - side);
                const int y = std::min<int>(top + random() % cell, image.height() - side);
                for (int row = 0; row < side; ++row)
                    std::copy_n(&image(x, y + row), side, &patch[row * side]);
                if (!isFlat(patch))
                    found.insert(found.end(), patch.begin(), patch.end());
            }
    std::vector<int> order = shuffledNumbers(static_cast<int>(found.size() / patch.size()), random);
    order.resize(std::min<std::size_t>(order.size(), most));
    Bytes patches;
    for (const int number : order)
        std::ranges::copy(patchOf(found, side, number), std::back_inserter(patches));
    return patches;
}

Bytes badlyCoded(const Atoms& atoms, ByteView patches, const Job& job) {
    constexpr int atomsTried = 3;
    const Dense products = correlator(atoms);
    Pursuit pursuit(atoms, products, patches);
    pursuit.extend(0, atomsTried, job);
    std::vector<int> order(pursuit.count());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::ranges::greater(), [&](int patch) { return pursuit.error(patch); });
    Bytes worst;
    for (const int patch : std::span(order).first(order.size() / 3))
        std::ranges::copy(patchOf(patches, atoms.side, patch), std::back_inserter(worst));
    return worst;
}

void addUnlike(Bytes& set, ByteView candidates, int side, int most, const Job& job) {
    const auto alike = static_cast<std::int16_t>(std::sqrt(1 - leastDistance) * (1 << atomBits));
    std::vector<Dense> members;
    for (ByteView rest = set; !rest.empty();)
        members.push_back(correlator(takeChunk(rest, side)));
    while (!candidates.empty() && most > 0) {
        job.throwIfCancelled();
        const ByteView pixels = candidates;
        const Atoms batch = takeChunk(candidates, side);
        std::vector<std::atomic<bool>> known(batch.count());
        tbb::parallel_for(std::size_t{0}, members.size(), [&](std::size_t chunk) {
            const std::vector<std::int16_t> sizes = likenesses(batch, members[chunk]);
            for (int i = 0; i < batch.count(); ++i)
                if (std::count_if(&sizes[i * patchesInChunk], &sizes[i * patchesInChunk] + patchesInChunk,
                                  [&](std::int16_t size) { return size > alike; }) > 0)
                    known[i] = true;
        });
        const std::vector<std::int16_t> within = likenesses(batch, correlator(batch));
        Atoms joined{side, {}};
        for (int i = 0; i < batch.count() && most > 0; ++i) {
            if (known[i])
                continue;
            for (int later = i + 1; later < batch.count(); ++later)
                if (within[i * patchesInChunk + later] > alike)
                    known[later] = true;
            std::ranges::copy(batch[i], std::back_inserter(joined.values));
            std::ranges::copy(patchOf(pixels, side, i), std::back_inserter(set));
            --most;
        }
        if (joined.count() > 0)
            members.push_back(correlator(joined));
    }
}

Bytes atomsAsPatches(const Atoms& atoms) {
    Bytes patches;
    for (int atom = 0; atom < atoms.count(); ++atom) {
        const auto [darkest, lightest] = std::ranges::minmax(atoms[atom]);
        for (const int value : atoms[atom])
            patches.push_back(
                static_cast<std::uint8_t>(255 * (value - darkest) / std::max(lightest - darkest, 1)));
    }
    return patches;
}

} // namespace whorl::classic
