#include "widgets/canvas/measure_tool.h"

#include "widgets/canvas/ink.h"
#include "widgets/canvas/print_scene.h"
#include "widgets/canvas/viewpoint.h"

#include <QLocale>

namespace whorl {

double MeasureTool::millimetres() const {
    return line_.length() * millimetresPerScenePixel;
}

void MeasureTool::paint(QPainter& painter, const PrintScene& scene, const QTransform& toCanvas) const {
    if (line_.isNull())
        return;
    const QLineF line = toCanvas.map(line_);
    const QLineF normal = line.normalVector().unitVector();
    const QPointF tick = QPointF(normal.dx(), normal.dy()) * 6;
    QPainterPath path;
    addLine(path, line.p1(), line.p2());
    for (const QPointF end : {line.p1(), line.p2()})
        addLine(path, end - tick, end + tick);
    strokeWithHalo(painter, path, ink::yellow);
    drawTag(painter, line.center() + tick * 2.5,
            scene.ppi ? tr("%1 mm").arg(QLocale().toString(millimetres(), 'f', 2))
                      : tr("%1 pixels").arg(qRound(line_.length())),
            ink::yellow);
}

} // namespace whorl
