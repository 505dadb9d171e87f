#include "engine/workflows/studies/study_figures.h"

#include "engine/evaluation/fidelity.h"
#include "engine/evaluation/statistics.h"
#include "engine/formats/image/codec_list.h"
#include "engine/workflows/studies/codec_measures.h"
#include "engine/workflows/time_text.h"

#include <QCoreApplication>

#include <algorithm>

namespace whorl {
namespace {

PlotPoint spreadPoint(double x, const std::vector<double>& values) {
    if (values.size() < 2)
        return {x, meanOf(values)};
    return {x, meanOf(values), quantileOf(values, 0.1), quantileOf(values, 0.9)};
}

class StudyFigures {
    Q_DECLARE_TR_FUNCTIONS(StudyFigures)
public:
    explicit StudyFigures(const Study& study) : study_(study), wsq_(study.codecs.indexOf(u"wsq")) {
        for (std::size_t ratio = 0; ratio < study.ratios.size(); ++ratio)
            gatherAveraged(ratio);
    }

    Figures figures() const {
        Figures figures{study_.id != 0 ? tr("Compression study %1").arg(study_.id) : tr("Compression study"),
                        notes()};
        const bool averaged = !std::ranges::all_of(averaged_, &Results::empty);
        if (averaged) {
            figures.tables.push_back(means());
            if (wsq_ >= 0 && study_.codecs.size() > 1 && study_.ratios.size() > 1)
                figures.tables.push_back(bytesForWsqQuality());
            figures.plots = plots();
        }
        figures.tables.push_back(everyImage(averaged));
        return figures;
    }

private:
    using Results = std::vector<const CodecFigures*>;

    const Results& averagedAt(std::size_t ratio, qsizetype codec) const {
        return averaged_[ratio * study_.codecs.size() + codec];
    }

    /// Means at one ratio are all of the same images: those that every codec could fit, but for any codec
    /// that fitted none.
    void gatherAveraged(std::size_t ratio) {
        const std::size_t first = ratio * study_.codecs.size();
        averaged_.resize(first + study_.codecs.size());
        std::vector<std::size_t> places;
        for (std::size_t place = first; place < averaged_.size(); ++place)
            if (std::ranges::any_of(study_.images, [&](const StudiedImage& image) {
                    return !image.original.lossy && image.results[place].problem.isEmpty();
                }))
                places.push_back(place);
        for (const StudiedImage& image : study_.images)
            if (!image.original.lossy && std::ranges::all_of(places, [&](std::size_t place) {
                    return image.results[place].problem.isEmpty();
                }))
                for (const std::size_t place : places)
                    averaged_[place].push_back(&image.results[place]);
    }

    std::vector<double> valuesAt(std::size_t ratio, qsizetype codec,
                                 double (*of)(const CodecFigures&)) const {
        std::vector<double> values;
        for (const CodecFigures* result : averagedAt(ratio, codec))
            values.push_back(of(*result));
        return values;
    }

    QStringList notes() const {
        const auto lossy = std::ranges::count_if(
            study_.images, [](const StudiedImage& image) { return image.original.lossy; });
        QStringList notes{
            tr("Images: %L1. Measured by Whorl %2 at %3. Each file has at most pixels ÷ ratio bytes.")
                .arg(study_.images.size())
                .arg(study_.softwareVersion, utcText(study_.time) + QStringLiteral(" UTC"))};
        if (lossy > 0)
            notes << tr("Already compressed with loss, and so left out of every mean: %L1.").arg(lossy);
        if (study_.unusable > 0)
            notes << tr("Could not be used: %L1.").arg(study_.unusable);
        if (const auto removed = study_.imageCount - std::ssize(study_.images); removed > 0)
            notes << tr("Removed from the case since, and from these figures: %L1.").arg(removed);
        if (!study_.dictionaries.isEmpty())
            notes << tr("Sparse images are learned reconstructions, by the dictionary %1.")
                         .arg(study_.dictionaries.join(u", "));
        return notes << spreadNote() << survivalNote();
    }

    static FigureColumn ratioColumn() { return {"ratio", tr("Ratio"), 1}; }

