#include "engine/workflows/evaluation/index_figures.h"

#include "engine/evaluation/statistics.h"
#include "engine/workflows/evaluation/index_trials.h"

#include <QCoreApplication>

#include <algorithm>

namespace whorl {
namespace {

class IndexFigures {
    Q_DECLARE_TR_FUNCTIONS(IndexFigures)
public:
    IndexFigures(const Protocol& prints, std::span<const Trial> trials) : prints_(prints), trials_(trials) {
        for (const int percent : tabledPercents)
            summary_.columns.push_back(
                {QStringLiteral("hits_%1").arg(percent), tr("Hits at %1%").arg(percent), 1, true});
        summary_.columns.insert(summary_.columns.end(),
                                {{"penetration_98", tr("Penetration for 98% hits"), 1, true},
                                 {"query_ms", tr("A query, ms"), 3}});
    }

    void add(const IndexResult& result) {
        const IndexSettings& settings = result.settings;
        const bool codes = settings.method == IndexMethod::ReferenceCodes;
        const QString key = QString::fromLatin1(QByteArrayView(indexKey(settings.method)));
        const QString name =
            codes ? tr("Reference codes, n = %1").arg(settings.references) : evaluatedIndexTitle(key);
        const int style = static_cast<int>(hitRate_.series.size());
        std::vector<double> needed;
        PlotSeries byQuery{name, SeriesKind::Scatter};
        for (const MateRetrieval& retrieval : result.retrievals) {
            needed.push_back(retrieval.needed);
            byQuery.points.push_back(queryPoint(retrieval, needed.size(), retrieval.needed));
        }
        needed_.series.push_back(std::move(byQuery));

        const std::vector<CumulativePoint> curve = cumulativeShares(needed);
        PlotSeries hits{name, SeriesKind::Steps};
        for (const CumulativePoint& point : curve)
            hits.points.push_back({point.value, point.share});
        hits.points.push_back({1, shareWithin(curve, 1)});
        hitRate_.series.push_back(std::move(hits));

        QVariantList cells{key, codes ? QVariant(settings.references) : QVariant()};
        for (const int percent : tabledPercents)
            cells << shareWithin(curve, percent / 100.0 + 1e-12);
        const auto enough = std::ranges::lower_bound(curve, 0.98, {}, &CumulativePoint::share);
        cells << (enough == curve.end() ? QVariant() : QVariant(enough->value))
              << 1000 * result.seconds / needed.size();
        summary_.rows.push_back({cells});
        if (codes)
            addRadii(result, name, style);
    }

    void addBuckets(const QString& name, const std::vector<std::size_t>& sizes) {
        PlotSeries& series = buckets_.series.emplace_back(PlotSeries{name, SeriesKind::Steps});
        for (const CumulativePoint& point : cumulativeShares({sizes.begin(), sizes.end()}))
            series.points.push_back({point.value, point.share});
    }

    void finish(Figures& figures) const {
        for (const FigureTable* table : {&summary_, &chosenRadii_, &radii_})
            if (!table->rows.empty())
                figures.tables.push_back(*table);
        // Among the first few, which make the overview.
        if (!hitRate_.series.empty())
            figures.plots.insert(
                figures.plots.begin() + std::min<std::ptrdiff_t>(3, std::ssize(figures.plots)), hitRate_);
        for (const Plot* plot : {&needed_, &withinRadius_, &bound_, &buckets_})
            if (!plot->series.empty())
                figures.plots.push_back(*plot);
    }

private:
    static constexpr std::array tabledPercents{1, 5, 10, 25, 50};

    static FigureTable radiusTable(const QString& key, const QString& title, const QString& note,
                                   bool detail) {
        return {key,
                title,
                note,
                {{"references", "n"},
                 {"base", "b"},
                 {"radius", "t"},
                 {"penetration", tr("Mean penetration"), 1, true},
                 {"hits", tr("Hit rate"), 1, true},
                 {"hamming_bound", tr("Hamming bound"), 1}},
                {},
                detail};
    }

    static QMap<QString, QString> indexTitles() {
        QMap<QString, QString> titles;
        for (const QString& key : evaluatedIndexes())
            titles.insert(key, evaluatedIndexTitle(key));
        return titles;
    }

    PlotPoint queryPoint(const MateRetrieval& retrieval, std::size_t number, double share) const {
        return {.x = static_cast<double>(number),
                .y = share,
                .label = prints_.samples[trials_[retrieval.trial].probe].name(),
                .tag = retrieval.trial};
    }

