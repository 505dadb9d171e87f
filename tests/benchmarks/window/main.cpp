#include "app/gui/common/print_loading.h"
#include "engine/workflows/threads.h"
#include "tests/app/gui/window_driver.h"
#include "widgets/canvas/print_canvas.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QTimer>

#include <cstdio>
#include <ctime>

// How the window feels: the time that a frame takes, and the longest that the interface thread is held.
// Qt paints on several threads, so a frame counts the processor time of them all.
namespace whorl::test {
namespace {

constexpr double frameTargetMs = 33;
constexpr double stallTargetMs = 100;

double threadMilliseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

double processMilliseconds() {
    return 1e3 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

bool timeFrames(PrintCanvas& canvas, const char* name) {
    std::vector<double> frames;
    for (int frame = 0; frame < 64; ++frame) {
        QTest::keyClick(&canvas, frame % 8 < 4 ? Qt::Key_Left : Qt::Key_Right);
        const double start = processMilliseconds();
        canvas.repaint();
        frames.push_back(processMilliseconds() - start);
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
    const double start = threadMilliseconds();
    const LoadedPrint loaded = loadForCanvas(origin);
    if (!loaded.scene)
        throw Error(loaded.problem.toStdString());
    std::printf("%d x %d pixels opened in %.0f ms\n", loaded.scene->image.size().width(),
                loaded.scene->image.size().height(), threadMilliseconds() - start);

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

/// Runs `work`, which keeps the event loop turning, under a timer that notes how late it comes.
bool timeStalls(const char* name, const std::function<void()>& work) {
    QElapsedTimer whole;
    QElapsedTimer wall;
    double lastTick = threadMilliseconds();
    double longestWall = 0;
    double longestOwn = 0;
    const auto tick = [&] {
        longestWall = std::max<double>(longestWall, wall.restart());
        const double now = threadMilliseconds();
        longestOwn = std::max(longestOwn, now - std::exchange(lastTick, now));
    };
    QTimer ticker;
    QObject::connect(&ticker, &QTimer::timeout, tick);
    ticker.start(1);
    whole.start();
    wall.start();
    work();
    tick();
    std::printf("%-32s %6.2f s; longest stall %4.0f ms by the clock, %4.0f ms of its own work\n", name,
                whole.elapsed() / 1e3, longestWall, longestOwn);
    return longestWall <= stallTargetMs;
}

void runUntil(const std::function<bool()>& done) {
    QEventLoop loop;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, [&] {
        if (done())
            loop.quit();
    });
    poll.start(20);
    loop.exec();
}

/// Until every task has finished, and the window has stayed so for a moment.
void runUntilIdle() {
    int calmPolls = 0;
    runUntil([&] {
        calmPolls = TaskThreads::busy() ? 0 : calmPolls + 1;
        return calmPolls == 5;
    });
}

bool enrolManifest(const QString& manifest) {
    WindowDriver user;
    user.openCaseOf(0);
    return timeStalls("enrolling", [&] {
        user.drop({manifest});
        runUntil([&] { return user.says("Subject ID"); });
        user.press(Qt::Key_Return, Qt::ControlModifier);
        runUntilIdle();
    });
}

bool browseCase(const QString& path) {
    WindowDriver user;
    const auto pressing = [&](Qt::Key key, int times) {
        return [&user, key, times] {
            for (int i = 0; i < times; ++i) {
                user.press(key);
                runUntil([] { return true; });
            }
            runUntilIdle();
        };
    };
    bool responsive = timeStalls("opening the gallery", [&] {
        user.drop({path});
        runUntilIdle();
    });
    responsive &= timeStalls("scrolling, 300 times End", pressing(Qt::Key_End, 300));
    std::printf("rows fetched: %d\n", user.named<QAbstractItemView>("Subjects").model()->rowCount());
    user.press(Qt::Key_F, Qt::ControlModifier);
    responsive &= timeStalls("filtering, 3 keys", pressing(Qt::Key_1, 3));
    return responsive;
}

} // namespace
} // namespace whorl::test

int main(int argc, char** argv) {
    using namespace whorl::test;
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", QFile::encodeName(home.path()));
    const QApplication application(argc, argv);
    whorl::useThreads();
    const whorl::TaskThreads threads;
    const QStringList arguments = QApplication::arguments();
    const QString what = arguments.size() >= 3 ? arguments[1] : QString();
    try {
        if (what == u"pan")
            return panImage(arguments[2],
                            arguments.size() > 3 ? std::optional(arguments[3].toDouble()) : std::nullopt)
                       ? 0
                       : 1;
        if (what == u"enrol")
            return enrolManifest(QFileInfo(arguments[2]).absoluteFilePath()) ? 0 : 1;
        if (what == u"browse")
            return browseCase(QFileInfo(arguments[2]).absoluteFilePath()) ? 0 : 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
    std::fputs("usage: whorl-bench-window pan IMAGE [PPI] | enrol MANIFEST | browse CASE\n"
               "Exits 1 if the median frame takes over 33 ms, or the interface thread is held over 100 ms.\n",
               stderr);
    return 2;
}
