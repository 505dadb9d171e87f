#pragma once

#include "widgets/canvas/print_canvas.h"

#include <QTest>

namespace whorl::test {

/// A white square, 20.32 mm a side, with a black spot of 1 mm centred on (100, 60) in the scene.
inline std::shared_ptr<PrintScene> spotScene(double ppi = workingPpi) {
    const int scale = static_cast<int>(ppi / workingPpi);
    GreyImage image(400 * scale, 400 * scale, 255);
    for (int y = 50 * scale; y < 71 * scale; ++y)
        std::fill(image.row(y) + 90 * scale, image.row(y) + 111 * scale, 0);
    auto scene = std::make_shared<PrintScene>();
    scene->image = ImagePyramid(toQImage(image));
    scene->ppi = ppi;
    return scene;
}

inline bool near(QPointF a, QPointF b, double tolerance = 0.01) {
    return QLineF(a, b).length() <= tolerance;
}

inline void dragMouse(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {}) {
    QTest::mousePress(&widget, Qt::LeftButton, modifiers, from);
    QTest::mouseMove(&widget, to);
    QTest::mouseRelease(&widget, Qt::LeftButton, modifiers, to);
}

inline void turnWheel(QWidget& widget, QPointF at, int notches) {
    QWheelEvent event(at, widget.mapToGlobal(at), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&widget, &event);
}

/// The grey that the canvas draws at a place in its scene.
inline int greyAt(PrintCanvas& canvas, QPointF place) {
    return qGray(canvas.grab().toImage().pixel(canvas.toCanvas().map(place).toPoint()));
}

} // namespace whorl::test