    void addRadii(const IndexResult& result, const QString& name, int style) {
        const IndexSettings& settings = result.settings;
        PlotSeries bound{.name = name, .style = style};
        int chosen = 0;
        for (int radius = 0; radius <= settings.references; ++radius) {
            std::vector<double> shares, hits;
            for (const MateRetrieval& retrieval : result.retrievals) {
                shares.push_back(retrieval.shareWithinRadius[radius]);
                hits.push_back(retrieval.mateDistance && *retrieval.mateDistance <= radius);
            }
            bound.points.push_back(
                {static_cast<double>(radius), hammingBound(settings.references, settings.base, radius)});
            radii_.rows.push_back({{settings.references, settings.base, radius, meanOf(shares), meanOf(hits),
                                    bound.points.back().y}});
            chosen = meanOf(shares) <= 0.5 ? radius : chosen;
        }
        bound_.series.push_back(std::move(bound));
        chosenRadii_.rows.push_back(radii_.rows[radii_.rows.size() - 1 - settings.references + chosen]);

        // The paper's figure is for n = 50.
        if (const int off = std::abs(settings.references - IndexSettings().references);
            off < nearestToUsual_) {
            nearestToUsual_ = off;
            plotWithinRadius(result, chosen);
        }
    }

    void plotWithinRadius(const IndexResult& result, int radius) {
        withinRadius_.title =
            tr("Penetration by query: n = %1, t = %2").arg(result.settings.references).arg(radius);
        withinRadius_.series = {{tr("Mate retrieved"), SeriesKind::Scatter},
                                {tr("Missed"), SeriesKind::Scatter}};
        std::size_t number = 0;
        for (const MateRetrieval& retrieval : result.retrievals)
            withinRadius_.series[retrieval.mateDistance && *retrieval.mateDistance <= radius ? 0 : 1]
                .points.push_back(queryPoint(retrieval, ++number, retrieval.shareWithinRadius[radius]));
    }

    const Protocol& prints_;
    std::span<const Trial> trials_;
    int nearestToUsual_ = INT_MAX;
    PlotAxis queryAxis_{.title = tr("Query"), .whole = true, .key = "query"};
    PlotAxis penetrationAxis_{.title = tr("Penetration"),
                              .scale = AxisScale::Log,
                              .percent = true,
                              .most = 1,
                              .key = "penetration"};
    FigureTable summary_{
        "indexes",
        tr("Indexes"),
        tr("A hit is a search whose mate is in the share of the gallery that is retrieved. The time "
           "includes scoring a query against its references."),
        {{.key = "index", .title = tr("Index"), .words = indexTitles()}, {"references", "n"}}};
    FigureTable chosenRadii_ = radiusTable(
        "reference-codes", tr("Reference codes at half the gallery"),
        tr("At the largest Hamming distance t that retrieves at most half of it, on average."), false);
    FigureTable radii_ = radiusTable("radii", tr("Reference codes at every distance"), {}, true);
    Plot hitRate_{"hit-rate",
                  tr("Hit rate against penetration"),
                  {},
                  penetrationAxis_,
                  {.title = tr("Hit rate"), .percent = true, .most = 1, .key = "hit_rate"}};
    Plot needed_{"penetration-needed", tr("Penetration that each query needs"),
                 tr("The share of the gallery that is retrieved up to and with the mate."), queryAxis_,
                 penetrationAxis_};
    Plot withinRadius_{
        "penetration-by-query",
        {},
        tr("The share of the gallery within Hamming distance t of each query's code."),
        queryAxis_,
        {.title = tr("Penetration"), .percent = true, .least = 0, .most = 1, .key = "penetration"}};
    Plot bound_{"hamming-bound",
                tr("Hamming bound"),
                tr("The most codes that can all be told apart with t symbols wrong."),
                {.title = tr("Hamming distance t"), .whole = true, .key = "radius"},
                {.title = tr("Codes"), .scale = AxisScale::Log, .least = 1, .key = "codes"}};
    Plot buckets_{"buckets",
                  tr("Hashing: bucket sizes"),
                  tr("Of the buckets that hold any. The steeper, the more evenly they fill."),
                  {.title = tr("Minutiae in a bucket, at most"),
                   .scale = AxisScale::Log,
                   .least = 1,
                   .key = "bucket_size"},
                  {.title = tr("Share of buckets"), .percent = true, .most = 1, .key = "share"}};
};

} // namespace

void addIndexFigures(const EvaluationRequest& request, const Protocol& prints,
                     const SampleTemplates& templates, std::span<const Trial> trials, const Job& job,
                     Figures& figures) {
    IndexFigures measured(prints, trials);
    for (const IndexMethod method : {IndexMethod::Cells, IndexMethod::Hashing, IndexMethod::ReferenceCodes}) {
        if (!request.indexes.contains(QString::fromLatin1(QByteArrayView(indexKey(method)))))
            continue;
        IndexSettings settings{.method = method, .base = request.referenceBase};
        for (const int count : method == IndexMethod::ReferenceCodes ? request.referenceCounts
                                                                     : std::vector{settings.references}) {
            settings.references = count;
            measured.add(runIndexTrials(settings, prints, templates, trials, job));
        }
        if (method == IndexMethod::Hashing)
            for (const bool whiten : {true, false}) {
                settings.whiten = whiten;
                measured.addBuckets(whiten ? IndexFigures::tr("Whitened, as used")
                                           : IndexFigures::tr("Not whitened"),
                                    galleryBucketSizes(settings, prints, templates, job));
            }
    }
    measured.finish(figures);
}

} // namespace whorl
