#include "engine/workflows/iris_evaluation/iris_trials.h"

#include "engine/workflows/internal/text.h"
#include "engine/workflows/iris_evaluation/subset_curves.h"
#include "engine/workflows/irises/iris_wording.h"

#include <deque>

namespace whorl {
namespace {

std::vector<ScoredSample> scoreIris(const EvaluatedIrises& irises, IrisMethod method, int fold,
                                    std::size_t probe, SubsetCurve& curve) {
    const std::vector<std::size_t> gallery = irises.eligible(fold, probe);
    const std::vector<double> scores = irises.scores(method, probe, gallery);
    const std::vector<std::size_t> order = irises.allHaveColour() ? irises.orderByColour(probe, gallery)
                                                                  : irises.orderByReferences(probe, gallery);
    SubsetCurve::Outcomes outcomes;
    for (std::size_t subset = 0; subset < outcomes.size(); ++subset)
        for (const std::size_t place : std::span(order).first(subsetSize(subsetShares[subset], order.size())))
            outcomes[subset].note(irises.protocol().areMates(probe, gallery[place]), scores[place]);
    curve.add(irises.protocol().mateOf(fold, probe).has_value(), gallery.size(), outcomes);

    std::vector<ScoredSample> scored;
    scored.reserve(gallery.size());
    for (std::size_t place = 0; place < gallery.size(); ++place)
        scored.push_back({gallery[place], scores[place]});
    return scored;
}

/// How many irises an index must retrieve for each search's mate to be among them.
std::vector<CumulativePoint> irisHitRates(const EvaluatedIrises& irises, bool byColour, const Job& job) {
    const Protocol& protocol = irises.protocol();
    std::vector<double> needed;
    for (int fold = 0; fold < std::ssize(protocol.folds); ++fold)
        for (const std::size_t probe : protocol.folds[fold].probes) {
            job.throwIfCancelled();
            if (!protocol.mateOf(fold, probe))
                continue;
            const std::vector<std::size_t> gallery = irises.eligible(fold, probe);
            const auto order =
                byColour ? irises.orderByColour(probe, gallery) : irises.orderByReferences(probe, gallery);
            const auto mate = std::ranges::find_if(
                order, [&](std::size_t place) { return protocol.areMates(probe, gallery[place]); });
            needed.push_back(mate == order.end() ? INFINITY : static_cast<double>(mate - order.begin() + 1));
        }
    return cumulativeShares(needed);
}

void addIrisIndexFigures(const EvaluatedIrises& irises, const Job& job, Figures& figures) {
    const auto gallery = static_cast<qint64>(irises.protocol().folds.front().gallery.size());
    const QString title = WorkflowText::tr("Iris indexes: hit rate by K");
    const QString note =
        irises.allHaveColour() ? QString() : WorkflowText::tr("Grey images have no colour to index.");
    FigureTable table{"iris-hit-rates", title, note, {{"k", WorkflowText::tr("K")}}};
    for (qint64 decade = 1; decade < gallery; decade *= 10)
        for (const qint64 count : {decade, 2 * decade, 5 * decade})
            if (count < gallery)
                table.rows.push_back({{count}});
    Plot plot{"iris-indexes",
              title,
              note,
              {.title = WorkflowText::tr("Irises retrieved (K)"),
               .least = 1,
               .most = static_cast<double>(std::max<qint64>(gallery, 2)),
               .whole = true,
               .key = "retrieved"},
              {.title = WorkflowText::tr("Hit rate"), .percent = true, .most = 1, .key = "hit_rate"}};
    for (const bool byColour : {true, false}) {
        if (byColour && !irises.allHaveColour())
            continue;
        const QString name = byColour ? WorkflowText::tr("Colour") : WorkflowText::tr("Reference codes");
        const std::vector<CumulativePoint> curve = irisHitRates(irises, byColour, job);
        table.columns.push_back({byColour ? "colour" : "reference_codes", name, 1, true});
        for (FigureRow& row : table.rows)
            row.cells << shareWithin(curve, row.cells.front().toDouble());
        PlotSeries& series = plot.series.emplace_back(PlotSeries{name, SeriesKind::Steps});
        for (const CumulativePoint& point : curve)
            series.points.push_back({point.value, point.share});
        series.points.push_back({*plot.x.most, shareWithin(curve, *plot.x.most)});
    }
    figures.tables.push_back(std::move(table));
    figures.plots.push_back(std::move(plot));
}

} // namespace

std::vector<MethodResult> runIrisTrials(const EvaluatedIrises& irises, const Job& job, Figures& figures) {
    if (!irises.protocol().hasProbes())
        return {};
    std::vector<MethodResult> results;
    std::deque<SubsetCurve> curves;
    std::vector<const SubsetCurve*> shown;
    for (const IrisMethod method : irises.methods()) {
        SubsetCurve& curve = curves.emplace_back(irisMethodName(method));
        shown.push_back(&curve);
        results.push_back(runTrials(
            QStringLiteral("iris-") + irisMethodKeys.at(static_cast<std::size_t>(method)), curve.name(),
            irises.protocol(),
            [&](int fold, std::size_t probe) { return scoreIris(irises, method, fold, probe, curve); }, job));
    }
    addSubsetFigures(
        QStringLiteral("iris"), WorkflowText::tr("Irises"),
        irises.allHaveColour()
            ? WorkflowText::tr("The subset is the nearest in colour.")
            : WorkflowText::tr("Grey images have no colour, so reference codes chose the subset."),
        shown, figures);
    addIrisIndexFigures(irises, job, figures);
    return results;
}

} // namespace whorl
