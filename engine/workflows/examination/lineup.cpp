#include "engine/workflows/examination/lineup.h"

#include "engine/storage/examination/reading.h"
#include "engine/workflows/examination/examination_wording.h"

#include <random>

namespace whorl {

std::vector<LineupEntry> lineupOfPerson(const Case& source, SubjectId subject) {
    std::vector<LineupEntry> lineup;
    for (const Sample& print : frictionRidgesOf(source, subject))
        lineup.push_back({subject, print.reference, print.id, print.position});
    return lineup;
}

bool isBlind(const LabPractice& practice, const SavedSearch& search) {
    return practice.blindLists && std::ranges::any_of(search.prints, [&](const SearchedPrint& print) {
               return search.options.mark || !print.mark.isEmpty();
           });
}

void shuffleCandidates(SavedSearch& search) {
    std::ranges::shuffle(search.candidates, std::mt19937_64(search.time.toMSecsSinceEpoch()));
}

std::vector<LineupEntry> lineupOfSearch(SavedSearch search, bool blind) {
    if (blind)
        shuffleCandidates(search);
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
    return lineup;
}

} // namespace whorl
