#include "engine/compression/classic/patch_code.h"

#include <algorithm>
#include <cmath>

namespace whorl::classic {
namespace {

constexpr int unchangedMean = Setting::meanSymbols / 2;

} // namespace

std::array<int, 2> PatchHistory::sums() const {
    if (entries_.empty())
        return {2 * 192, 0};
    const auto [left, above] = layout_.neighbours(next());
    return {entries_[left].mean + entries_[above].mean, entries_[left].count + entries_[above].count};
}

int PatchHistory::countContext() const {
    constexpr std::array<int, Model::countContexts - 1> starts{1,  2,  3,  4,  5,  7,  9,  12,
                                                               16, 21, 28, 38, 52, 72, 100};
    return static_cast<int>(std::ranges::upper_bound(starts, sums()[1]) - starts.begin());
}

int PatchHistory::symbolFor(float mean) const {
    // Near white and black, a step too far is clamped, and can come closer than the nearest whole step.
    const int below =
        unchangedMean + static_cast<int>(std::floor((mean - meanOf(unchangedMean)) / meanStep_));
    const int above = std::min(below + 1, Setting::meanSymbols - 1);
    return meanOf(above) - mean < mean - meanOf(below) ? above : below;
}

int PatchHistory::meanOf(int symbol) const {
    return std::clamp((sums()[0] + 1) / 2 + (symbol - unchangedMean) * meanStep_, 0, 255);
}

void PatchHistory::add(const PatchCode& code) {
    entries_.push_back(
        {static_cast<std::uint8_t>(meanOf(code.meanSymbol)), static_cast<std::uint8_t>(code.terms.size())});
}

Bytes drawPatch(const Atoms& atoms, const Setting& setting, int mean, const PatchCode& code) {
    constexpr int bits = atomBits + fineBits;
    std::vector<std::int64_t> sums(atoms.pixels(), (mean << bits) + (1 << bits >> 1));
    for (std::size_t term = 0; const auto [atom, level] : code.terms) {
        const int coefficient = setting.forTerm(term++).levels[level];
        for (std::size_t i = 0; const int value : atoms[atom])
            sums[i++] += coefficient * value;
    }
    Bytes pixels(sums.size());
    std::ranges::transform(sums, pixels.begin(), [](std::int64_t sum) {
        return static_cast<std::uint8_t>(std::clamp<std::int64_t>(sum >> bits, 0, 255));
    });
    return pixels;
}

} // namespace whorl::classic
