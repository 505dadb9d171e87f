#include "engine/compression/classic/atom_odds.h"

#include "engine/compression/logarithms.h"

#include <numeric>

namespace whorl::classic {
namespace {

/// Fraction bits of an atom's traits, and of a grain.
constexpr int traitBits = 9;
constexpr int wholeTrait = 1 << traitBits;
constexpr int otherTraits = 2 + std::tuple_size_v<Grain> + Habits::classes;
constexpr int maxTraits = 2 * maxPatchSide + otherTraits;

/// What an atom's odds gain as it closes the gaps, lose as it is strong at the borders, and gain as it has
/// the neighbours' grain; with `logBits`.
struct Evidence {
    int joining;
    int straying;
    int grain;
};
constexpr Evidence forFirstTerm{340, 120, 1400}, forLaterTerms{220, 60, 0};

/// A square pattern with no mean, in a frame of zeros so that shifting it is a step along one array.
class FramedPattern {
public:
    template <class ValueAt>
    FramedPattern(int side, const ValueAt& valueAt) : stride_(side + frame), length_(side * stride_) {
        for (int y = 0; y < side; ++y)
            for (int x = 0; x < side; ++x)
                values_[y * stride_ + x] = static_cast<std::int16_t>(valueAt(x, y));
    }

    /// For `down` from 0 on. Dense::maxWeightSum keeps an atom's within 32 bits.
    std::int64_t likeness(int right, int down) const {
        const std::int16_t* first = values_.data();
        return std::inner_product(first, first + length_, first + down * stride_ + right, 0);
    }

    std::array<std::int64_t, std::tuple_size_v<Grain>> leanings() const {
        constexpr std::array<std::array<int, 2>, std::tuple_size_v<Grain>> shifts{
            {{1, 0}, {2, 0}, {4, 0}, {1, 1}, {2, 2}, {3, 3}, {2, 1}, {1, 2}}};
        std::array<std::int64_t, shifts.size()> differences;
        for (std::size_t i = 0; const auto [right, down] : shifts)
            differences[i++] = likeness(right, down) - likeness(-down, right);
        return differences;
    }

private:
    static constexpr int frame = 4;

