#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <vector>

// One candidate list from several traits of one person. It sees only scores, so a finger and an eye are alike
// to it. A trait that a subject lacks is simply absent, and counts neither for nor against.
namespace whorl {

using FusedSubject = std::int64_t;

/// One trait of the query against one subject.
struct TraitScore {
    /// The best, on the published scale, of `comparisons`.
    double score = 0;
    std::size_t comparisons = 1;
    /// If not 0, names the subject's sample that gave it. Traits that meet the same sample are pictures of
    /// the same thing, and count once.
    std::int64_t sameAs = 0;
};

struct TraitResult {
    /// Whom the trait retrieved by itself, best first.
    std::vector<FusedSubject> list;
    /// For those, and for whomever else it was scored against.
    std::map<FusedSubject, TraitScore> scores;
};

struct FusedCandidate {
    struct Trait {
        /// Index into the traits.
        std::size_t trait = 0;
        /// From 1; 0 if the subject is not in the trait's own list.
        int rank = 0;
        /// It is notable for another subject and not for this one, for whom another trait is.
        bool pointsElsewhere = false;
    };

    FusedSubject subject = 0;
    double score = 0;
    std::vector<Trait> traits;
};

enum class ScoreRule : std::uint8_t {
    /// The evidence of all the traits together.
    Sum,
    /// That of the best one.
    Best,
};

/// Takes each trait's first subject, then each one's second, and so on, until there are `most`.
std::vector<FusedSubject> unionOfLists(std::span<const TraitResult> traits, std::size_t most);

/// For one trait: the squared distance from the query's index code to the nearest of each subject's.
using CodeDistances = std::map<FusedSubject, double>;

inline void keepNearer(CodeDistances& distances, FusedSubject subject, double distance) {
    double& held = distances.try_emplace(subject, distance).first->second;
    held = distance < held ? distance : held;
}

/// The share of the subjects that index codes retrieve unless another is asked for.
inline constexpr double usualShareByCodes = 0.5;

/// The subjects by how near their codes, end to end, are to the query's. A missing code counts as an average
/// one.
std::vector<FusedSubject> nearestByCodes(std::span<const CodeDistances> traits);

/// The best `top` of `subjects`, ties in the order of their numbers. A score depends on that subject alone.
std::vector<FusedCandidate> fuseScores(std::span<const TraitResult> traits,
                                       std::span<const FusedSubject> subjects, ScoreRule rule,
                                       std::size_t top, double notableScore);

} // namespace whorl
