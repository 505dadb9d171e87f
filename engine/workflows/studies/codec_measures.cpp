#include "engine/workflows/studies/codec_measures.h"

#include "engine/evaluation/fidelity.h"
#include "engine/workflows/file_summary.h"

#include <QCoreApplication>

namespace whorl {
namespace {

struct MeasureText {
    Q_DECLARE_TR_FUNCTIONS(CodecMeasures)
};

QMap<QString, QString> codecTitles() {
    return {{"original", MeasureText::tr("Original")},
            {"wsq", "WSQ"},
            {"jpeg", "JPEG"},
            {"jpeg2000", "JPEG 2000"},
            {"avif", "AVIF"},
            {"sparse", MeasureText::tr("Sparse")},
            {"sparse-classic", MeasureText::tr("Sparse classic")}};
}

PlotSeries withSpectrum(PlotSeries series, const Spectrum& change, const Spectrum& base = {}) {
    for (std::size_t band = 0; band < change.size(); ++band)
        series.points.push_back({bandFrequency(band), change[band] + (base.empty() ? 0 : base[band])});
    return series;
}

} // namespace

QString codecTitle(const QString& codec) {
    return codecTitles().value(codec, codec);
}

PlotSeries codecSeries(const QString& codec) {
    // The default sparse codec gets the unbroken line.
    const QStringList order{"sparse", "avif", "jpeg2000", "jpeg", "wsq", "original", "sparse-classic"};
    return {.name = codecTitle(codec),
            .style = static_cast<int>(std::max<qsizetype>(order.indexOf(codec), 0))};
}

FigureColumn codecColumn() {
    return {.key = "codec", .title = MeasureText::tr("Codec"), .words = codecTitles()};
}

std::vector<CodecMeasure> codecMeasures() {
    using Of = const CodecFigures&;
    return {
        {{"bytes", MeasureText::tr("Bytes"), 0}, [](Of f) -> double { return f.bytes; }},
        {{"psnr", MeasureText::tr("PSNR, dB"), 2},
         [](Of f) { return psnrOf(f.meanSquaredError); },
         MeasureText::tr("PSNR")},
        {{"ssim", MeasureText::tr("SSIM"), 4},
         [](Of f) { return f.ssim; },
         MeasureText::tr("Structural similarity")},
        {{"spectrum_error", MeasureText::tr("Spectrum error, dB"), 2},
         [](Of f) { return spectrumError(f.spectrumChange); },
         MeasureText::tr("Spectrum error")},
        {{"kept", MeasureText::tr("Kept"), 0}, [](Of f) -> double { return f.minutiae.kept; }},
        {{"lost", MeasureText::tr("Lost"), 0}, [](Of f) -> double { return f.minutiae.lost; }},
        {{"invented", MeasureText::tr("Invented"), 0}, [](Of f) -> double { return f.minutiae.invented; }},
        {{"accuracy", MeasureText::tr("Accuracy"), 1, true},
         [](Of f) { return f.minutiae.accuracy(); },
         MeasureText::tr("Minutiae accuracy")},
        {{"recall", MeasureText::tr("Recall"), 1, true},
         [](Of f) { return f.minutiae.recall(); },
         MeasureText::tr("Minutiae recall")},
        {{"accuracy_plus_recall", MeasureText::tr("Accuracy + recall"), 1, true},
         [](Of f) { return f.minutiae.accuracy() + f.minutiae.recall(); },
         MeasureText::tr("Minutiae accuracy + recall")},
        {{"score", MeasureText::tr("Match score"), 1},
         [](Of f) { return f.score; },
         MeasureText::tr("Match score against the original")},
        {{"encode_ms", MeasureText::tr("Encode, ms"), 0},
         [](Of f) { return 1000 * f.encodeSeconds; },
         MeasureText::tr("Time to encode")},
        {{"decode_ms", MeasureText::tr("Decode, ms"), 1},
         [](Of f) { return 1000 * f.decodeSeconds; },
         MeasureText::tr("Time to decode")}};
}

QVariantList measureCells(const CodecFigures& figures) {
    static const std::vector<CodecMeasure> measures = codecMeasures();
    QVariantList cells;
    for (const CodecMeasure& measure : measures)
        cells << (figures.problem.isEmpty() ? QVariant(measure.of(figures)) : QVariant());
    return cells;
}

QString survivalNote() {
    return MeasureText::tr(
               "Minutiae are paired one to one within %1 pixels at 500 ppi and %2°. Accuracy is kept ÷ "
               "found; recall is kept ÷ the original's.")
        .arg(survivalPixels)
        .arg(survivalDegrees);
}

Plot spectrumChangePlot(const QString& key, const QString& title) {
    return {key,
            title,
            {},
            {.title = MeasureText::tr("Cycles a millimetre"), .least = 0, .key = "cycles_per_mm"},
            {.title = MeasureText::tr("Change, dB"), .key = "change_db"}};
}

Figures imageFigures(const OriginalPrint& original, std::span<const CodecFigures> results) {
    const OriginalFacts& facts = original.facts;
    FigureTable table{"image", MeasureText::tr("Figures"), survivalNote(), {codecColumn()}};
    for (const CodecMeasure& measure : codecMeasures())
        table.columns.push_back(measure.column);
    Plot change = spectrumChangePlot("spectrum-change", MeasureText::tr("Spectrum, less the original's"));
    Plot power = spectrumChangePlot("spectrum", MeasureText::tr("Ridge-frequency spectrum"));
    power.y.title = MeasureText::tr("Power, dB");
    power.y.key = "power_db";
    power.series.push_back(withSpectrum(codecSeries("original"), original.spectrum));

    Figures figures{MeasureText::tr("%1 at %2:1")
                        .arg(facts.name, QLocale().toString(results.empty() ? 1 : results.front().ratio)),
                    {MeasureText::tr("%1. Minutiae: %2. Its score against itself: %3.")
                         .arg(describeSize(facts.size.width(), facts.size.height(), facts.ppi),
                              QString::number(facts.minutiae), QLocale().toString(facts.score, 'f', 1))}};
    if (facts.lossy)
        figures.notes << MeasureText::tr("The original was already compressed with loss.");
    for (const CodecFigures& result : results) {
        table.rows.push_back({QVariantList{result.codec} + measureCells(result)});
        change.series.push_back(withSpectrum(codecSeries(result.codec), result.spectrumChange));
        power.series.push_back(
            withSpectrum(codecSeries(result.codec), result.spectrumChange, original.spectrum));
    }
    figures.tables = {table};
    figures.plots = {power, change};
    return figures;
}

} // namespace whorl
