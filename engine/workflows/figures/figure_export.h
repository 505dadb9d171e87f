#pragma once

#include "engine/formats/io/file.h"
#include "engine/plots/figures.h"

namespace whorl {

/// By the ending of `path`: .pdf is all the figures; .csv the plot or table with this key; .svg that plot.
void exportFigure(const Figures& figures, const QString& key, const QString& path, Overwrite overwrite);

/// The PDF that exportFigures() writes.
QString figuresPdfIn(const QString& folder);

/// Makes the folder, and throws if it holds an earlier export that may not be replaced. Call it ahead of long
/// work.
void checkFigureFolder(const QString& folder, Overwrite overwrite);

/// Writes the PDF, KEY.csv for each table and plot, and KEY.svg for each plot. Writes
/// nothing if it would have to replace a file without leave.
void exportFigures(const Figures& figures, const QString& folder, Overwrite overwrite);

} // namespace whorl
