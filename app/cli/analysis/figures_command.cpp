#include "app/cli/analysis/figures_command.h"

#include "engine/workflows/figures/figure_export.h"

#include <QJsonArray>

namespace whorl::cli {
namespace {

QJsonObject plotToJson(const Plot& plot) {
    QJsonArray allSeries;
    for (const PlotSeries& series : plot.series) {
        QJsonArray points;
        for (const PlotPoint& point : series.points)
            points.append(std::isnan(point.low) ? QJsonArray{point.x, point.y}
                                                : QJsonArray{point.x, point.y, point.low, point.high});
        allSeries.append(QJsonObject{{"name", series.name}, {"points", points}});
    }
    return {{"plot", plot.key}, {"x", plot.x.title}, {"y", plot.y.title}, {"series", allSeries}};
}

void printAsJson(const Figures& figures, Console& console) {
    for (const FigureTable& table : figures.tables)
        for (const FigureRow& row : table.rows) {
            QJsonObject line = rowToJson(table, row);
            line.insert("table", table.key);
            console.print(line);
        }
    for (const Plot& plot : figures.plots)
        console.print(plotToJson(plot));
    console.print(
        QJsonObject{{"title", figures.title}, {"notes", QJsonArray::fromStringList(figures.notes)}});
}

void printAsTables(const Figures& figures, Console& console) {
    for (const QString& line : QStringList{figures.title} + figures.notes)
        console.print(line);
    for (const FigureTable& table : figures.tables)
        if (!table.detail && !table.rows.empty()) {
            console.print(QString());
            console.print(table.note.isEmpty() ? table.title : table.title + ". " + table.note);
            console.printTable(tableText(table, QLocale::c()));
        }
}

} // namespace

void FiguresCommand::declareOutput(Options& options) {
    options.text("--out", folder_, tr("Write the tables and plots here as CSV, SVG and PDF"))
        .valueName("FOLDER");
    options.force(overwrite_);
}

void FiguresCommand::checkOutput() const {
    if (!folder_.isEmpty())
        checkFigureFolder(folder_, overwrite_);
}

void FiguresCommand::report(const Figures& figures, Console& console) const {
    (console.json() ? printAsJson : printAsTables)(figures, console);
    if (!folder_.isEmpty())
        exportFigures(figures, folder_, overwrite_);
}

QStringList FiguresCommand::choicesIn(const QString& list, const QStringList& allowed) {
    QStringList choices = list.toLower().replace(u',', u' ').split(u' ', Qt::SkipEmptyParts);
    choices.removeDuplicates();
    if (choices.isEmpty() ||
        !std::ranges::all_of(choices, [&](const QString& word) { return allowed.contains(word); }))
        throw UsageError(tr("give some of %1").arg(allowed.join(u',')));
    return choices;
}

} // namespace whorl::cli
