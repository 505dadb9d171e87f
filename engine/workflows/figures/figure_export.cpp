#include "engine/workflows/figures/figure_export.h"

#include "engine/documents/drawing.h"
#include "engine/formats/csv/csv_writer.h"
#include "engine/plots/plot_svg.h"
#include "engine/workflows/figures/figures_pdf.h"
#include "engine/workflows/internal/text.h"

#include <QDir>

#include <algorithm>

namespace whorl {
namespace {

QByteArray csvOfTable(const FigureTable& table) {
    QList<QVariantList> rows(1);
    for (const FigureColumn& column : table.columns)
        rows[0].append(column.key);
    for (const FigureRow& row : table.rows)
        rows.append(row.cells);
    return csvText(rows);
}

QByteArray figureFile(const Figures& figures, const QString& key, const QString& ending) {
    const auto table = std::ranges::find(figures.tables, key, &FigureTable::key);
    const auto plot = std::ranges::find(figures.plots, key, &Plot::key);
    if (ending == u"pdf")
        return figuresPdf(figures);
    if (ending == u"csv" && table != figures.tables.end())
        return csvOfTable(*table);
    if (plot == figures.plots.end() || (ending != u"csv" && ending != u"svg"))
        fail(WorkflowText::tr(
            "the name must end in .pdf, in .csv for a table or plot, or in .svg for a plot"));
    if (ending == u"csv")
        return csvOfTable(tableOf(*plot));
    startDrawing();
    return plotSvg(*plot);
}

} // namespace

void exportFigure(const Figures& figures, const QString& key, const QString& path, Overwrite overwrite) {
    const QByteArray file =
        naming(path, [&] { return figureFile(figures, key, QFileInfo(path).suffix().toLower()); });
    writeFile(path, asBytes(file), overwrite);
}

QString figuresPdfIn(const QString& folder) {
    return QDir(folder).filePath(QStringLiteral("figures.pdf"));
}

void checkFigureFolder(const QString& folder, Overwrite overwrite) {
    if (!QDir().mkpath(folder) || !QFileInfo(folder).isWritable())
        fail(at(folder, WorkflowText::tr("this is not a folder that can be written to")));
    checkOverwrite(figuresPdfIn(folder), overwrite);
}

void exportFigures(const Figures& figures, const QString& folder, Overwrite overwrite) {
    checkFigureFolder(folder, overwrite);
    QStringList paths{figuresPdfIn(folder)};
    for (const FigureTable& table : figures.tables)
        paths << QDir(folder).filePath(table.key + ".csv");
    for (const Plot& plot : figures.plots)
        paths << QDir(folder).filePath(plot.key + ".csv") << QDir(folder).filePath(plot.key + ".svg");
    for (const QString& path : std::as_const(paths))
        checkOverwrite(path, overwrite);
    for (const QString& path : std::as_const(paths))
        exportFigure(figures, QFileInfo(path).completeBaseName(), path, overwrite);
}

} // namespace whorl