    FigureTable means() const {
        FigureTable table{
            "means",
            tr("Means"),
            tr("At each ratio, over the images that every codec could fit. Times are for one thread."),
            {ratioColumn(), codecColumn(), {"images", tr("Images")}}};
        for (const CodecMeasure& measure : measures_) {
            FigureColumn& column = table.columns.emplace_back(measure.column);
            // The mean of a small count needs its fraction.
            if (column.key != u"bytes")
                column.decimals = std::max(column.decimals, 1);
        }
        for (std::size_t ratio = 0; ratio < study_.ratios.size(); ++ratio)
            for (qsizetype codec = 0; codec < study_.codecs.size(); ++codec) {
                QVariantList cells{study_.ratios[ratio], study_.codecs[codec],
                                   qint64{std::ssize(averagedAt(ratio, codec))}};
                for (const CodecMeasure& measure : measures_)
                    cells << meanOf(valuesAt(ratio, codec, measure.of));
                table.rows.push_back({cells});
            }
        return table;
    }

    FigureTable bytesForWsqQuality() const {
        FigureTable table{
            "wsq-quality",
            tr("Bytes for WSQ's PSNR"),
            tr("As a share of WSQ's bytes, read off the mean curves. Blank where a codec's curve does "
               "not reach: study more ratios."),
            {{"ratio", tr("WSQ's ratio"), 1}, {"psnr", tr("PSNR, dB")}}};
        const auto pointOf = [&](std::size_t ratio, qsizetype codec) {
            return RatePoint{
                meanOf(valuesAt(ratio, codec, [](const CodecFigures& f) -> double { return f.bytes; })),
                meanOf(valuesAt(ratio, codec, psnrIn))};
        };
        for (std::size_t ratio = 0; ratio < study_.ratios.size(); ++ratio)
            table.rows.push_back({{study_.ratios[ratio], pointOf(ratio, wsq_).psnr}});
        for (qsizetype codec = 0; codec < study_.codecs.size(); ++codec) {
            if (codec == wsq_)
                continue;
            table.columns.push_back({study_.codecs[codec], codecTitle(study_.codecs[codec]), 0, true});
            std::vector<RatePoint> curve;
            curve.reserve(study_.ratios.size());
            for (std::size_t ratio = 0; ratio < study_.ratios.size(); ++ratio)
                curve.push_back(pointOf(ratio, codec));
            for (std::size_t ratio = 0; ratio < study_.ratios.size(); ++ratio)
                table.rows[ratio].cells
                    << bytesForQuality(curve, pointOf(ratio, wsq_).psnr) / pointOf(ratio, wsq_).bytes;
        }
        return table;
    }

    FigureTable everyImage(bool detail) const {
        const QMap<QString, QString> yesOrNo{{"yes", tr("Yes")}, {"no", tr("No")}};
        FigureTable table{"images",
                          tr("Every image"),
                          {},
                          {{"image", tr("Image")},
                           {.key = "lossy", .title = tr("Already lossy"), .words = yesOrNo},
                           ratioColumn(),
                           codecColumn()},
                          {},
                          detail};
        for (const CodecMeasure& measure : measures_)
            table.columns.push_back(measure.column);
        table.columns.push_back({"problem", tr("Problem")});
        for (const StudiedImage& image : study_.images)
            for (const CodecFigures& result : image.results) {
                QVariantList cells{image.original.name, image.original.lossy ? "yes" : "no", result.ratio,
                                   result.codec};
                cells << measureCells(result) << (result.problem.isEmpty() ? QVariant() : result.problem);
                table.rows.push_back({cells, std::ssize(table.rows)});
            }
        return table;
    }

    static double psnrIn(const CodecFigures& figures) { return psnrOf(figures.meanSquaredError); }

    static QString spreadNote() { return tr("Means, with bands over the middle 80% of the images."); }

