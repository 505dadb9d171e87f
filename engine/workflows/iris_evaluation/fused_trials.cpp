#include "engine/workflows/iris_evaluation/fused_trials.h"

#include "engine/fusion/fusion.h"
#include "engine/workflows/internal/pipeline.h"
#include "engine/workflows/internal/text.h"
#include "engine/workflows/iris_evaluation/subset_curves.h"
#include "engine/workflows/irises/iris_wording.h"

#include <QHash>

#include <set>

namespace whorl {
namespace {

/// One person's probes within a fold. The first stands for them all, and has a mate if any has.
using FusedQuery = std::vector<std::size_t>;

class FusedEvaluation {
public:
    FusedEvaluation(const Protocol& whole, const Protocol& prints, const SampleTemplates& templates,
                    const EvaluatedIrises& irises, const Job& job)
        : fused_(whole), prints_(prints), templates_(templates), irises_(irises), job_(job) {
        subjectOf_.reserve(whole.samples.size());
        for (const LabelledSample& sample : whole.samples)
            subjectOf_.push_back(
                *numbers_.insert(sample.subject, numbers_.value(sample.subject, numbers_.size())));
        for (int fold = 0; fold < std::ssize(whole.folds); ++fold)
            groupProbes(fold);
    }

    std::vector<MethodResult> run(Figures& figures) {
        if (queries_.empty())
            return {};
        indexPrints();
        const FoldScorer printScores = printScorer(prints_, templates_, job_);
        std::vector<Key> keys;
        keys.reserve(queries_.size());
        for (const auto& [key, query] : queries_)
            keys.push_back(key);
        runInOrder(keys.size(), job_, [&](std::size_t index) -> Delivery {
            return
                [this, key = keys[index], lists = search(keys[index], printScores)] { lists_[key] = lists; };
        });

        std::vector<MethodResult> results;
        results.reserve(fusionKeys.size());
        for (std::size_t fusion = 0; fusion < fusionKeys.size(); ++fusion)
            results.push_back(runTrials(
                QStringLiteral("fused-") + fusionKeys.at(fusion), curves_.at(fusion).name(), fused_,
                [&](int fold, std::size_t probe) { return lists_.at({fold, probe}).at(fusion); }, job_));
        std::vector<const SubsetCurve*> shown{&curves_[0], &curves_[1], &curves_[2]};
        if (prints_.hasProbes() && irises_.protocol().hasProbes())
            shown.insert(shown.end(), {&fingersAlone_, &irisesAlone_});
        addSubsetFigures(
            QStringLiteral("fused"), WorkflowText::tr("Fusion"),
            WorkflowText::tr(
                "Reference codes chose each trait's subset; for index codes, all traits' together."),
            shown, figures);
        return results;
    }

private:
    using Key = std::pair<int, std::size_t>;
    using Lists = std::array<std::vector<ScoredSample>, fusionKeys.size()>;
    struct Traits {
        std::vector<TraitResult> results;
        std::vector<CodeDistances> distances;
        std::size_t comparisons = 0;
    };

    static QString fusedName(Fusion fusion) { return WorkflowText::tr("Fused: %1").arg(fusionName(fusion)); }

    bool hasMate(int fold, std::size_t probe) const { return fused_.mateOf(fold, probe).has_value(); }

    void groupProbes(int fold) {
        QMap<QString, FusedQuery> labelled;
        for (const std::size_t probe : std::exchange(fused_.folds[fold].probes, {})) {
            const LabelledSample& sample = fused_.samples[probe];
            if (!sample.query.isEmpty() &&
                (isIris(sample.source.position) || isFingerprint(sample.source.position)))
                labelled[sample.query].push_back(probe);
        }
        if (std::ranges::none_of(labelled, [](const FusedQuery& query) { return query.size() > 1; }))
            return;
        for (FusedQuery& query : labelled) {
            for (const std::size_t probe : query)
                if (subjectOf_[probe] != subjectOf_[query.front()])
                    fail(at(fused_.samples[probe].source.path,
                            WorkflowText::tr("query \"%1\" has samples of two subjects; give each person a "
                                             "query value of their own")
                                .arg(fused_.samples[probe].query)));
            std::ranges::stable_partition(query, [&](std::size_t probe) { return hasMate(fold, probe); });
            fused_.folds[fold].probes.push_back(query.front());
            queries_[{fold, query.front()}] = query;
        }
    }

    void indexPrints() {
        if (!prints_.hasProbes())
            return;
        const auto isUsable = [&](std::size_t sample) {
            return !templates_[sample].printTemplate.screening.empty();
        };
        std::vector<IndexedPrint> training;
        for (const std::size_t sample : prints_.folds.front().gallery)
            if (isUsable(sample) && training.size() < indexTrainingPrints)
                training.push_back(templates_[sample]);
        index_ = trainIndex({.method = IndexMethod::ReferenceCodes}, training);
        codes_.resize(templates_.size());
        runTogether(codes_.size(), [&](std::size_t sample) {
            job_.throwIfCancelled();
            codes_[sample] = isUsable(sample) ? index_->code(templates_[sample]) : Bytes();
        });
    }

