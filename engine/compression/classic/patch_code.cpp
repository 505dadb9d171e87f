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
    const auto [left, above] = layout_.neighbours(static_cast<int>(entries_.size()));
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

void putPatch(RangeEncoder& encoder, const Model& model, const Setting& setting, const PatchCode& code) {
    encoder.put(setting.means, code.meanSymbol);
    encoder.put(model.counts[code.countContext], static_cast<int>(code.terms.size()));
    for (std::size_t i = 0; i < code.terms.size(); ++i) {
        encoder.put(model.indexes, code.terms[i].atom);
        encoder.put(setting.forTerm(i).odds, code.terms[i].level);
    }
}

void takePatch(RangeDecoder& decoder, const Model& model, const Setting& setting, PatchCode& code) {
    code.meanSymbol = decoder.take(setting.means);
    code.terms.resize(decoder.take(model.counts[code.countContext]));
    for (std::size_t i = 0; i < code.terms.size(); ++i) {
        code.terms[i].atom = decoder.take(model.indexes);
        code.terms[i].level = decoder.take(setting.forTerm(i).odds);
    }
}

} // namespace whorl::classic
