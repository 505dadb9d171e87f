#pragma once

#include "engine/workflows/evaluation/protocol.h"

#include <functional>

// From any trait's scores to trials. identification_figures.h turns those into plots and tables.
namespace whorl {

struct ScoredSample {
    std::size_t sample = 0;
    double score = 0;
    /// A search lists it, so it has a rank.
    bool listed = true;
    /// It was picked without regard to its score, so it may stand for unmated comparisons.
    bool unbiased = true;
};

/// A probe's scores against a fold's gallery; none if it cannot be searched. Called on several threads.
using FoldScorer = std::function<std::vector<ScoredSample>(int fold, std::size_t probe)>;

/// One way of searching, such as by prints or by iris codes. A subject's score is that of their best sample.
struct MethodResult {
    /// As Plot::key.
    QString key;
    QString name;
    std::vector<Trial> trials = {};
    ScoreCounts unmated = {};
    /// The longest list: no rank is beyond it.
    int depth = 1;
};

/// Searches every probe of every fold, on all cores.
MethodResult runTrials(const QString& key, const QString& name, const Protocol& protocol,
                       const FoldScorer& scorer, const Job& job);

} // namespace whorl
