#pragma once

#include "engine/plots/figures.h"
#include "engine/workflows/studies/reconstruction.h"

// How one reconstruction's figures are named and shown, for one image and for a study alike.
namespace whorl {

/// "JPEG 2000" for "jpeg2000".
QString codecTitle(const QString& codec);
/// With the codec's own style, the same in every plot.
PlotSeries codecSeries(const QString& codec);
FigureColumn codecColumn();

struct CodecMeasure {
    FigureColumn column;
    double (*of)(const CodecFigures&);
    /// The title of its curve by ratio; empty if it has none.
    QString plotTitle = {};
};

std::vector<CodecMeasure> codecMeasures();
/// One for each measure; empty cells if the codec had a problem.
QVariantList measureCells(const CodecFigures& figures);

/// The tolerance and the definitions, to print with every figure on minutiae.
QString survivalNote();

/// Of the change in power from the original, by frequency. It has no series yet.
Plot spectrumChangePlot(const QString& key, const QString& title);

/// One image at one ratio: a table with a row for each codec, and the spectra.
Figures imageFigures(const OriginalPrint& original, std::span<const CodecFigures> results);

} // namespace whorl