    int stride_;
    int length_;
    std::array<std::int16_t, (maxPatchSide + frame) * (maxPatchSide + frame)> values_{};
};

FramedPattern patternOf(const Atoms& atoms, int atom) {
    const std::int16_t* values = atoms[atom].data();
    return {atoms.side, [&](int x, int y) { return values[y * atoms.side + x]; }};
}

FramedPattern patternOf(const GreyImage& image, int left, int top, int side) {
    int sum = 0;
    for (int y = top; y < top + side; ++y)
        sum = std::accumulate(&image(left, y), &image(left, y) + side, sum);
    const int mean = (sum + side * side / 2) / (side * side);
    return {side, [&](int x, int y) { return image(left + x, top + y) - mean; }};
}

/// Twice the value on a border, carried on from the two pixels nearest to it.
constexpr int onBorder(int nearest, int next) {
    return 3 * nearest - next;
}

/// Into classes of equal size, by how like each atom's pixels are to their neighbours.
std::vector<std::uint8_t> roughnessClasses(const Atoms& atoms) {
    std::vector<std::pair<std::int64_t, int>> order;
    for (int atom = 0; atom < atoms.count(); ++atom) {
        const FramedPattern pattern = patternOf(atoms, atom);
        order.emplace_back(pattern.likeness(1, 0) + pattern.likeness(0, 1), atom);
    }
    std::ranges::sort(order);
    std::vector<std::uint8_t> classes(order.size());
    for (std::size_t rank = 0; rank < order.size(); ++rank)
        classes[order[rank].second] = static_cast<std::uint8_t>(rank * Habits::classes / order.size());
    return classes;
}

void appendTraits(const Atoms& atoms, int atom, int roughness, std::vector<std::int16_t>& traits) {
    const auto append = [&](std::int64_t value) {
        // Only an atom that is not of unit length can reach this.
        constexpr int most = Dense::maxWeightSum / maxTraits;
        return traits.emplace_back(static_cast<std::int16_t>(std::clamp<std::int64_t>(value, -most, most)));
    };
    const std::span<const std::int16_t> values = atoms[atom];
    std::array<int, 2> squares{};
    for (int border = 0; border < 2; ++border) {
        const int along = border == 0 ? 1 : atoms.side, inwards = border == 0 ? atoms.side : 1;
        for (int i = 0; i < atoms.side * along; i += along) {
            const int value =
                append(onBorder(values[i], values[i + inwards]) / (2 << (atomBits - traitBits)));
            squares[border] += value * value;
        }
    }
    for (const int sum : squares)
        append(sum >> traitBits);
    for (const std::int64_t leaning : patternOf(atoms, atom).leanings())
        append(leaning >> (2 * atomBits - traitBits));
    for (int other = 0; other < Habits::classes; ++other)
        append(other == roughness ? wholeTrait : 0);
}

/// By how far a score is below the best.
constexpr auto weightOfDrop = [] {
    std::array<std::uint32_t, Distribution::totalBits << AtomOdds::scoreBits> weights;
    for (int drop = 0; drop < std::ssize(weights); ++drop)
        weights[drop] = roughFalloff(drop << (logBits - AtomOdds::scoreBits));
    return weights;
}();

std::uint32_t weightOf(int score, int best) {
    return weightOfDrop[std::min<std::size_t>(best - score, weightOfDrop.size() - 1)];
}

} // namespace

AtomOdds::AtomOdds(const Model& model, const Setting& setting)
    : side_(model.atoms.side),
      least_(std::max<int>(setting.other.levels[Setting::otherLevels / 2], 1 << fineBits)),
      roughness_(roughnessClasses(model.atoms)) {
    std::vector<std::int16_t> traits, usual;
    for (int atom = 0; atom < model.atoms.count(); ++atom) {
        appendTraits(model.atoms, atom, roughness_[atom], traits);
        // The dictionary's static odds count half.
        usual.push_back(saturated(roughLog(model.indexes.share(atom)) >> (logBits - scoreBits + 1)));
    }
    const int inputs = 2 * side_ + otherTraits;
    traits.resize(static_cast<std::size_t>(Dense::wholeGroups(model.atoms.count())) * inputs);
    traits_ = {inputs, traitBits + logBits - scoreBits, traits, usual};
}

Surroundings AtomOdds::surroundings(const GreyImage& decoded, const PatchLayout& layout, int patch,
                                    int mean) const {
    Surroundings around;
    if (layout.isPacked(patch))
        return around;
    const PatchLayout::Pixel corner = layout.pixelOf(patch, 0);
    around.hasBorder = {corner.y > 0, corner.x > 0};
    std::array<std::int64_t, std::tuple_size_v<Grain>> leanings{};
    std::int64_t squares = least_ * least_ >> 2 * fineBits;
    for (int border = 0; border < 2; ++border) {
        if (!around.hasBorder[border])
            continue;
        const int left = border, up = 1 - border;
        for (int i = 0; i < side_; ++i) {
            const int x = corner.x + i * up, y = corner.y + i * left;
            const int beyond = onBorder(decoded(x - left, y - up), decoded(x - 2 * left, y - 2 * up));
            around.gaps[border * side_ + i] = (beyond - 2 * mean) * (1 << fineBits) / 2;
        }
        const FramedPattern neighbour =
            patternOf(decoded, corner.x - left * side_, corner.y - up * side_, side_);
        std::ranges::transform(leanings, neighbour.leanings(), leanings.begin(), std::plus());
        squares += neighbour.likeness(0, 0);
    }
    std::ranges::transform(leanings, around.grain.begin(),
                           [&](std::int64_t leaning) { return saturated(leaning * wholeTrait / squares); });
    return around;
}

void AtomOdds::addAtom(Surroundings& around, int atom, int coefficient) const {
    for (int border = 0; border < 2; ++border)
        for (int i = border * side_; around.hasBorder[border] && i < (border + 1) * side_; ++i)
            around.gaps[i] -= coefficient * traits_.weight(atom, i) / wholeTrait;
}

void AtomOdds::learn(Habits& habits, const PatchCode& code) const {
    constexpr int mostRemembered = 1000;
    for (std::size_t term = 0; term < code.terms.size(); ++term) {
        auto& counts = habits.counts[Habits::rowOf(term)];
        if (++counts[roughness_[code.terms[term].atom]] > mostRemembered)
            for (int& count : counts)
                count /= 2;
    }
}

void AtomOdds::score(const Surroundings& around, const Habits& habits, std::size_t term, int coefficient,
                     std::vector<std::int16_t>& scores) const {
    constexpr int countAtStart = 8;
    const Evidence evidence = term == 0 ? forFirstTerm : forLaterTerms;
    const std::span gaps = std::span(around.gaps).first(2 * side_);
    // As if what the atom leaves of the gaps were Gaussian noise, of this variance.
    const std::int64_t squared = coefficient * coefficient;
    std::int64_t variance = 0;
    for (const std::int64_t gap : gaps)
        variance += gap * gap;
    const int borders = std::max(around.hasBorder[0] + around.hasBorder[1], 1);
    variance = 1 + variance / (borders * side_) + (least_ * least_ + squared / 2) / (side_ * side_);

    std::array<std::int16_t, maxTraits> inputs;
    std::int16_t* input = inputs.data();
    for (const std::int64_t gap : gaps)
        *input++ = saturated(gap * coefficient * evidence.joining / variance);
    for (const bool hasBorder : around.hasBorder)
        *input++ = saturated(hasBorder ? -squared * evidence.straying / variance : 0);
    for (const int leaning : around.grain)
        *input++ = saturated(leaning * evidence.grain / wholeTrait);
    for (const int count : habits.counts[Habits::rowOf(term)])
        *input++ = saturated(roughLog(count + countAtStart));
    scores.resize(traits_.outputs());
    traits_.apply({inputs.data()}, {scores.data()}, 1);
    scores.resize(roughness_.size());
}

Distribution AtomOdds::distribution(std::span<const std::int16_t> scores) {
    const int best = largestOf(scores);
    std::vector<std::uint32_t> weights(scores.size());
    std::ranges::transform(scores, weights.begin(), [&](int score) { return weightOf(score, best); });
    return Distribution(weights);
}

int AtomOdds::certainty(std::span<const std::int16_t> scores, std::size_t stride) {
    const int best = largestOf(scores);
    std::uint64_t sum = 0;
    for (std::size_t atom = 0; atom < scores.size(); atom += stride)
        sum += weightOf(scores[atom], best);
    return best +
           std::max(0, roughLog(sum * stride) - roughLog(weightOfDrop[0])) / (1 << (logBits - scoreBits));
}

} // namespace whorl::classic
