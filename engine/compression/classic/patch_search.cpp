#include "engine/compression/classic/patch_search.h"

#include "engine/compression/classic/residual.h"

#include <cmath>
#include <limits>

namespace whorl::classic {
namespace {

/// No term takes fewer bits than about this, so one that removes less error than they are worth cannot pay.
constexpr float leastTermBits = 6;
/// A trial ends when it is this many bits behind the best of as many terms, or of fewer.
constexpr float behindPeers = 20, behindShorter = 3;
constexpr std::size_t branchesOfTrial = 6;

/// How many pursuits go on. A patch of very many atoms is mostly noise, and not worth more than one.
std::size_t trialsAfter(std::size_t terms) {
    return terms < 24 ? 2 : 1;
}

/// The symbol of least cost, of `nearest` and the two beside it.
template <class Cost>
int cheapestAround(int nearest, int symbols, const Cost& cost) {
    int best = nearest;
    float least = cost(nearest);
    for (const int symbol : {std::max(nearest - 1, 0), std::min(nearest + 1, symbols - 1)})
        if (const float other = cost(symbol); other < least) {
            least = other;
            best = symbol;
        }
    return best;
}

int cheapestLevel(const LloydQuantiser& quantiser, const AdaptiveOdds& odds, float coefficient,
                  float bitWorth) {
    return cheapestAround(quantiser.nearest(coefficient), quantiser.odds.symbols(), [&](int level) {
        const float error = quantiser.valueOf(level) - coefficient;
        return error * error + bitWorth * odds.bits(level);
    });
}

} // namespace

PatchSearch::PatchSearch(const Atoms& atoms, const Dense& correlator, const Setting& setting,
                         const AtomOdds& atomOdds)
    : atoms_(atoms),
      correlator_(correlator),
      setting_(setting),
      atomOdds_(atomOdds),
      promises_(atoms.count()) {}

int PatchSearch::chooseMean(const PatchCoder& coder, float mean) const {
    // However dear the bits, a mean stays near its value.
    const float bitWorth =
        std::min<float>(bitWorth_, atoms_.pixels() * setting_.meanStep * setting_.meanStep / 4.0F);
    const PatchHistory& history = coder.history();
    const auto cost = [&](int symbol) {
        const float error = history.meanOf(symbol) - mean;
        return atoms_.pixels() * error * error +
               bitWorth * coder.odds().mean(history.countContext()).bits(symbol);
    };
    return cheapestAround(history.symbolFor(mean), Setting::meanSymbols, cost);
}

void PatchSearch::branch(const PatchCoder& coder, const Trial& trial, std::span<const std::int16_t> products,
                         std::vector<Trial>& longer) {
    const std::size_t term = trial.terms.size(), count = promises_.size();
    for (std::size_t atom = 0; atom < count; ++atom)
        promises_[atom] = std::max(products[atom], static_cast<std::int16_t>(-products[atom]));
    const int strongest = largestOf(promises_);
    const float size = static_cast<float>(strongest) / (1 << fineBits);
    if (size * size <= leastTermBits * bitWorth_)
        return;

    // The atoms in the running have coefficients near the strongest, so their odds are taken for that.
    std::array<int, 2> certainty;
    for (int positive = 0; positive < 2; ++positive) {
        atomOdds_.score(trial.around, coder.habits(), term, positive ? strongest : -strongest,
                        scores_[positive]);
        certainty[positive] = AtomOdds::certainty(scores_[positive], term == 0 ? 1 : 8);
    }
    // Near it, a bit saved is as good as a product larger by bitWorth / (2 × size).
    constexpr int gainBits = 8;
    const std::int16_t gain =
        saturated(std::lrint(bitWorth_ / (2 * size) * (1 << (fineBits + gainBits - AtomOdds::scoreBits))));
    const std::int16_t *below = scores_[0].data(), *above = scores_[1].data();
    for (std::size_t atom = 0; atom < count; ++atom) {
        const int ifBelow = below[atom] - certainty[0], ifAbove = above[atom] - certainty[1];
        const int promise =
            promises_[atom] +
            (static_cast<std::int16_t>(products[atom] > 0 ? ifAbove : ifBelow) * gain >> gainBits);
        promises_[atom] = static_cast<std::int16_t>(std::max<int>(promise, INT16_MIN));
    }

    for (const int atom : placesOfLargest(promises_, branchesOfTrial)) {
        const bool positive = products[atom] > 0;
        const float indexBits =
            static_cast<float>(certainty[positive] - scores_[positive][atom]) / (1 << AtomOdds::scoreBits);
        const int level = cheapestLevel(setting_.forTerm(term), coder.odds().level(trial.terms),
                                        static_cast<float>(products[atom]) / (1 << fineBits), bitWorth_);
        longer.push_back(withTerm(coder.odds(), trial, {atom, level}, indexBits));
    }
}

PatchSearch::Trial PatchSearch::withTerm(const PatchOdds& odds, Trial trial, PatchCode::Term term,
                                         float indexBits) const {
    const auto add = [&](int atom, int coefficient) {
        subtractAtom(trial.residual, atoms_[atom], static_cast<float>(coefficient) / (1 << fineBits));
        atomOdds_.addAtom(trial.around, atom, coefficient);
    };
    add(term.atom, setting_.forTerm(trial.terms.size()).levels[term.level]);
    trial.terms.push_back(term);
    // The atoms are not orthogonal, so each coefficient is chosen again given all the others.
    for (std::size_t i = 0; i < trial.terms.size(); ++i) {
        auto& [atom, level] = trial.terms[i];
        const LloydQuantiser& quantiser = setting_.forTerm(i);
        const float coefficient = quantiser.valueOf(level) + productOf(trial.residual, atoms_[atom]);
        const int better =
            cheapestLevel(quantiser, odds.level(std::span(trial.terms).first(i)), coefficient, bitWorth_);
        if (better != level)
            add(atom, quantiser.levels[better] - quantiser.levels[level]);
        level = better;
    }
    trial.indexBits += indexBits;
    trial.cost = errorOf(trial.residual) + bitWorth_ * (trial.indexBits + odds.levelBits(trial.terms));
    return trial;
}

std::vector<PatchSearch::Trial> PatchSearch::advance(const PatchCoder& coder, std::span<const Trial> trials,
                                                     float hopeless) {
    const std::size_t outputs = correlator_.outputs();
    rows_.clear();
    for (const Trial& trial : trials)
        rows_.insert(rows_.end(), trial.residual.begin(), trial.residual.end());
    products_.resize(trials.size() * outputs);
    correlator_.apply({rows_.data(), atoms_.pixels()}, {products_.data(), correlator_.outputs()},
                      static_cast<int>(trials.size()));
    std::vector<Trial> next;
    for (std::size_t row = 0; const Trial& trial : trials)
        branch(coder, trial, std::span(products_).subspan(row++ * outputs, outputs), next);

    const std::size_t most = trialsAfter(trials.front().terms.size());
    std::ranges::stable_sort(next, {}, &Trial::cost);
    std::vector<Trial> kept;
    for (Trial& trial : next) {
        const auto hasSameAtoms = [&](const Trial& other) {
            return std::ranges::is_permutation(trial.terms, other.terms, {}, &PatchCode::Term::atom,
                                               &PatchCode::Term::atom);
        };
        if (kept.size() < most &&
            trial.cost < std::min(hopeless, next.front().cost + behindPeers * bitWorth_) &&
            std::ranges::none_of(kept, hasSameAtoms))
            kept.push_back(std::move(trial));
    }
    return kept;
}

PatchCode PatchSearch::best(const PatchCoder& coder, ByteView pixels, float bitWorth) {
    bitWorth_ = bitWorth;
    std::vector<Trial> trials(1);
    Trial& start = trials.front();
    start.residual.resize(pixels.size());
    PatchCode code{coder.history().countContext(), chooseMean(coder, centre(pixels, start.residual)), {}};
    start.cost = errorOf(start.residual);
    if (start.cost <= leastTermBits * bitWorth)
        return code;
    start.around = coder.surroundings(code.meanSymbol);

    const AdaptiveOdds& counts = coder.odds().count(code.countContext);
    float leastWhole = std::numeric_limits<float>::max(), least = start.cost;
    for (int count = 0; !trials.empty(); ++count) {
        const Trial& leader = trials.front();
        least = std::min(least, leader.cost);
        if (const float whole = leader.cost + bitWorth * counts.bits(count); whole < leastWhole) {
            leastWhole = whole;
            code.terms = leader.terms;
        }
        if (count == maxTerms)
            break;
        trials = advance(coder, trials, least + behindShorter * bitWorth);
    }
    return code;
}

} // namespace whorl::classic
