#include "app/gui/common/print_loading.h"
#include "tests/app/gui/window_driver.h"
#include "tests/benchmarks/support/program.h"
#include "tests/benchmarks/watching/hold_meter.h"
#include "tests/benchmarks/watching/window_program.h"
#include "widgets/canvas/print_canvas.h"

#include <QFileInfo>

#include <cstdio>

// How the window feels: the time that a frame takes, and the longest that the interface thread is held.
// Qt paints on several threads, so a frame counts the processor time of them all.
namespace whorl::bench {
namespace {

using test::WindowDriver;

constexpr double frameTargetMs = 33;

bool timeFrames(PrintCanvas& canvas, const char* name) {
    std::vector<double> frames;
    for (int frame = 0; frame < 64; ++frame) {
        QTest::keyClick(&canvas, frame % 8 < 4 ? Qt::Key_Left : Qt::Key_Right);
        const Stopwatch watch;
        canvas.repaint();
        frames.push_back(1e3 * watch.elapsed().processor);
    }
    std::ranges::sort(frames);
    const double median = frames[frames.size() / 2];
    std::printf("%-44s frame: median %5.1f ms, longest %5.1f ms\n", name, median, frames.back());
    return median <= frameTargetMs;
}

bool panImage(const QString& path, std::optional<double> ppi) {
    PrintOrigin origin;
    origin.file.path = path;
    origin.file.ppi = ppi;
    const Stopwatch opening;
    const LoadedPrint loaded = loadForCanvas(origin);
    if (!loaded.scene)
        throw Error(loaded.problem.toStdString());
    std::printf("%d x %d pixels opened in %.0f ms\n", loaded.scene->image.size().width(),
                loaded.scene->image.size().height(), 1e3 * opening.elapsed().processor);

    PrintCanvas canvas;
    canvas.resize(1366, 768);
    canvas.show();
    if (!QTest::qWaitForWindowExposed(&canvas))
        return false;
    canvas.setScene(loaded.print ? analysedScene(loaded) : loaded.scene);
    canvas.setOverlays({Overlay::Minutiae, Overlay::SingularPoints});
    bool smooth = timeFrames(canvas, "whole");
    for (unsigned overlay = 1; loaded.print && overlay <= static_cast<unsigned>(Overlay::Pores);
         overlay *= 2) {
        canvas.setOverlays(static_cast<Overlay>(overlay));
        smooth &= timeFrames(canvas, qPrintable(QStringLiteral("whole, overlay %1 alone").arg(overlay)));
    }
    canvas.setOverlays({Overlay::Minutiae, Overlay::SingularPoints});
    canvas.showActualPixels();
    smooth &= timeFrames(canvas, "actual pixels");
    canvas.zoomBy(0.63);
    smooth &= timeFrames(canvas, "63%, where most pixels are read");
    canvas.turnBy(pi / 4);
    smooth &= timeFrames(canvas, "63%, turned 45 degrees");
    return smooth;
}

/// Runs `work`, and then the event loop until the window has done all that it started.
bool timeHolds(const char* name, const std::function<void()>& work) {
    const Stopwatch whole;
    HoldMeter meter;
    work();
    runUntilDone();
    const Timing hold = meter.longest();
    std::printf("%-32s %6.2f s; longest hold %4.0f ms by the clock, %4.0f ms of its own work\n", name,
                whole.elapsed().clock, 1e3 * hold.clock, 1e3 * hold.processor);
    return hold.clock <= longestHoldAllowed;
}

bool enrolManifest(const QString& manifest) {
    WindowDriver user;
    user.openCaseOf(0);
    return timeHolds("enrolling", [&] {
        user.drop({manifest});
        runUntilDone([&] { return user.says("Subject ID"); });
        user.press(Qt::Key_Return, Qt::ControlModifier);
    });
}

bool browseCase(const QString& path) {
    WindowDriver user;
    const auto pressing = [&](Qt::Key key, int times) {
        return [&user, key, times] {
            for (int i = 0; i < times; ++i) {
                user.press(key);
                QTest::qWait(20);
            }
        };
    };
    bool responsive = timeHolds("opening the gallery", [&] { user.drop({path}); });
    responsive &= timeHolds("scrolling, 300 times End", pressing(Qt::Key_End, 300));
    std::printf("rows fetched: %d\n", user.named<QAbstractItemView>("Subjects").model()->rowCount());
    user.press(Qt::Key_F, Qt::ControlModifier);
    responsive &= timeHolds("filtering, 3 keys", pressing(Qt::Key_1, 3));
    return responsive;
}

bool timeWindow(const Arguments& given) {
    if (given.at(1).isEmpty())
        given.refuse();
    const QString path = QFileInfo(given.at(1)).absoluteFilePath();
    const WindowProgram program;
    if (given.at(0) == u"pan")
        return panImage(path,
                        given.at(2).isEmpty() ? std::nullopt : std::optional<double>(given.numberAt(2, 0)));
    if (given.at(0) == u"enrol")
        return enrolManifest(path);
    if (given.at(0) != u"browse")
        given.refuse();
    return browseCase(path);
}

} // namespace
} // namespace whorl::bench

int main(int argc, char** argv) {
    using namespace whorl::bench;
    const Usage usage{"Times the window on your own files: the median frame should take at most 33 ms, and "
                      "no hold of the interface thread over 100 ms.",
                      {"pan IMAGE [PPI]", "enrol MANIFEST", "browse CASE"}};
    return runBenchmark(argc, argv, usage, timeWindow);
}
