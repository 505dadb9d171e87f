#include "engine/workflows/evaluation/identification_figures.h"

#include <QCoreApplication>

#include <algorithm>

namespace whorl {
namespace {

QVariant scoreCell(double score) {
    return score == noScore ? QVariant() : QVariant(score);
}

/// What every figure of one method is read from.
struct MethodRates {
    explicit MethodRates(const MethodResult& method) {
        std::vector<double> ranks;
        ScoreCounts firstMates, bestRivals;
        for (const Trial& trial : method.trials) {
            // With its mate set aside, every search is also one for a person who is not on file.
            if (trial.rival)
                ++bestRivals[trial.rivalScore];
            if (!trial.mate)
                continue;
            ranks.push_back(trial.rank ? static_cast<double>(*trial.rank) : INFINITY);
            ++mated[trial.mateScore];
            ++firstMates[trial.missed() ? noScore : trial.mateScore];
        }
        cmc = cumulativeShares(ranks);
        verification = tradeOff(mated, method.unmated);
        openSet = tradeOff(firstMates, bestRivals);
        openSetSearches = totalOf(bestRivals);
    }

    ScoreCounts mated;
    std::vector<CumulativePoint> cmc;
    std::vector<OperatingPoint> verification;
    std::vector<OperatingPoint> openSet;
    std::int64_t openSetSearches = 0;
};

class IdentificationFigures {
    Q_DECLARE_TR_FUNCTIONS(IdentificationFigures)
public:
    explicit IdentificationFigures(Evaluation& evaluation) : evaluation_(evaluation) {}

    void add(const MethodResult& method) {
        const MethodRates rates(method);
        addSummary(method, rates);
        addThresholds(method.name, tr("one comparison"), rates.verification, totalOf(method.unmated));
        addThresholds(method.name, tr("one search"), rates.openSet, rates.openSetSearches);
        addCmc(method, rates.cmc);
        addTradeOff(det_, method.name, rates.verification, totalOf(method.unmated), totalOf(rates.mated));
        addTradeOff(openSet_, method.name, rates.openSet, rates.openSetSearches, totalOf(rates.mated));
        addHistogram(method, rates.mated);
        addTrials(method);
    }

    void finish() {
        Figures& figures = evaluation_.figures;
        figures.tables.insert(figures.tables.end(), {summary_, thresholds_, misses_, searches_});
        figures.plots.insert(figures.plots.end(), {cmc_, det_});
        figures.plots.insert(figures.plots.end(), ofOneMethod_.begin(), ofOneMethod_.end());
        figures.plots.push_back(openSet_);
    }

private:
    static PlotAxis rateAxis(const QString& key, const QString& title) {
        return {.title = title, .scale = AxisScale::Probit, .percent = true, .most = 0.5, .key = key};
    }

    static FigureTable trialTable(const QString& key, const QString& title, bool detail) {
        return {key,
                title,
                tr("The rival is the best candidate other than the mate."),
                {{"method", tr("Method")},
                 {"fold", tr("Fold")},
                 {"probe", tr("Probe")},
                 {"subject", tr("Subject")},
                 {"rank", tr("Mate's rank")},
                 {"mate_score", tr("Mate's score")},
                 {"rival", tr("Rival")},
                 {"rival_score", tr("Rival's score")}},
                {},
                detail};
    }

    static void addTradeOff(Plot& plot, const QString& name, std::span<const OperatingPoint> curve,
                            std::int64_t unmated, std::int64_t mated) {
        // The edges stand for 0, so they lie below the least rate that could be seen.
        plot.x.least = std::min(plot.x.least.value_or(0.01), 0.5 / (unmated + 1));
        plot.y.least = std::min(plot.y.least.value_or(0.01), 0.5 / (mated + 1));
        PlotSeries& series = plot.series.emplace_back(PlotSeries{name});
        for (const OperatingPoint& point : cornersOf(curve))
            if (series.points.empty() || series.points.back().x > 0)
                series.points.push_back({.x = point.falsePositives,
                                         .y = point.falseNegatives,
                                         .label = tr("Threshold %L1").arg(point.threshold)});
    }

    void addSummary(const MethodResult& method, const MethodRates& rates) {
        const qint64 mated = totalOf(rates.mated);
        const auto within = [&](int rank) {
            return mated > 0 ? QVariant(shareWithin(rates.cmc, rank)) : QVariant();
        };
        summary_.rows.push_back(
            {{method.name, mated, qint64{std::ssize(method.trials) - mated},
              qint64{std::ranges::count_if(method.trials, &Trial::missed)}, within(1), within(10),
              equalErrorRate(rates.verification), qint64{totalOf(method.unmated)}}});
    }

    void addThresholds(const QString& name, const QString& decision, std::span<const OperatingPoint> curve,
                       std::int64_t unmated) {
        for (std::int64_t oneIn = 10; oneIn <= unmated && !curve.empty(); oneIn *= 10) {
            const OperatingPoint point = atFalsePositiveRate(curve, 1.0 / oneIn);
            thresholds_.rows.push_back({{name, decision, qint64{oneIn}, point.threshold, point.falsePositives,
                                         point.falseNegatives}});
        }
    }

    void addCmc(const MethodResult& method, std::span<const CumulativePoint> curve) {
        PlotSeries series{method.name, SeriesKind::Steps, {{1, shareWithin(curve, 1)}}};
        for (const CumulativePoint& point : curve)
            if (point.value > 1)
                series.points.push_back({point.value, point.share});
        if (const double depth = method.depth; series.points.back().x < depth)
            series.points.push_back({depth, series.points.back().y});
        cmc_.x.most = std::max<double>(cmc_.x.most.value_or(2), method.depth);
        cmc_.series.push_back(std::move(series));
    }

