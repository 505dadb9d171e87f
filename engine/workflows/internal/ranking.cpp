#include "engine/workflows/internal/ranking.h"

#include "engine/matching/score_scale.h"
#include "engine/storage/subjects.h"
#include "engine/workflows/internal/text.h"
#include "engine/workflows/irises/iris_search.h"

#include <QElapsedTimer>

namespace whorl {
namespace {

/// Each trait of a query retrieves, all of them score whoever was retrieved, and engine/fusion makes the
/// list.
class Ranking {
public:
    Ranking(const PrintScope& scope, const IrisGallery* irises, const std::vector<RankedPrint>& prints,
            const Job& job)
        : scope_(scope),
          prints_(prints),
          job_(job),
          deeper_(scope.options),
          results_(prints.size()),
          hits_(prints.size()) {
        // Someone whom no trait puts first may still come first by all of them.
        if (prints.size() > 1)
            deeper_.top = std::max(deeper_.top, SearchOptions().top);
        const auto isEye = [](const RankedPrint& print) { return print.iris != nullptr; };
        if (!std::ranges::all_of(prints, isEye))
            fingers_.emplace(
                PrintScope{scope.gallery, scope.source, scope.caseLock, deeper_, scope.eliminationIn}, prints,
                job);
        if (std::ranges::none_of(prints, isEye))
            return;
        if (!irises)
            fail(at(scope.source.path(),
                    WorkflowText::tr("a query's file changed during the search; search again")));
        eyes_.emplace(*irises, scope, prints, job);
    }

    void rank(SavedSearch& search, QStringList& warnings) {
        const SearchOptions& options = scope_.options;
        const bool byCodes = options.fusion == Fusion::IndexCodes && !options.elimination;
        const std::vector<FusedSubject> subjects = byCodes ? retrieveByCodes() : retrieveByUnion();
        std::int64_t compared = 0;
        if (byCodes || prints_.size() > 1)
            compared = scoreOnEveryTrait(subjects);
        if (byCodes)
            listByScores();

        if (fingers_)
            fingers_->describe(search);
        if (eyes_)
            eyes_->describe(search, warnings);
        search.notableScore =
            notableScore((fingers_ ? fingers_->comparisons() : 0) + (eyes_ ? eyes_->comparisons() : 0));
        if (byCodes) {
            search.compared = compared;
            search.retrieval = {QString::fromLatin1(indexKey(IndexMethod::ReferenceCodes).data())};
        }
        const ScoreRule rule = options.fusion == Fusion::Union ? ScoreRule::Best : ScoreRule::Sum;
        for (const FusedCandidate& fused :
             fuseScores(results_, subjects, rule, options.top, search.notableScore))
            search.candidates.push_back(candidateOf(fused));
    }

private:
    void note(std::size_t print, PrintHit hit) {
        results_[print].scores[hit.subject] = {hit.match.score, hit.comparisons,
                                               prints_[print].iris ? hit.match.sample : 0};
        hits_[print][hit.subject] = std::move(hit.match);
    }

    std::vector<FusedSubject> retrieveByUnion() {
        for (std::size_t print = 0; print < prints_.size(); ++print)
            for (PrintHit& hit :
                 prints_[print].iris ? eyes_->search(print, deeper_.top) : fingers_->search(print)) {
                results_[print].list.push_back(hit.subject);
                note(print, std::move(hit));
            }
        return unionOfLists(results_, scope_.options.fusion == Fusion::Union ? scope_.options.top : SIZE_MAX);
    }

    std::vector<FusedSubject> retrieveByCodes() const {
        std::vector<CodeDistances> distances;
        distances.reserve(prints_.size());
        for (std::size_t print = 0; print < prints_.size(); ++print)
            distances.push_back(prints_[print].iris ? eyes_->codeDistances(print)
                                                    : fingers_->codeDistances(print));
        // Each subject is then compared in full, which must stay quick.
        constexpr std::size_t mostUnasked = 1000;
        std::vector<FusedSubject> subjects = nearestByCodes(distances);
        const std::optional<double>& share = scope_.options.penetration;
        subjects.resize(
            share ? countWithin(*share, subjects.size())
                  : std::min<std::size_t>(
                        std::lround(usualShareByCodes * static_cast<double>(subjects.size())), mostUnasked));
        return subjects;
    }

    /// Returns about how many samples that took.
    std::int64_t scoreOnEveryTrait(std::span<const FusedSubject> subjects) {
        std::int64_t samples = 0;
        for (const FusedSubject subject : subjects) {
            job_.throwIfCancelled();
            // Two traits that want the same position meet the same samples.
            std::map<Position, std::size_t> met;
            for (std::size_t print = 0; print < prints_.size(); ++print) {
                const RankedPrint& trait = prints_[print];
                if (auto hit =
                        trait.iris ? eyes_->against(print, subject) : fingers_->against(print, subject)) {
                    met[trait.position] = hit->comparisons / std::max<std::size_t>(trait.probes.size(), 1);
                    note(print, std::move(*hit));
                }
            }
            for (const auto& [position, count] : met)
                samples += static_cast<std::int64_t>(count);
        }
        return samples;
    }

    /// Gives each trait a list of its own, where only their codes together retrieved.
    void listByScores() {
        for (TraitResult& result : results_) {
            for (const auto& [subject, score] : result.scores)
                result.list.push_back(subject);
            std::ranges::stable_sort(result.list, std::greater(),
                                     [&](FusedSubject subject) { return result.scores.at(subject).score; });
        }
    }

    Candidate candidateOf(const FusedCandidate& fused) {
        Candidate candidate{.subject = fused.subject, .score = fused.score};
        for (const FusedCandidate::Trait& trait : fused.traits) {
            PrintMatch& match =
                candidate.matches.emplace_back(std::move(hits_[trait.trait].at(fused.subject)));
            match.ownRank = prints_.size() > 1 ? trait.rank : 0;
            match.pointsElsewhere = trait.pointsElsewhere;
        }
        std::ranges::stable_sort(candidate.matches, std::greater(), &PrintMatch::score);
        const std::lock_guard lock(scope_.caseLock);
        const Subject subject = findSubject(scope_.source, candidate.subject).value_or(Subject());
        candidate.reference = subject.reference;
        candidate.generated = subject.generated;
        return candidate;
    }

    const PrintScope& scope_;
    const std::vector<RankedPrint>& prints_;
    const Job& job_;
    SearchOptions deeper_;
    std::optional<PrintSearch> fingers_;
    std::optional<IrisSearch> eyes_;
    /// These two run in step with the prints.
    std::vector<TraitResult> results_;
    std::vector<std::map<SubjectId, PrintMatch>> hits_;
};

} // namespace

void rankCandidates(const PrintScope& scope, const IrisGallery* irises,
                    const std::vector<RankedPrint>& prints, const Job& job, SavedSearch& search,
                    QStringList& warnings) {
    QElapsedTimer timer;
    timer.start();
    Ranking(scope, irises, prints, job).rank(search, warnings);
    search.retrieval.seconds = static_cast<double>(timer.elapsed()) / 1000;
}

SearchOptions optionsForGallery(SearchOptions options) {
    if (options.fusion == Fusion::IndexCodes)
        options.index = QString::fromLatin1(indexKey(IndexMethod::ReferenceCodes).data());
    return options;
}

} // namespace whorl