    template <class Values>
    Plot byRatio(const FigureColumn& measure, const QString& title, Values valuesOf) const {
        Plot plot{QString(measure.key).replace(u'_', u'-'),
                  title,
                  spreadNote(),
                  {.title = tr("Compression ratio"), .key = "ratio"},
                  {.title = measure.title,
                   .scale = measure.key.endsWith(u"_ms") ? AxisScale::Log : AxisScale::Linear,
                   .percent = measure.percent,
                   .key = measure.key}};
        if (measure.percent)
            plot.note += u' ' + survivalNote();
        for (qsizetype codec = 0; codec < study_.codecs.size(); ++codec) {
            PlotSeries& series = plot.series.emplace_back(codecSeries(study_.codecs[codec]));
            for (std::size_t ratio = 0; ratio < study_.ratios.size(); ++ratio)
                if (const std::vector<double> values = valuesOf(ratio, codec); !values.empty())
                    series.points.push_back(spreadPoint(study_.ratios[ratio], values));
        }
        return plot;
    }

    /// Image by image, which shows whether a lead is steady where the images themselves differ widely.
    Plot leadOverWsq() const {
        return byRatio({"psnr_lead", tr("PSNR less WSQ's, dB")}, tr("PSNR above WSQ's"),
                       [&](std::size_t ratio, qsizetype codec) {
                           std::vector<double> leads = valuesAt(ratio, codec, psnrIn);
                           const std::vector<double> base = valuesAt(ratio, wsq_, psnrIn);
                           leads.resize(std::min(leads.size(), base.size()));
                           std::ranges::transform(leads, base, leads.begin(), std::minus());
                           return leads;
                       });
    }

    Plot spectrumAt(std::size_t ratio) const {
        Plot plot = spectrumChangePlot(QStringLiteral("spectrum-%1").arg(study_.ratios[ratio]),
                                       tr("Change in the spectrum at %L1:1").arg(study_.ratios[ratio]));
        plot.note = spreadNote();
        for (qsizetype codec = 0; codec < study_.codecs.size(); ++codec) {
            std::map<std::size_t, std::vector<double>> bands;
            for (const CodecFigures* result : averagedAt(ratio, codec))
                for (std::size_t band = 0; band < result->spectrumChange.size(); ++band)
                    if (!std::isnan(result->spectrumChange[band]))
                        bands[band].push_back(result->spectrumChange[band]);
            PlotSeries& series = plot.series.emplace_back(codecSeries(study_.codecs[codec]));
            for (const auto& [band, changes] : bands)
                series.points.push_back(spreadPoint(bandFrequency(band), changes));
        }
        return plot;
    }

    std::vector<Plot> plots() const {
        std::vector<Plot> plots;
        for (const CodecMeasure& measure : measures_)
            if (!measure.plotTitle.isEmpty())
                plots.push_back(
                    byRatio(measure.column, measure.plotTitle, [&](std::size_t ratio, qsizetype codec) {
                        return valuesAt(ratio, codec, measure.of);
                    }));
        if (wsq_ >= 0 && study_.codecs.size() > 1)
            plots.insert(plots.begin() + 1, leadOverWsq());
        // The first few make the overview.
        std::ranges::stable_partition(plots, [](const Plot& plot) {
            return plot.key.startsWith(u"psnr") || plot.key == u"ssim" || plot.key == u"accuracy-plus-recall";
        });
        // At the ratio nearest to what archives use, and at the highest.
        const auto usual =
            std::ranges::min_element(study_.ratios, {}, [](double ratio) { return std::abs(ratio - 15); });
        plots.push_back(spectrumAt(usual - study_.ratios.begin()));
        if (*usual != study_.ratios.back())
            plots.push_back(spectrumAt(study_.ratios.size() - 1));
        return plots;
    }

    const Study& study_;
    /// Its place among the codecs, or -1.
    qsizetype wsq_;
    std::vector<CodecMeasure> measures_ = codecMeasures();
    /// In the order of an image's results.
    std::vector<Results> averaged_;
};

} // namespace

Figures studyFigures(const Study& study) {
    return StudyFigures(study).figures();
}

std::pair<const StudiedImage&, const CodecFigures&> taggedResult(const Study& study, std::int64_t tag) {
    const std::int64_t each = std::ssize(study.ratios) * study.codecs.size();
    const StudiedImage& image = study.images.at(tag / each);
    return {image, image.results.at(tag % each)};
}

} // namespace whorl
