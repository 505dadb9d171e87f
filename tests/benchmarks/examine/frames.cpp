#include "engine/workflows/enrol.h"
#include "engine/workflows/examination/analysis.h"
#include "engine/workflows/examination/mark_import.h"
#include "tests/app/gui/examine/bench_driver.h"
#include "tests/benchmarks/examine/benchmarks.h"
#include "tests/benchmarks/watching/hold_meter.h"
#include "tests/engine/examination/hard_marks.h"

#include <cstdio>

namespace whorl::bench {
namespace {

using namespace test;

constexpr int frameCandidates = 12;
constexpr double dragTargetMs = 1000.0 / 60, stepTargetMs = 50;

/// By the clock, from the input until the window has been painted. The processor time is all threads'.
bool timeInput(
    const char* name, int times, double targetMs, const std::function<void(int)>& input,
    const std::function<void()>& rest = [] {}) {
    std::vector<double> frames, work;
    for (int time = 0; time < times; ++time) {
        rest();
        const Stopwatch watch;
        input(time);
        QCoreApplication::processEvents();
        const Timing frame = watch.elapsed();
        frames.push_back(1e3 * frame.clock);
        work.push_back(1e3 * frame.processor);
    }
    std::ranges::sort(frames);
    std::ranges::sort(work);
    const double median = frames[times / 2];
    std::printf("%-40s median %5.1f ms (target %3.0f), longest %5.1f ms; processor %5.1f ms\n", name, median,
                targetMs, frames.back(), work[times / 2]);
    return median <= targetMs;
}

/// Returns a minutia of the mark, which is a whole rolled print with every minutia marked.
Point prepareFramesCase(BenchDriver& user) {
    const auto rolled = [](int finger, std::uint64_t touch) {
        return GeneratedFinger(finger).impression(
            {.seed = touch, .kind = ImpressionKind::Rolled, .ppi = 1000});
    };
    user.openCaseOf(0);
    Case target(user.casePath());
    std::vector<EnrolItem> items;
    for (int finger = 1; finger <= frameCandidates; ++finger)
        items.push_back(
            {{user.writePrint(QStringLiteral("%1.png").arg(finger), rolled(finger, 1).image, 1000)},
             QString::number(finger)});
    enrol(target, items, {}, Job(), [](const EnrolOutcome&) {});
    const GeneratedPrint mark = rolled(1, 2);
    const SampleId id =
        importMarks(target, {}, {}, {user.writePrint("mark.png", mark.image, 1000)}, Job()).marks.at(0).id;
    const Markup markup = trueMarkup(mark);
    saveAnalysis(target, id,
                 {.scale = {1000},
                  .steps = {{StepKind::LocalContrast, {1.5, 50}}, {StepKind::Turn, {20}}},
                  .markup = markup});
    std::printf(
        "Generated prints of %d x %d pixels at 1000 ppi, %zu minutiae marked, in a window of 1366 x 768\n",
        mark.image.width(), mark.image.height(), markup.points.size());
    return rescaled(markup.points.front().position, 0.5);
}

} // namespace

bool measureFrames() {
    BenchDriver user;
    const Point point = prepareFramesCase(user);
    user.clickButton("Examine");
    user.await([&] { return user.named<QAbstractItemView>("Marks and people").model()->rowCount() == 1; },
               "no mark was listed");
    user.press(Qt::Key_F8);
    user.await([&] { return user.shows("Mark"); }, "the mark was not shown");
    runUntilAtRest();
    user.pressAt("Mark", point);
    bool met = timeInput("dragging a point", 60, dragTargetMs,
                         [&](int time) { user.moveTo("Mark", point + Point{10.0F + 2 * time, 0}); });
    user.releaseAt("Mark", point);

    user.press(Qt::Key_Return, Qt::ControlModifier);
    user.await([&] { return user.says("M1 · Of value"); }, "the analysis was not frozen");
    user.press(Qt::Key_R);
    user.answer({});
    user.await([&] { return user.shows("Known print"); }, "no candidate was shown");
    user.press(Qt::Key_W);
    const auto pan = [&](int time) {
        QTest::keyClick(&user.canvas("Mark"), time % 8 < 4 ? Qt::Key_Left : Qt::Key_Right);
    };
    runUntilAtRest();
    met &= timeInput("panning both panes, with all pairs", 40, 2 * dragTargetMs, pan);
    user.press(Qt::Key_B);
    met &= timeInput("the same with the overlay", 40, 2 * dragTargetMs, pan);
    user.press(Qt::Key_B);

    const auto step = [&](Qt::Key key) {
        const PrintScene* before = user.canvas("Known print").scene();
        user.press(key);
        while (!user.shows("Known print") || user.canvas("Known print").scene() == before)
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    };
    met &= timeInput(
        "the next candidate", frameCandidates - 1, stepTargetMs, [&](int) { step(Qt::Key_J); },
        runUntilAtRest);
    met &= timeInput("the same without a pause between steps", frameCandidates - 1, 2 * stepTargetMs,
                     [&](int) { step(Qt::Key_K); });
    return met;
}

} // namespace whorl::bench
