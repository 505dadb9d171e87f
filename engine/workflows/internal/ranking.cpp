#include "engine/workflows/internal/ranking.h"

#include "engine/matching/gallery_search.h"
#include "engine/matching/score_scale.h"
#include "engine/storage/subjects.h"

#include <set>

namespace whorl {
namespace {

/// Another program removed this entry's print after the gallery was loaded.
struct VanishedEntry : std::exception {
    explicit VanishedEntry(std::size_t gone) : entry(gone) {}
    std::size_t entry;
};

class Ranking {
public:
    Ranking(const RankingScope& scope, const std::vector<RankedPrint>& prints, const Job& job,
            const std::set<std::size_t>& vanished)
        : scope_(scope), prints_(prints), job_(job), eligible_(prints.size()) {
        const auto& entries = scope.gallery.entries();
        for (std::size_t entry = 0; entry < entries.size(); ++entry) {
            if (entries[entry].eliminationIn != scope.eliminationIn || vanished.contains(entry))
                continue;
            ++gallerySize_;
            bool wanted = false;
            for (std::size_t print = 0; print < prints.size(); ++print)
                if (mayShowSameFinger(prints[print].position, entries[entry].position)) {
                    eligible_[print].push_back(entry);
                    wanted = true;
                }
            compared_ += wanted;
        }
    }

    void rank(SavedSearch& search) {
        for (std::size_t print = 0; print < prints_.size(); ++print)
            searchAmong(print, eligible_[print], scope_.top);
        if (prints_.size() > 1)
            for (std::size_t print = 0; print < prints_.size(); ++print)
                completeScores(print);

        std::size_t comparisons = 0;
        for (std::size_t print = 0; print < prints_.size(); ++print)
            comparisons += eligible_[print].size() * prints_[print].probes.size();
        search.gallerySize = gallerySize_;
        search.compared = compared_;
        search.notableScore = notableScore(std::max<std::size_t>(comparisons, 1));
        search.candidates = bestCandidates();
    }

private:
    struct Hit {
        GalleryHit hit;
        const PrintProbe* probe = nullptr;
        /// Of this print with the subject's; counted only for a query of several prints.
        std::size_t comparisons = 1;
    };
    /// By the index of the query's print.
    using SubjectHits = std::map<std::size_t, Hit>;

    Bytes detail(std::size_t entry) const {
        const std::lock_guard lock(scope_.caseLock);
        std::optional<Bytes> bytes = scope_.gallery.detail(scope_.source, entry);
        if (!bytes)
            throw VanishedEntry(entry);
        return std::move(*bytes);
    }

    void searchAmong(std::size_t print, std::span<const std::size_t> entries, int top) {
        const Gallery& records = scope_.gallery.records();
        const DetailLoader loadDetail = [this](std::size_t entry) { return detail(entry); };
        for (const PrintProbe& probe : prints_[print].probes)
            for (GalleryHit& hit : searchGallery(probe.probe, records, entries, top, loadDetail, job_)) {
                Hit& best = hits_[records.group(hit.entry)][print];
                if (!best.probe || hit.comparison.score > best.hit.comparison.score)
                    best = {std::move(hit), &probe};
            }
    }

    /// Scores this print against all the prints of every subject that any of the query's prints has found.
    void completeScores(std::size_t print) {
        std::map<SubjectId, std::vector<std::size_t>> found;
        for (const std::size_t entry : eligible_[print]) {
            if (const SubjectId subject = scope_.gallery.records().group(entry); hits_.contains(subject))
                found[subject].push_back(entry);
        }
        for (const auto& [subject, entries] : found) {
            searchAmong(print, entries, 1);
            hits_.at(subject).at(print).comparisons = entries.size() * prints_[print].probes.size();
        }
    }

    std::vector<Candidate> bestCandidates() const {
        std::vector<Candidate> candidates;
        for (const auto& [subject, hits] : hits_) {
            std::vector<BestScore> scores;
            for (const auto& [print, best] : hits)
                scores.push_back({best.hit.comparison.score, best.comparisons});
            Candidate& candidate = candidates.emplace_back();
            candidate.subject = subject;
            candidate.score = prints_.size() == 1 ? scores.front().score : combinedScore(scores);
        }
        std::ranges::stable_sort(candidates, std::greater(), &Candidate::score);
        candidates.resize(std::min<std::size_t>(candidates.size(), scope_.top));
        for (Candidate& candidate : candidates)
            describeCandidate(candidate);
        return candidates;
    }

    void describeCandidate(Candidate& candidate) const {
        for (const auto& [print, best] : hits_.at(candidate.subject)) {
            PrintMatch match = best.probe->matchOf(best.hit.comparison, detail(best.hit.entry));
            match.queryPrint = static_cast<int>(print);
            match.sample = scope_.gallery.entries()[best.hit.entry].sample;
            match.position = scope_.gallery.entries()[best.hit.entry].position;
            candidate.matches.push_back(std::move(match));
        }
        std::ranges::stable_sort(candidate.matches, std::greater(), &PrintMatch::score);
        const std::lock_guard lock(scope_.caseLock);
        const Subject subject = findSubject(scope_.source, candidate.subject).value_or(Subject());
        candidate.reference = subject.reference;
        candidate.generated = subject.generated;
    }

    const RankingScope& scope_;
    const std::vector<RankedPrint>& prints_;
    const Job& job_;
    std::vector<std::vector<std::size_t>> eligible_;
    std::int64_t gallerySize_ = 0;
    std::int64_t compared_ = 0;
    std::map<SubjectId, SubjectHits> hits_;
};

} // namespace

void rankCandidates(const RankingScope& scope, const std::vector<RankedPrint>& prints, const Job& job,
                    SavedSearch& search) {
    for (std::set<std::size_t> vanished;;) {
        try {
            Ranking(scope, prints, job, vanished).rank(search);
            return;
        } catch (const VanishedEntry& gone) {
            vanished.insert(gone.entry);
        }
    }
}

} // namespace whorl
