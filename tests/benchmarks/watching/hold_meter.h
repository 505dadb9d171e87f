#pragma once

#include "tests/benchmarks/support/timing.h"

#include <QTimer>

#include <functional>

namespace whorl::bench {

inline constexpr double longestHoldAllowed = 0.1;

/// While it lives, notes how long the interface thread goes without turning its event loop.
class HoldMeter {
public:
    HoldMeter();

    /// By the clock, and by that thread's own processor time, which leaves out any waiting.
    Timing longest();

private:
    QTimer ticker_;
    Stopwatch sinceTick_{CLOCK_THREAD_CPUTIME_ID};
    Timing longest_{0, 0};
};

/// Turns the event loop until no task runs, `done` holds and the window is painted. False if the window has
/// been idle for seconds, and `done` still does not hold.
bool runUntilDone(const std::function<bool()>& done = {});

/// Turns it until no task has run for so long that none is waiting for a pause.
void runUntilAtRest();

} // namespace whorl::bench
