#include "engine/cards/sequence.h"

#include "engine/cards/slap.h"
#include "engine/core/card_layout.h"

#include <algorithm>
#include <bit>
#include <map>

namespace whorl {
namespace {

/// A print has many wrong places and one right one, so more is asked before it is said to belong elsewhere.
constexpr double elsewhereScore = 55;
constexpr double inPlaceScore = 30;
/// Enough where the other print of a pair is known to be in this one's place.
constexpr double partnerScore = 20;

using SequenceState = SequenceVerdict::State;

class SequenceCheck {
public:
    SequenceCheck(const std::vector<SequencePrint>& prints,
                  const std::function<double(std::size_t, std::size_t)>& score)
        : prints_(prints),
          scores_(prints.size(), std::vector<double>(prints.size())),
          verdicts_(prints.size()) {
        for (std::size_t index = 0; index < prints.size(); ++index) {
            const Position position = prints[index].position;
            verdicts_[index].finger = position == Position::PlainRightThumb  ? Position::RightThumb
                                      : position == Position::PlainLeftThumb ? Position::LeftThumb
                                                                             : position;
            if (isRolledBlock(position))
                rolled_.emplace(position, index);
            else
                plain_.push_back(index);
        }
        for (const auto& [position, index] : rolled_)
            for (std::size_t other = 0; other < prints.size(); ++other)
                if (!isRolledBlock(prints[other].position) || other < index)
                    scores_[index][other] = scores_[other][index] = score(index, other);
    }

    std::vector<SequenceVerdict> run() {
        using enum Position;
        const bool crossed =
            inOrder(PlainLeftFour, PlainRightFour) + inOrder(PlainRightFour, PlainLeftFour) >=
            3 + inOrder(PlainLeftFour, PlainLeftFour) + inOrder(PlainRightFour, PlainRightFour);
        nameFingers(PlainRightFour, crossed ? PlainLeftFour : PlainRightFour);
        nameFingers(PlainLeftFour, crossed ? PlainRightFour : PlainLeftFour);
        nameFingers(PlainThumbs, PlainThumbs);
        if (crossed)
            crossThumbsToo();
        for (const auto& [position, index] : rolled_)
            judge(position, index);
        findPartners();
        findRepeats();
        for (const auto& [position, index] : rolled_)
            if (verdicts_[index].finger != position)
                verdicts_[index].belongs = verdicts_[index].finger;
        for (const std::size_t index : plain_)
            judgePlain(index);
        return verdicts_;
    }

private:
    std::vector<std::size_t> printsOf(Position block) const {
        std::vector<std::size_t> found;
        std::ranges::copy_if(plain_, std::back_inserter(found),
                             [&](std::size_t index) { return prints_[index].position == block; });
        return found;
    }

    double withRolled(std::size_t index, Position finger) const {
        return rolled_.contains(finger) ? scores_[index][rolled_.at(finger)] : 0;
    }

    double withPlain(std::size_t index, Position finger) const {
        double best = 0;
        for (const std::size_t other : plain_)
            if (verdicts_[other].finger == finger)
                best = std::max(best, scores_[index][other]);
        return best;
    }

    /// How many of the block's fingers match the rolled ones of `hand`, in that hand's order. Hands that were
    /// rolled in each other's rows match in the opposite order.
    int inOrder(Position block, Position hand) const {
        const std::vector<Position> fingers = fingersIn(hand);
        auto next = fingers.begin();
        int count = 0;
        for (const std::size_t index : printsOf(block)) {
            const auto match = std::find_if(next, fingers.end(), [&](Position finger) {
                return withRolled(index, finger) >= alikeScore;
            });
            if (match != fingers.end()) {
                ++count;
                next = match + 1;
            }
        }
        return count;
    }

    /// With a finger absent, the rolled prints must tell which the others are.
    void nameFingers(Position block, Position hand) {
        const std::vector<std::size_t> found = printsOf(block);
        const std::vector<Position> fingers = fingersIn(hand);
        std::vector<Position> agreed;
        int bestSupport = -1;
        for (unsigned chosen = 0; chosen < 1U << fingers.size(); ++chosen) {
            if (std::popcount(chosen) != std::ssize(found))
                continue;
            std::vector<Position> names;
            for (std::size_t finger = 0; finger < fingers.size(); ++finger)
                if ((chosen >> finger & 1) != 0)
                    names.push_back(fingers[finger]);
            int support = 0;
            for (std::size_t at = 0; at < names.size(); ++at) {
                const auto matches = [&](std::size_t one) {
                    return withRolled(one, names[at]) >= alikeScore;
                };
                support += 4 * std::ranges::any_of(found, matches) + 2 * matches(found[at]) +
                           rolled_.contains(names[at]);
            }
            for (std::size_t at = 0; support == bestSupport && at < names.size(); ++at)
                agreed[at] = agreed[at] == names[at] ? names[at] : hand;
            if (support > bestSupport) {
                bestSupport = support;
                agreed = names;
            }
        }
        for (std::size_t at = 0; at < agreed.size(); ++at) {
            verdicts_[found[at]].finger = agreed[at];
            if (block != hand)
                verdicts_[found[at]].belongs = hand;
        }
    }

