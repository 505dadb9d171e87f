#include "engine/workflows/iris_evaluation/subset_curves.h"

#include "engine/workflows/internal/text.h"

namespace whorl {

std::size_t subsetSize(double share, std::size_t gallery) {
    return std::min(gallery, std::max<std::size_t>(std::lround(share * static_cast<double>(gallery)), 1));
}

void SubsetCurve::add(bool hasMate, std::size_t comparisons, const Outcomes& outcomes) {
    // What chance reaches in one search in ten. The weaker methods would never answer at the notable score.
    const double threshold =
        10 * std::log10(10.0 * static_cast<double>(std::max<std::size_t>(comparisons, 1)));
    const std::lock_guard lock(adding_);
    mated_ += hasMate;
    for (std::size_t subset = 0; subset < outcomes.size(); ++subset) {
        const auto [mate, rival] = outcomes[subset];
        const bool answered = std::max(mate, rival) >= threshold, right = hasMate && mate > rival;
        tallies_[subset].answers += answered;
        tallies_[subset].rightAnswers += answered && right;
        tallies_[subset].rightFirst += right;
    }
}

std::array<double, 4> SubsetCurve::measuresAt(std::size_t subset) const {
    const auto share = [](int part, int whole) {
        return whole > 0 ? static_cast<double>(part) / whole : NAN;
    };
    const Tally& tally = tallies_[subset];
    return {share(tally.rightAnswers, tally.answers), share(tally.rightAnswers, mated_),
            share(2 * tally.rightAnswers, tally.answers + mated_), share(tally.rightFirst, mated_)};
}

void addSubsetFigures(const QString& key, const QString& title, const QString& how,
                      std::span<const SubsetCurve* const> curves, Figures& figures) {
    struct Measure {
        QString key, name, meaning;
    };
    const std::array<Measure, 4> measures{
        {{"precision", WorkflowText::tr("Precision"),
          WorkflowText::tr(
              "The share of answers that are right. A search answers with its first candidate, if "
              "chance reaches that score in under one search in ten.")},
         {"recall", WorkflowText::tr("Recall"),
          WorkflowText::tr("The share of mates that are given as the answer.")},
         {"f_measure", WorkflowText::tr("F-measure"),
          WorkflowText::tr("The harmonic mean of precision and recall.")},
         {"accuracy", WorkflowText::tr("Accuracy"),
          WorkflowText::tr("The share of mates that come first, whatever their score.")}}};
    const QString subsetTitle = WorkflowText::tr("Subset size (share of the gallery)");
    FigureTable table{key + "-subsets",
                      WorkflowText::tr("%1, by subset size").arg(title),
                      how,
                      {{"method", WorkflowText::tr("Method")}, {"subset", subsetTitle, 0, true}},
                      {},
                      true};
    for (std::size_t measure = 0; measure < measures.size(); ++measure) {
        const auto& [measureKey, name, meaning] = measures[measure];
        table.columns.push_back({measureKey, name, 1, true});
        Plot& plot = figures.plots.emplace_back(
            Plot{key + u'-' + QString(measureKey).replace(u'_', u'-'),
                 WorkflowText::tr("%1: %2").arg(title, name),
                 meaning + u' ' + how,
                 {.title = subsetTitle, .percent = true, .least = 0, .most = 1, .key = "subset"},
                 {.title = name, .percent = true, .most = 1, .key = measureKey}});
        for (const SubsetCurve* curve : curves) {
            PlotSeries& series = plot.series.emplace_back(PlotSeries{curve->name()});
            for (std::size_t subset = 0; subset < subsetShares.size(); ++subset)
                if (const double value = curve->measuresAt(subset)[measure]; !std::isnan(value))
                    series.points.push_back({subsetShares[subset], value});
        }
    }
    for (const SubsetCurve* curve : curves)
        for (std::size_t subset = 0; subset < subsetShares.size(); ++subset) {
            const auto [precision, recall, both, accuracy] = curve->measuresAt(subset);
            table.rows.push_back({{curve->name(), subsetShares[subset], precision, recall, both, accuracy}});
        }
    figures.tables.push_back(std::move(table));
}

} // namespace whorl
