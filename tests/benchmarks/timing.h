#pragma once

#include <algorithm>
#include <chrono>
#include <ctime>
#include <limits>

namespace whorl::bench {

/// In seconds. Programs are compared by processor time, which other load disturbs less; threads by the clock.
struct Timing {
    double processor = std::numeric_limits<double>::infinity();
    double clock = std::numeric_limits<double>::infinity();
};

/// The best of several rounds, for each of the `items` that a round does.
template <class Work>
Timing bestTiming(int rounds, std::size_t items, Work work) {
    using Clock = std::chrono::steady_clock;
    Timing best;
    for (int round = 0; round < rounds; ++round) {
        const std::clock_t processorStart = std::clock();
        const Clock::time_point clockStart = Clock::now();
        work();
        const std::chrono::duration<double> elapsed = Clock::now() - clockStart;
        best.clock = std::min(best.clock, elapsed.count() / items);
        best.processor = std::min(best.processor, static_cast<double>(std::clock() - processorStart) /
                                                      CLOCKS_PER_SEC / items);
    }
    return best;
}

} // namespace whorl::bench
