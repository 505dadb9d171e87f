#include "engine/workflows/inbox/unsolved_marks.h"

#include "engine/matching/gallery_search.h"
#include "engine/matching/score_scale.h"
#include "engine/storage/audit.h"
#include "engine/storage/examination/reading.h"
#include "engine/storage/inbox/hits.h"
#include "engine/storage/inbox/mark_watches.h"
#include "engine/workflows/examination/evaluation.h"
#include "engine/workflows/examination/mark_image.h"
#include "engine/workflows/internal/pipeline.h"
#include "engine/workflows/internal/text.h"
#include "engine/workflows/stored_print.h"
#include "engine/workflows/template_update.h"

namespace whorl {
namespace {

/// About 70 MB of templates.
constexpr int rivalsAtOnce = 2000;
constexpr int mostHitsAtOnce = 10;

/// Empty for a mark that is solved, or cannot be searched as it stands.
PrintTemplate templateOfUnsolved(const Case& source, const Mark& mark, const Job& job) {
    const AnalysisContent& content = mark.analysis().content;
    if (!isUnsolved(mark) || !whyNotExtracted(mark.sample, content).isEmpty())
        return {};
    const bool asSearched = mark.analysis().id == 0 && mark.sample.templateVersion == templateVersion;
    const PrintFeatures automatic =
        asSearched ? loadFeatures(source, mark.sample) : extractMark(source, mark.sample, content, job);
    try {
        return makeTemplate(searchFeatures(automatic, mark.sample, content, usualFeatures(content.markup)));
    } catch (const Error&) {
        return {}; // too few minutiae, until the examiner marks more
    }
}

/// Two marks on one patch of one photograph are one mark.
bool shareTheirRidges(const Case& source, SampleId first, SampleId second) {
    if (!findSample(source, first) || !findSample(source, second))
        return true;
    const Mark one = loadMark(source, first), other = loadMark(source, second);
    const QRect crop = cropOf(one.sample.size, one.analysis().content);
    return one.sample.original == other.sample.original && one.sample.part == other.sample.part &&
           crop.intersects(cropOf(other.sample.size, other.analysis().content));
}

/// Prints or marks in memory, for one mark after another to be searched against.
class Rivals {
public:
    explicit Rivals(std::vector<WatchedTemplate> templates) : templates_(std::move(templates)) {
        for (const WatchedTemplate& rival : templates_)
            gallery_.add(rival.screening, rival.subject != 0 ? rival.subject : rival.sample);
    }

    const std::vector<WatchedTemplate>& templates() const { return templates_; }

    std::vector<InboxHit> hitsOf(const Case& source, SampleId mark, double leastScore,
                                 const std::function<bool(const WatchedTemplate&)>& wanted) const {
        std::vector<std::size_t> entries;
        for (std::size_t entry = 0; entry < templates_.size(); ++entry)
            if (templates_[entry].version == templateVersion && wanted(templates_[entry]))
                entries.push_back(entry);
        const std::optional<WatchedTemplate> own = watchedTemplate(source, mark);
        if (entries.empty() || !own)
            return {};
        const Probe probe({own->screening, own->detail});
        const DetailLoader detail = [this](std::size_t entry) { return templates_[entry].detail; };
        std::vector<InboxHit> hits;
        for (const GalleryHit& hit : searchGallery(probe, gallery_, entries, mostHitsAtOnce, detail, Job()))
            if (hit.comparison.score >= leastScore)
                hits.push_back(
                    {.mark = mark, .other = templates_[hit.entry].sample, .score = hit.comparison.score});
        return hits;
    }

private:
    std::vector<WatchedTemplate> templates_;
    Gallery gallery_;
};

class UnsolvedSearch {
public:
    UnsolvedSearch(Case& target, const Job& job) : target_(target), job_(job) {}

    UnsolvedPass run(UnsolvedScope scope) {
        watches_ = listMarkWatches(target_, templateVersion);
        if (watches_.empty())
            return {};
        const SampleId newest = newestWatchedPrint(target_);
        if (renewTemplates(scope == UnsolvedScope::AlsoMarks ? INT64_MAX : newest))
            watches_ = listMarkWatches(target_, templateVersion);
        // By chance, about one card in a hundred then raises a hit, however many marks there are.
        leastScore_ = notableScore(
            10 * static_cast<std::size_t>(std::ranges::count_if(watches_, &MarkWatch::unsolved)));
        std::erase_if(watches_, [](const MarkWatch& watch) { return watch.stale || !watch.unsolved; });
        searchNewPrints(newest);
        if (scope == UnsolvedScope::AlsoMarks)
            searchOtherMarks();
        return pass_;
    }

private:
    struct Searched {
        MarkWatch watch;
        std::vector<InboxHit> hits;
    };

    /// Of the stale marks that have yet to meet that print. Returns whether there were any.
    bool renewTemplates(SampleId print) {
        using Renewed = std::pair<MarkWatch, PrintTemplate>;
        CommitBatch<Renewed> batch([this](const std::vector<Renewed>& renewed) {
            Transaction transaction(target_);
            for (const auto& [watch, made] : renewed)
                storeMarkWatch(transaction, watch.mark, watch.stamp, made.screening, made.detail);
            transaction.commit();
        });
        std::vector<MarkWatch> due = watches_;
        std::erase_if(due, [&](const MarkWatch& watch) { return !watch.stale || watch.lastPrint >= print; });
        batch.flushAfter([&] {
            forEachWatch(due, [&](const MarkWatch& watch) {
                try {
                    batch.add({watch, templateOfUnsolved(target_, loadMark(target_, watch.mark), job_)});
                } catch (const Error& error) {
                    pass_.warnings
                        << WorkflowText::tr("an unsolved mark was not searched: %1").arg(messageOf(error));
                }
            });
        });
        return !due.empty();
    }