    /// With the hands' plain impressions in each other's places, thumbs that are crossed are the plain ones.
    void crossThumbsToo() {
        using enum Position;
        const auto crossed = [&](Position block, Position thumb) {
            return std::ranges::any_of(printsOf(block),
                                       [&](std::size_t one) { return withRolled(one, thumb) >= alikeScore; });
        };
        if (!crossed(PlainRightThumb, LeftThumb) && !crossed(PlainLeftThumb, RightThumb))
            return;
        for (const std::size_t index : printsOf(PlainRightThumb))
            verdicts_[index] = {.finger = LeftThumb, .belongs = PlainLeftThumb};
        for (const std::size_t index : printsOf(PlainLeftThumb))
            verdicts_[index] = {.finger = RightThumb, .belongs = PlainRightThumb};
    }

    void judge(Position position, std::size_t index) {
        SequenceVerdict& verdict = verdicts_[index];
        const double own = withPlain(index, position);
        double best = std::max(elsewhereScore, own + 25);
        for (const std::size_t other : plain_)
            if (const Position finger = verdicts_[other].finger;
                isRolledBlock(finger) && finger != position && scores_[index][other] >= best) {
                best = scores_[index][other];
                verdict = {.state = SequenceState::OutOfSequence, .finger = finger};
            }
        if (verdict.state == SequenceState::OutOfSequence)
            return;
        if (own >= inPlaceScore)
            verdict.state = SequenceState::Verified;
        verdict.unlike =
            own < unlikeScore && prints_[index].quality >= clearQuality &&
            std::ranges::any_of(
                plain_,
                [&](std::size_t other) {
                    return verdicts_[other].finger == position && prints_[other].quality >= clearQuality;
                });
    }

    /// Two prints that each resemble the other's plain impression are swapped, though neither alone would
    /// prove it.
    void findPartners() {
        for (const auto& [one, first] : rolled_)
            for (const auto& [other, second] : rolled_) {
                const double there = withPlain(first, other), back = withPlain(second, one);
                const double inPlace = std::max(withPlain(first, one), withPlain(second, other));
                if (one < other && std::min(there, back) >= std::max(partnerScore, inPlace) &&
                    there + back >= 70 + inPlace && verdicts_[first].state != SequenceState::Verified &&
                    verdicts_[second].state != SequenceState::Verified) {
                    verdicts_[first] = {.state = SequenceState::OutOfSequence, .finger = other};
                    verdicts_[second] = {.state = SequenceState::OutOfSequence, .finger = one};
                }
            }
    }

    void findRepeats() {
        constexpr double repeatScore = 70;
        for (const auto& [one, first] : rolled_)
            for (const auto& [other, second] : rolled_) {
                SequenceVerdict& verdict = verdicts_[first];
                const bool named =
                    verdict.finger == other && verdicts_[second].state == SequenceState::Verified;
                if (one == other || verdict.state == SequenceState::Verified ||
                    (!named && scores_[first][second] < repeatScore))
                    continue;
                verdict.state = SequenceState::OutOfSequence;
                verdict.repeats = other;
                verdict.unlike = false;
            }
    }

    void judgePlain(std::size_t index) {
        SequenceVerdict& verdict = verdicts_[index];
        if (verdict.belongs != Position::Unknown)
            verdict.state = SequenceState::OutOfSequence;
        else if (std::ranges::max(scores_[index]) >= inPlaceScore)
            verdict.state = SequenceState::Verified;
    }

    const std::vector<SequencePrint>& prints_;
    std::vector<std::vector<double>> scores_;
    std::vector<SequenceVerdict> verdicts_;
    std::map<Position, std::size_t> rolled_;
    std::vector<std::size_t> plain_;
};

} // namespace

std::vector<SequenceVerdict> checkSequence(const std::vector<SequencePrint>& prints,
                                           const std::function<double(std::size_t, std::size_t)>& score) {
    return SequenceCheck(prints, score).run();
}

} // namespace whorl
