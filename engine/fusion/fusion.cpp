#include "engine/fusion/fusion.h"

#include "engine/matching/score_scale.h"

#include <algorithm>
#include <set>

namespace whorl {
namespace {

double fusedScore(std::span<const TraitResult> traits, FusedSubject subject, ScoreRule rule) {
    std::vector<BestScore> scores;
    std::map<std::int64_t, std::size_t> placeOfSample;
    double best = 0;
    for (const TraitResult& trait : traits) {
        const auto found = trait.scores.find(subject);
        if (found == trait.scores.end())
            continue;
        const TraitScore& own = found->second;
        best = std::max(best, own.score);
        const std::size_t place =
            own.sameAs == 0 ? scores.size() : placeOfSample.emplace(own.sameAs, scores.size()).first->second;
        if (place == scores.size())
            scores.push_back({own.score, own.comparisons});
        else
            scores[place] = {std::max(scores[place].score, own.score),
                             scores[place].comparisons + own.comparisons};
    }
    return rule == ScoreRule::Best || traits.size() == 1 ? best : combinedScore(scores);
}

void describeTraits(FusedCandidate& candidate, std::span<const TraitResult> traits,
                    std::span<const std::map<FusedSubject, int>> ranks, double notableScore) {
    const auto isNotable = [&](const TraitResult& trait, FusedSubject subject) {
        const auto found = trait.scores.find(subject);
        return found != trait.scores.end() && found->second.score >= notableScore;
    };
    const bool claimed = std::ranges::any_of(
        traits, [&](const TraitResult& trait) { return isNotable(trait, candidate.subject); });
    for (std::size_t index = 0; index < traits.size(); ++index) {
        const TraitResult& trait = traits[index];
        if (!trait.scores.contains(candidate.subject))
            continue;
        const auto rank = ranks[index].find(candidate.subject);
        candidate.traits.push_back({index, rank == ranks[index].end() ? 0 : rank->second,
                                    claimed && !isNotable(trait, candidate.subject) && !trait.list.empty() &&
                                        isNotable(trait, trait.list.front())});
    }
}

} // namespace

std::vector<FusedSubject> unionOfLists(std::span<const TraitResult> traits, std::size_t most) {
    std::vector<FusedSubject> subjects;
    std::set<FusedSubject> taken;
    for (std::size_t rank = 0; subjects.size() < most; ++rank) {
        std::vector<std::pair<double, FusedSubject>> round;
        for (const TraitResult& trait : traits)
            if (rank < trait.list.size())
                round.emplace_back(-trait.scores.at(trait.list[rank]).score, trait.list[rank]);
        if (round.empty())
            break;
        // The last round may not fit whole.
        std::ranges::sort(round);
        for (const auto& [negated, subject] : round)
            if (subjects.size() < most && taken.insert(subject).second)
                subjects.push_back(subject);
    }
    return subjects;
}

std::vector<FusedSubject> nearestByCodes(std::span<const CodeDistances> traits) {
    std::map<FusedSubject, double> beyondAverage;
    for (const CodeDistances& distances : traits) {
        double sum = 0;
        for (const auto& [subject, distance] : distances)
            sum += distance;
        for (const auto& [subject, distance] : distances)
            beyondAverage[subject] += distance - sum / static_cast<double>(distances.size());
    }
    std::vector<std::pair<double, FusedSubject>> order;
    order.reserve(beyondAverage.size());
    for (const auto& [subject, distance] : beyondAverage)
        order.emplace_back(distance, subject);
    std::vector<FusedSubject> subjects(order.size());
    std::ranges::sort(order);
    for (std::size_t index = 0; index < subjects.size(); ++index)
        subjects[index] = order[index].second;
    return subjects;
}

std::vector<FusedCandidate> fuseScores(std::span<const TraitResult> traits,
                                       std::span<const FusedSubject> subjects, ScoreRule rule,
                                       std::size_t top, double notableScore) {
    std::vector<FusedCandidate> candidates;
    for (const FusedSubject subject : subjects)
        if (std::ranges::any_of(traits,
                                [&](const TraitResult& trait) { return trait.scores.contains(subject); }))
            candidates.push_back({subject, fusedScore(traits, subject, rule), {}});
    std::ranges::sort(candidates, {},
                      [](const FusedCandidate& one) { return std::pair(-one.score, one.subject); });
    candidates.resize(std::min(candidates.size(), top));

    std::vector<std::map<FusedSubject, int>> ranks(traits.size());
    for (std::size_t index = 0; index < traits.size(); ++index)
        for (const FusedSubject subject : traits[index].list)
            ranks[index].emplace(subject, static_cast<int>(ranks[index].size()) + 1);
    for (FusedCandidate& candidate : candidates)
        describeTraits(candidate, traits, ranks, notableScore);
    return candidates;
}

} // namespace whorl
