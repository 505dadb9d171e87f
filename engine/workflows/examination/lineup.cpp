#include "engine/workflows/examination/lineup.h"

#include "engine/storage/examination/reading.h"

#include <random>

namespace whorl {

std::vector<LineupEntry> lineupOfPerson(const Case& source, SubjectId subject) {
    std::vector<LineupEntry> lineup;
    for (const Sample& print : frictionRidgesOf(source, subject))
        lineup.push_back({subject, print.reference, print.id, print.position});
    return lineup;
}

std::vector<LineupEntry> lineupOfSearch(const SavedSearch& search, bool blind) {
    std::vector<LineupEntry> lineup;
    for (const Candidate& candidate : search.candidates) {
        const PrintMatch& best = candidate.matches.front();
        LineupEntry entry{candidate.subject, candidate.reference, best.sample, best.position};
        entry.mirrored = best.mirrored;
        if (!blind) {
            entry.rank = static_cast<int>(lineup.size()) + 1;
            entry.score = candidate.score;
            entry.notable = search.isNotable(candidate);
        }
        lineup.push_back(entry);
    }
    if (blind)
        std::ranges::shuffle(lineup, std::mt19937_64(search.time.toMSecsSinceEpoch()));
    return lineup;
}

} // namespace whorl