    void addTrait(Traits& traits, int fold, std::size_t probe, const FoldScorer& printScores) const {
        TraitResult& result = traits.results.emplace_back();
        CodeDistances& distances = traits.distances.emplace_back();
        const bool iris = isIris(fused_.samples[probe].source.position);
        const auto note = [&](std::size_t sample, double score) {
            TraitScore& held = result.scores.try_emplace(subjectOf_[sample], TraitScore{-1, 0}).first->second;
            ++held.comparisons;
            if (score > held.score)
                held = {score, held.comparisons, iris ? static_cast<std::int64_t>(sample) + 1 : 0};
        };
        if (iris) {
            const std::vector<std::size_t> gallery = irises_.eligible(fold, probe);
            const std::vector<double> scores = irises_.scores(IrisMethod::Code, probe, gallery);
            for (std::size_t place = 0; place < gallery.size(); ++place) {
                note(gallery[place], scores[place]);
                keepNearer(distances, subjectOf_[gallery[place]],
                           irises_.squaredDistance(probe, gallery[place]));
            }
        } else if (!codes_[probe].empty()) {
            std::set<std::size_t> seen;
            for (const ScoredSample& scored : printScores(fold, probe))
                if (scored.listed && seen.insert(scored.sample).second)
                    note(scored.sample, scored.score);
            const auto query = index_->prepare(templates_[probe]);
            for (const std::size_t sample : eligiblePrints(prints_, templates_, fold, probe))
                keepNearer(distances, subjectOf_[sample],
                           std::get<CodesReason>(query->explain(codes_[sample])).squaredDistance());
        }
        traits.comparisons += distances.size();
    }

    static std::vector<FusedCandidate> listOf(const Traits& traits, Fusion fusion, double share) {
        std::set<FusedSubject> retrieved;
        const auto retrieve = [&](std::span<const CodeDistances> by) {
            const std::vector<FusedSubject> order = nearestByCodes(by);
            retrieved.insert(order.begin(),
                             order.begin() + static_cast<std::ptrdiff_t>(subsetSize(share, order.size())));
        };
        if (fusion == Fusion::IndexCodes)
            retrieve(traits.distances);
        else
            for (const CodeDistances& own : traits.distances)
                retrieve({&own, 1});
        return fuseScores(traits.results, std::vector(retrieved.begin(), retrieved.end()),
                          fusion == Fusion::Union ? ScoreRule::Best : ScoreRule::Sum, SIZE_MAX, INFINITY);
    }

    void tally(SubsetCurve& curve, const Traits& traits, Fusion fusion, const Key& key) const {
        SubsetCurve::Outcomes outcomes;
        for (std::size_t subset = 0; subset < outcomes.size(); ++subset)
            for (const FusedCandidate& candidate : listOf(traits, fusion, subsetShares[subset]))
                outcomes[subset].note(candidate.subject == subjectOf_[key.second], candidate.score);
        curve.add(hasMate(key.first, key.second), traits.comparisons, outcomes);
    }

    Lists search(const Key& key, const FoldScorer& printScores) {
        Traits all, fingers, eyes;
        for (const std::size_t probe : queries_.at(key)) {
            Traits& own = isIris(fused_.samples[probe].source.position) ? eyes : fingers;
            addTrait(own, key.first, probe, printScores);
            all.results.push_back(own.results.back());
            all.distances.push_back(own.distances.back());
        }
        all.comparisons = fingers.comparisons + eyes.comparisons;
        tally(fingersAlone_, fingers, Fusion::Score, key);
        tally(irisesAlone_, eyes, Fusion::Score, key);

        // A subject is shown by a sample that the first probe can be laid beside, if they have one.
        std::map<FusedSubject, std::size_t> sampleOf;
        for (const std::size_t sample : fused_.folds[key.first].gallery)
            if (fused_.comparable(key.second, sample) || !sampleOf.contains(subjectOf_[sample]))
                sampleOf[subjectOf_[sample]] = sample;
        Lists lists;
        for (std::size_t number = 0; number < lists.size(); ++number) {
            const auto fusion = static_cast<Fusion>(number);
            tally(curves_.at(number), all, fusion, key);
            for (const FusedCandidate& candidate :
                 listOf(all, fusion, fusion == Fusion::IndexCodes ? usualShareByCodes : 1))
                lists.at(number).push_back({sampleOf.at(candidate.subject), candidate.score});
        }
        return lists;
    }

    Protocol fused_;
    const Protocol& prints_;
    const SampleTemplates& templates_;
    const EvaluatedIrises& irises_;
    const Job& job_;
    QHash<QString, FusedSubject> numbers_;
    std::vector<FusedSubject> subjectOf_;
    std::map<Key, FusedQuery> queries_;
    std::map<Key, Lists> lists_;
    std::unique_ptr<PrintIndex> index_;
    std::vector<Bytes> codes_;
    std::array<SubsetCurve, fusionKeys.size()> curves_{SubsetCurve(fusedName(Fusion::Score)),
                                                       SubsetCurve(fusedName(Fusion::Union)),
                                                       SubsetCurve(fusedName(Fusion::IndexCodes))};
    SubsetCurve fingersAlone_{WorkflowText::tr("Fingers alone")};
    SubsetCurve irisesAlone_{WorkflowText::tr("Irises alone")};
};

} // namespace

std::vector<MethodResult> runFusedTrials(const Protocol& whole, const Protocol& prints,
                                         const SampleTemplates& templates, const EvaluatedIrises& irises,
                                         const Job& job, Figures& figures) {
    return FusedEvaluation(whole, prints, templates, irises, job).run(figures);
}

} // namespace whorl
