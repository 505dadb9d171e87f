#include "engine/workflows/figures/figures_pdf.h"

#include "engine/documents/pdf_file.h"
#include "engine/plots/plot_svg.h"
#include "engine/workflows/internal/text.h"

#include <QDateTime>

#include <algorithm>
#include <numeric>

namespace whorl {
namespace {

class FigurePages {
public:
    explicit FigurePages(const QString& title) : pdf_(title) { drawFooter(); }

    void addText(const QString& text, const TextStyle& style = {}) {
        if (text.isEmpty())
            return;
        makeRoom(pdf_.textHeight(width, text, style));
        top_ += pdf_.drawText({margin, top_}, width, text, style) + 1.5;
    }

    void addTable(const FigureTable& table) {
        const QList<QStringList> lines = tableText(table);
        const std::vector<double> widths = columnWidths(lines);
        top_ += 4;
        makeRoom(40);
        addText(table.title, {.points = 10, .bold = true});
        addText(table.note, {.points = 8});
        addRow(lines.front(), widths, true);
        for (const QStringList& line : lines.mid(1)) {
            if (makeRoom(rowHeight(line, widths, false)))
                addRow(lines.front(), widths, true);
            addRow(line, widths, false);
        }
    }

    void addPlot(const Plot& plot) {
        const double scale = width / printedPlotArea.width();
        top_ += 4;
        makeRoom(scale * printedPlotArea.height());
        QPainter& painter = pdf_.painter();
        painter.save();
        painter.translate(margin, top_);
        painter.scale(scale, scale);
        PlotPainter(plot, printedPlotArea, printedPlotLook()).paint(painter);
        painter.restore();
        top_ += scale * printedPlotArea.height();
    }

    QByteArray finish() { return asText(pdf_.finish()).toByteArray(); }

private:
    static constexpr double margin = 15;
    static constexpr double width = a4Paper.width() - 2 * margin;
    static constexpr double bottom = a4Paper.height() - 20;
    static constexpr double cellGap = 1;

    static TextStyle cellStyle(bool heading) { return {.points = 6.5, .bold = heading}; }

    /// Shares of the page by each column's longest cell, or the longest word of its heading.
    static std::vector<double> columnWidths(const QList<QStringList>& lines) {
        constexpr double longestCell = 32;
        std::vector<double> widths(lines.front().size());
        for (qsizetype column = 0; column < std::ssize(widths); ++column) {
            for (const QString& word : lines.front()[column].split(u' '))
                widths[column] = std::max(widths[column], 1.1 * word.size() + 2);
            for (const QStringList& line : lines.mid(1))
                widths[column] = std::max(widths[column], std::min(line[column].size() + 2.0, longestCell));
        }
        const double scale = std::min(width / std::accumulate(widths.begin(), widths.end(), 0.0), 2.5);
        for (double& share : widths)
            share *= scale;
        return widths;
    }

    double rowHeight(const QStringList& line, const std::vector<double>& widths, bool heading) const {
        double height = 0;
        for (qsizetype column = 0; column < line.size(); ++column)
            height =
                std::max(height, pdf_.textHeight(widths[column] - cellGap, line[column], cellStyle(heading)));
        return height + cellGap;
    }

    void addRow(const QStringList& line, const std::vector<double>& widths, bool heading) {
        double left = margin;
        for (qsizetype column = 0; column < line.size(); left += widths[column++])
            pdf_.drawText({left, top_ + cellGap / 2}, widths[column] - cellGap, line[column],
                          cellStyle(heading));
        top_ += rowHeight(line, widths, heading);
        pdf_.painter().setPen(QPen(heading ? Qt::black : Qt::lightGray, 0.1));
        pdf_.painter().drawLine(QLineF(margin, top_, left, top_));
    }

    /// Returns whether that took a new page.
    bool makeRoom(double height) {
        if (top_ + height <= bottom)
            return false;
        pdf_.newPage();
        top_ = margin;
        drawFooter();
        return true;
    }

    void drawFooter() {
        pdf_.drawText({margin, bottom + 5}, width,
                      WorkflowText::tr("Whorl %1 · %2 · page %3")
                          .arg(QStringLiteral(WHORL_VERSION), made_, QString::number(++page_)),
                      {.points = 7, .colour = Qt::darkGray});
    }

    PdfFile pdf_;
    QString made_ = QDateTime::currentDateTimeUtc().toString(Qt::ISODate);
    double top_ = margin;
    int page_ = 0;
};

} // namespace

QByteArray figuresPdf(const Figures& figures) {
    FigurePages pages(figures.title);
    pages.addText(figures.title, {.points = 14, .bold = true});
    for (const QString& note : figures.notes)
        pages.addText(note);
    for (const FigureTable& table : figures.tables)
        if (!table.detail && !table.rows.empty())
            pages.addTable(table);
    for (const Plot& plot : figures.plots)
        pages.addPlot(plot);
    return pages.finish();
}

} // namespace whorl
