#include "engine/plots/plot_svg.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

namespace whorl {

PlotLook printedPlotLook() {
    QFont font(QStringLiteral("DejaVu Sans"));
    font.setPixelSize(12);
    font.setHintingPreference(QFont::PreferNoHinting);
    return {font};
}

QByteArray plotSvg(const Plot& plot) {
    QBuffer file;
    QSvgGenerator generator;
    generator.setOutputDevice(&file);
    generator.setSize(printedPlotArea.size().toSize());
    generator.setViewBox(printedPlotArea);
    // Qt writes these two without escaping them.
    generator.setTitle(plot.title.toHtmlEscaped());
    generator.setDescription(plot.note.toHtmlEscaped());
    QPainter painter(&generator);
    painter.fillRect(printedPlotArea, Qt::white);
    PlotPainter(plot, printedPlotArea, printedPlotLook()).paint(painter);
    painter.end();
    return file.data();
}

} // namespace whorl
