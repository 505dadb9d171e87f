#pragma once

#include "engine/storage/audit.h"
#include "engine/storage/examination/reading.h"
#include "tests/app/gui/window_driver.h"
#include "widgets/canvas/print_canvas.h"

#include <QApplication>

namespace whorl::test {

/// A user at the Examine view. Places are in a canvas's scene.
class BenchDriver : public WindowDriver {
public:
    BenchDriver() { setOperatorName("Examiner A"); }

    PrintCanvas& canvas(const QString& name) const { return named<PrintCanvas>(name); }
    /// Whether that canvas is on show with a picture.
    bool shows(const QString& name) const {
        return std::ranges::any_of(window.findChildren<PrintCanvas*>(), [&](const PrintCanvas* one) {
            return one->isVisible() && one->accessibleName() == name && one->scene();
        });
    }
    /// The mark as the case file has it now.
    Mark stored(const QString& reference) const {
        const Case source(casePath());
        return loadMark(source, requireMark(source, reference).id);
    }

    QPoint inWindow(const QString& name, Point place) {
        QCoreApplication::processEvents();
        return canvas(name).mapTo(&window, canvas(name).toCanvas().map(toQPoint(place)).toPoint());
    }
    void clickAt(const QString& name, Point place) {
        QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, inWindow(name, place));
    }
    void pressAt(const QString& name, Point place) {
        QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, inWindow(name, place));
    }
    void moveTo(const QString& name, Point place) {
        QTest::mouseMove(window.windowHandle(), inWindow(name, place));
    }
    void releaseAt(const QString& name, Point place) {
        QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, inWindow(name, place));
    }
    void dragAlong(const QString& name, const std::vector<Point>& path) {
        pressAt(name, path.front());
        for (const Point place : path)
            moveTo(name, place);
        releaseAt(name, path.back());
    }

    /// Takes the cross of the canvas that has the focus to a place, by the arrow keys alone.
    void steerTo(const QString& name, Point place) {
        press(Qt::Key_Right, Qt::ShiftModifier);
        for (const auto& [modifier, near] : {std::pair(Qt::NoModifier, 8.0), {Qt::ShiftModifier, 0.6}})
            for (int step = 0; step < 400; ++step) {
                const QTransform toCanvas = canvas(name).toCanvas();
                const QPointF way =
                    toCanvas.map(toQPoint(place)) - toCanvas.map(canvas(name).cross().value());
                if (std::abs(way.x()) > near)
                    press(way.x() > 0 ? Qt::Key_Right : Qt::Key_Left, modifier);
                else if (std::abs(way.y()) > near)
                    press(way.y() > 0 ? Qt::Key_Down : Qt::Key_Up, modifier);
                else
                    break;
            }
    }
    void keyClickAt(const QString& name, Point place) {
        steerTo(name, place);
        press(Qt::Key_Return);
    }
    void keyDrag(const QString& name, Point from, Point to) {
        steerTo(name, from);
        press(Qt::Key_Return, Qt::ShiftModifier);
        keyClickAt(name, to);
    }

    /// Types into the dialog that is about to open, presses Enter, and waits until it has gone.
    void answer(const QString& text, const std::function<void()>& beforeEnter = [] {}) {
        const auto asked = [] {
            return QApplication::activeModalWidget() &&
                   QApplication::activeModalWidget()->windowHandle() == QGuiApplication::focusWindow();
        };
        await(asked, "no dialog opened");
        type(text);
        beforeEnter();
        press(Qt::Key_Return);
        await([] { return !QApplication::activeModalWidget(); }, "the dialog stayed open");
        window.activateWindow();
        await(
            [this] {
                return window.isActiveWindow() && QGuiApplication::focusWindow() == window.windowHandle();
            },
            "the window stayed inactive");
    }

    static void await(const std::function<bool()>& done, const char* failure) {
        if (!QTest::qWaitFor(done, 60'000))
            throw std::runtime_error(failure);
    }
};

} // namespace whorl::test