    void addHistogram(const MethodResult& method, const ScoreCounts& mated) {
        constexpr double bins = 64;
        double least = INFINITY, most = -INFINITY;
        for (const ScoreCounts* counts : {&mated, &method.unmated})
            if (const auto first = counts->upper_bound(noScore); first != counts->end()) {
                least = std::min(least, first->first);
                most = std::max(most, counts->rbegin()->first);
            }
        const double width = most > least ? std::exp2(std::ceil(std::log2((most - least) / bins))) : 1;
        const auto seriesOf = [&](const QString& name, const ScoreCounts& counts) {
            PlotSeries series{name, SeriesKind::Histogram};
            // An empty bin at the end shows the width even where there is only one other.
            if (std::map<int, double> shares = histogramOf(counts, width); !shares.empty())
                for (int bin = shares.begin()->first, last = shares.rbegin()->first; bin <= last + 1; ++bin)
                    series.points.push_back({(bin + 0.5) * width, shares[bin]});
            return series;
        };
        ofOneMethod_.push_back(
            {"scores-" + method.key,
             tr("Scores: %1").arg(method.name),
             {},
             {.title = tr("Score"), .key = "score"},
             {.title = tr("Share of comparisons"), .scale = AxisScale::Log, .percent = true, .key = "share"},
             {seriesOf(tr("Mates"), mated), seriesOf(tr("Other subjects"), method.unmated)}});
    }

    void addTrials(const MethodResult& method) {
        PlotSeries found{tr("Mate first"), SeriesKind::Scatter}, missed{tr("Missed"), SeriesKind::Scatter};
        for (const Trial& trial : method.trials) {
            const std::int64_t tag = std::ssize(evaluation_.trials);
            evaluation_.trials.push_back(trial);
            const LabelledSample& probe = evaluation_.samples[trial.probe];
            const QString name = probe.name();
            const FigureRow row{
                {method.name, trial.fold + 1, name, probe.subject,
                 trial.rank ? QVariant(*trial.rank) : QVariant(), scoreCell(trial.mateScore),
                 trial.rival ? QVariant(evaluation_.samples[*trial.rival].subject) : QVariant(),
                 scoreCell(trial.rivalScore)},
                tag};
            searches_.rows.push_back(row);
            if (trial.missed())
                misses_.rows.push_back(row);
            if (trial.mateScore != noScore && trial.rival)
                (trial.missed() ? missed : found)
                    .points.push_back(
                        {.x = trial.rivalScore, .y = trial.mateScore, .label = name, .tag = tag});
        }
        ofOneMethod_.push_back({"margins-" + method.key,
                                tr("Mate against rival: %1").arg(method.name),
                                {},
                                {.title = tr("Best other subject's score"), .key = "rival_score"},
                                {.title = tr("Mate's score"), .key = "mate_score"},
                                {found, missed}});
    }

    Evaluation& evaluation_;
    FigureTable summary_{"summary",
                         tr("Summary"),
                         tr("A tie at rank 1 is a miss."),
                         {{"method", tr("Method")},
                          {"mated", tr("Searches with a mate")},
                          {"mateless", tr("Without a mate")},
                          {"misses", tr("Misses")},
                          {"rank_1", tr("Rank 1"), 2, true},
                          {"rank_10", tr("Rank 10"), 2, true},
                          {"eer", tr("Equal error rate"), 2, true},
                          {"unmated", tr("Unmated comparisons")}}};
    FigureTable thresholds_{
        "thresholds",
        tr("Error rates by threshold"),
        tr("For one comparison these are FMR and FNMR; for one search, FPIR and FNIR. The "
           "last row of each rests on fewer than ten false positives."),
        {{"method", tr("Method")},
         {"decision", tr("Of")},
         {"one_in", tr("False positives at most 1 in")},
         {"threshold", tr("Threshold")},
         {"false_positives", tr("False positives"), 4, true},
         {"false_negatives", tr("False negatives"), 2, true}}};
    FigureTable misses_ = trialTable("misses", tr("Misses"), false);
    FigureTable searches_ = trialTable("searches", tr("Every search"), true);
    Plot cmc_{"cmc",
              tr("Cumulative match (CMC)"),
              {},
              {.title = tr("Rank"), .scale = AxisScale::Log, .least = 1, .whole = true, .key = "rank"},
              {.title = tr("Mates found"), .percent = true, .most = 1, .key = "mates_found"}};
    Plot det_{"det", tr("Detection error trade-off (DET)"), tr("A rate over 50% is drawn on the edge."),
              rateAxis("false_positives", tr("False match rate")),
              rateAxis("false_negatives", tr("False non-match rate"))};
    Plot openSet_{
        "open-set", tr("Open-set error rates"),
        tr("A false positive is a search, with its mate set aside, that lists anyone at the threshold. "
           "A false negative's mate is below it, or not first."),
        rateAxis("false_positives", tr("False positive identification rate")),
        rateAxis("false_negatives", tr("False negative rate"))};
    std::vector<Plot> ofOneMethod_;
};

} // namespace

void addIdentificationFigures(std::span<const MethodResult> methods, Evaluation& evaluation) {
    IdentificationFigures figures(evaluation);
    for (const MethodResult& method : methods)
        figures.add(method);
    figures.finish();
}

} // namespace whorl
