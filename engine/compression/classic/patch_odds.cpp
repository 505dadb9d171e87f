#include "engine/compression/classic/patch_odds.h"

#include <cmath>

namespace whorl::classic {
namespace {

constexpr std::uint32_t symbolWeight = 1 << 10;
/// Past this many symbols, the earlier ones count half.
constexpr std::uint32_t rememberedSymbols = 1024;
constexpr int usualTrust = 8, firstLevelTrust = 16;
/// After the first two terms, a level's odds go by the size of the level before it.
constexpr int sizeContexts = 5;

} // namespace

AdaptiveOdds::AdaptiveOdds(const Distribution& start, int trust) {
    for (int symbol = 0; symbol < start.symbols(); ++symbol)
        sum_ += weights_.emplace_back(1 + start.share(symbol) * trust / (Distribution::total / symbolWeight));
}

float AdaptiveOdds::bits(int symbol) const {
    return std::log2(static_cast<float>(sum_) / weights_[symbol]);
}

void AdaptiveOdds::learn(int symbol) {
    weights_[symbol] += symbolWeight;
    sum_ += symbolWeight;
    if (sum_ > rememberedSymbols * symbolWeight)
        for (std::uint32_t& weight : weights_) {
            sum_ -= weight / 2;
            weight -= weight / 2;
        }
}

PatchOdds::PatchOdds(const Model& model, const Setting& setting)
    : means_(2, {setting.means, usualTrust}), levels_(2 + sizeContexts, {setting.other.odds, usualTrust}) {
    levels_.front() = {setting.first.odds, firstLevelTrust};
    for (const Distribution& odds : model.counts)
        counts_.emplace_back(odds, usualTrust);
}

int PatchOdds::levelContext(std::span<const PatchCode::Term> earlier) {
    if (earlier.size() < 2)
        return static_cast<int>(earlier.size());
    const int size = std::abs(2 * earlier.back().level + 1 - Setting::otherLevels) / 2;
    return 2 + std::min(size, sizeContexts - 1);
}

float PatchOdds::levelBits(std::span<const PatchCode::Term> terms) const {
    float bits = 0;
    for (std::size_t i = 0; i < terms.size(); ++i)
        bits += level(terms.first(i)).bits(terms[i].level);
    return bits;
}

void PatchOdds::learn(const PatchCode& code) {
    means_[code.countContext != 0].learn(code.meanSymbol);
    counts_[code.countContext].learn(static_cast<int>(code.terms.size()));
    for (std::size_t i = 0; i < code.terms.size(); ++i)
        levels_[levelContext(std::span(code.terms).first(i))].learn(code.terms[i].level);
}

} // namespace whorl::classic
