#include "tests/benchmarks/watching/hold_meter.h"

#include "app/gui/common/task.h"

#include <QCoreApplication>
#include <QElapsedTimer>

namespace whorl::bench {
namespace {

constexpr int tickMilliseconds = 4;

/// Returns whether `done` came to hold before the window had been idle for that long.
bool runWhileActive(int idleMilliseconds, const std::function<bool()>& done) {
    QTimer waking;
    waking.start(tickMilliseconds);
    QElapsedTimer idle;
    idle.start();
    while (!idle.hasExpired(idleMilliseconds)) {
        // A task that has just ended may start another, or ask for a repaint.
        for (int calmTurns = 0; !TaskThreads::busy() && done(); ++calmTurns) {
            if (calmTurns == 3)
                return true;
            QCoreApplication::processEvents();
        }
        if (TaskThreads::busy())
            idle.restart();
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    return false;
}

} // namespace

HoldMeter::HoldMeter() {
    QObject::connect(&ticker_, &QTimer::timeout, &ticker_, [this] { longest(); });
    ticker_.start(tickMilliseconds);
}

Timing HoldMeter::longest() {
    const Timing held = std::exchange(sinceTick_, Stopwatch(CLOCK_THREAD_CPUTIME_ID)).elapsed();
    longest_ = {std::max(longest_.processor, held.processor), std::max(longest_.clock, held.clock)};
    return longest_;
}

bool runUntilDone(const std::function<bool()>& done) {
    return runWhileActive(10'000, [&] { return !done || done(); });
}

void runUntilAtRest() {
    runWhileActive(550, [] { return false; });
}

} // namespace whorl::bench
