#include "engine/workflows/internal/ranking.h"

#include "engine/matching/score_scale.h"
#include "engine/storage/subjects.h"

#include <QElapsedTimer>

namespace whorl {
namespace {

/// The subjects that any print finds, each with every print's best match.
std::map<SubjectId, std::vector<PrintHit>> gatherHits(PrintSearch& search, std::size_t prints) {
    std::map<SubjectId, std::vector<PrintHit>> found;
    for (std::size_t print = 0; print < prints; ++print)
        for (PrintHit& hit : search.search(print))
            found[hit.subject] = {std::move(hit)};
    if (prints > 1)
        for (auto& [subject, hits] : found) {
            hits.clear();
            for (std::size_t print = 0; print < prints; ++print)
                if (std::optional<PrintHit> hit = search.against(print, subject))
                    hits.push_back(std::move(*hit));
        }
    std::erase_if(found, [](const auto& subject) { return subject.second.empty(); });
    return found;
}

} // namespace

void rankCandidates(const PrintScope& scope, const std::vector<RankedPrint>& prints, const Job& job,
                    SavedSearch& search) {
    QElapsedTimer timer;
    timer.start();
    PrintSearch printSearch(scope, prints, job);
    for (auto& [subject, hits] : gatherHits(printSearch, prints.size())) {
        Candidate& candidate = search.candidates.emplace_back();
        std::vector<BestScore> scores;
        for (PrintHit& hit : hits) {
            scores.push_back({hit.match.score, hit.comparisons});
            candidate.matches.push_back(std::move(hit.match));
        }
        std::ranges::stable_sort(candidate.matches, std::greater(), &PrintMatch::score);
        candidate.subject = subject;
        candidate.score = prints.size() == 1 ? scores.front().score : combinedScore(scores);
    }
    std::ranges::stable_sort(search.candidates, std::greater(), &Candidate::score);
    search.candidates.resize(std::min<std::size_t>(search.candidates.size(), scope.options.top));
    printSearch.describe(search);
    search.retrieval.seconds = static_cast<double>(timer.elapsed()) / 1000;

    const std::lock_guard lock(scope.caseLock);
    for (Candidate& candidate : search.candidates) {
        const Subject subject = findSubject(scope.source, candidate.subject).value_or(Subject());
        candidate.reference = subject.reference;
        candidate.generated = subject.generated;
    }
}

} // namespace whorl