    void forEachWatch(const std::vector<MarkWatch>& watches,
                      const std::function<void(const MarkWatch&)>& work) const {
        std::int64_t done = 0;
        for (const MarkWatch& watch : watches) {
            job_.throwIfCancelled();
            job_.report(done++, std::ssize(watches));
            work(watch);
        }
    }

    /// Stores each mark's hits together with its progress, so that nothing is missed or found twice.
    void searchEach(const std::vector<MarkWatch>& watches, const QJsonObject& facts,
                    const std::function<std::vector<InboxHit>(const MarkWatch&)>& search,
                    const std::function<void(Transaction&, const MarkWatch&)>& advance) {
        constexpr std::size_t mostAtOnce = 1000;
        const auto commit = [&](const std::vector<Searched>& searched) {
            Transaction transaction(target_);
            AuditEvent event{.action = audit_action::searchUnsolved, .facts = facts};
            event.facts["marks"] = qint64{std::ssize(searched)};
            event.facts["software"] = WHORL_VERSION;
            appendAudit(transaction, event);
            for (const Searched& one : searched) {
                for (const InboxHit& hit : one.hits)
                    pass_.hits += addHit(transaction, hit);
                advance(transaction, one.watch);
            }
            transaction.commit();
        };
        CommitBatch<Searched> batch(commit, mostAtOnce);
        batch.flushAfter([&] {
            forEachWatch(watches, [&](const MarkWatch& watch) { batch.add({watch, search(watch)}); });
        });
    }

    std::vector<WatchedTemplate> currentPrintsAfter(SampleId after) {
        std::vector<WatchedTemplate> prints = printsAfter(target_, after, rivalsAtOnce);
        if (std::ranges::count(prints, templateVersion, &WatchedTemplate::version) == std::ssize(prints))
            return prints;
        pass_.warnings << updateTemplates(target_, job_);
        return printsAfter(target_, after, rivalsAtOnce);
    }

    void searchNewPrints(SampleId newest) {
        SampleId after = newest;
        for (const MarkWatch& watch : watches_)
            after = std::min(after, watch.lastPrint);
        while (after < newest) {
            const Rivals prints(currentPrintsAfter(after));
            if (prints.templates().empty())
                return;
            after = prints.templates().back().sample;
            std::vector<MarkWatch> due = watches_;
            std::erase_if(due, [&](const MarkWatch& watch) { return watch.lastPrint >= after; });
            const auto search = [&](const MarkWatch& watch) {
                const InvestigationId own = findSample(target_, watch.mark).value_or(Sample()).investigation;
                return prints.hitsOf(target_, watch.mark, leastScore_, [&](const WatchedTemplate& print) {
                    return print.sample > watch.lastPrint &&
                           (print.eliminationIn == 0 || print.eliminationIn == own);
                });
            };
            searchEach(due, {{"prints", qint64{std::ssize(prints.templates())}}}, search,
                       [&](Transaction& transaction, const MarkWatch& watch) {
                           advanceMarkWatch(transaction, watch.mark, after);
                       });
        }
    }

    /// Of two marks that are both due, the later is searched against the earlier.
    void searchOtherMarks() {
        std::vector<MarkWatch> due = watches_;
        std::erase_if(due, [](const MarkWatch& watch) { return watch.linked; });
        if (due.empty() || watches_.size() < 2)
            return;
        for (SampleId after = 0; after < watches_.back().mark;) {
            const Rivals marks(unsolvedMarksAfter(target_, after, rivalsAtOnce));
            if (marks.templates().empty())
                return;
            after = marks.templates().back().sample;
            const auto search = [&](const MarkWatch& watch) {
                std::vector<InboxHit> hits =
                    marks.hitsOf(target_, watch.mark, leastScore_, [&](const WatchedTemplate& other) {
                        return other.sample < watch.mark ||
                               !std::ranges::binary_search(due, other.sample, {}, &MarkWatch::mark);
                    });
                std::erase_if(hits, [&](const InboxHit& hit) {
                    return shareTheirRidges(target_, hit.mark, hit.other);
                });
                return hits;
            };
            searchEach(due, {{"others", qint64{std::ssize(marks.templates())}}}, search,
                       [&](Transaction& transaction, const MarkWatch& watch) {
                           if (after >= watches_.back().mark)
                               noteMarkLinked(transaction, watch);
                       });
        }
    }

    Case& target_;
    const Job& job_;
    std::vector<MarkWatch> watches_;
    double leastScore_ = 0;
    UnsolvedPass pass_;
};

} // namespace

bool isUnsolved(const Mark& mark) {
    const auto solves = [](const Conclusion& conclusion) {
        return conclusion.decision == Decision::Identification && !conclusion.superseded &&
               conclusion.standing <= Standing::PrintMoved && !isDisputed(conclusion);
    };
    return mark.analysis().content.value <= MarkValue::OfValue &&
           std::ranges::none_of(mark.conclusions, solves);
}

UnsolvedPass searchUnsolvedMarks(Case& target, UnsolvedScope scope, const Job& job) {
    return target.readOnly() ? UnsolvedPass() : UnsolvedSearch(target, job).run(scope);
}

} // namespace whorl
