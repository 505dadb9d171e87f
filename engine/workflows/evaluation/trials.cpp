#include "engine/workflows/evaluation/trials.h"

#include "engine/workflows/internal/pipeline.h"

#include <QHash>

#include <algorithm>

namespace whorl {
namespace {

struct JudgedProbe {
    Trial trial;
    std::vector<double> unmated = {};
    int listed = 0;
};

JudgedProbe judgeProbe(const Protocol& protocol, int fold, std::size_t probe,
                       std::vector<ScoredSample> scores) {
    JudgedProbe judged{{probe, fold}};
    Trial& trial = judged.trial;
    trial.mate = protocol.mateOf(fold, probe);

    std::ranges::stable_sort(scores, std::greater(), &ScoredSample::score);
    QHash<QString, ScoredSample> bestOfSubject;
    for (const ScoredSample& scored : scores) {
        const QString& subject = protocol.samples[scored.sample].subject;
        if (const auto best = bestOfSubject.find(subject); best != bestOfSubject.end()) {
            best->listed |= scored.listed;
            best->unbiased |= scored.unbiased;
            continue;
        }
        bestOfSubject.insert(subject, scored);
        if (subject != protocol.samples[probe].subject && !trial.rival) {
            trial.rival = scored.sample;
            trial.rivalScore = scored.score;
        }
    }
    const ScoredSample own = bestOfSubject.value(protocol.samples[probe].subject, {0, noScore, false});
    bestOfSubject.remove(protocol.samples[probe].subject);
    if (trial.mate && own.score != noScore) {
        trial.mate = own.sample;
        trial.mateScore = own.score;
    }

    int ahead = 0;
    judged.listed = own.listed;
    for (const ScoredSample& other : std::as_const(bestOfSubject)) {
        judged.listed += other.listed;
        ahead += other.listed && other.score >= own.score;
        if (other.unbiased)
            judged.unmated.push_back(other.score);
    }
    if (trial.mate && own.listed)
        trial.rank = ahead + 1;
    return judged;
}

} // namespace

MethodResult runTrials(const QString& key, const QString& name, const Protocol& protocol,
                       const FoldScorer& scorer, const Job& job) {
    std::vector<std::pair<int, std::size_t>> searches;
    for (int fold = 0; fold < std::ssize(protocol.folds); ++fold)
        for (const std::size_t probe : protocol.folds[fold].probes)
            searches.emplace_back(fold, probe);

    MethodResult result{key, name};
    runInOrder(searches.size(), job, [&](std::size_t index) -> Delivery {
        const auto [fold, probe] = searches[index];
        return [&result, judged = judgeProbe(protocol, fold, probe, scorer(fold, probe))] {
            result.trials.push_back(judged.trial);
            result.depth = std::max(result.depth, judged.listed);
            for (const double score : judged.unmated)
                ++result.unmated[score];
        };
    });
    return result;
}

} // namespace whorl
