#pragma once

#include <algorithm>
#include <ctime>
#include <limits>

namespace whorl::bench {

/// In seconds. Programs are compared by processor time, which other load disturbs less; threads by the clock.
struct Timing {
    double processor = std::numeric_limits<double>::infinity();
    double clock = std::numeric_limits<double>::infinity();

    void keepLeast(const Timing& other) {
        processor = std::min(processor, other.processor);
        clock = std::min(clock, other.clock);
    }
};

class Stopwatch {
public:
    /// The processor time is the whole process's, or with CLOCK_THREAD_CPUTIME_ID the calling thread's.
    explicit Stopwatch(clockid_t processor = CLOCK_PROCESS_CPUTIME_ID) : processor_(processor) {}

    Timing elapsed() const {
        const Timing end = now();
        return {end.processor - start_.processor, end.clock - start_.clock};
    }

private:
    static double secondsOn(clockid_t clock) {
        timespec time{};
        clock_gettime(clock, &time);
        return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
    }
    Timing now() const { return {secondsOn(processor_), secondsOn(CLOCK_MONOTONIC)}; }

    clockid_t processor_;
    Timing start_ = now();
};

/// The best of several rounds, for each of the `items` that a round does.
template <class Work>
Timing bestTiming(int rounds, std::size_t items, Work work) {
    Timing best;
    for (int round = 0; round < rounds; ++round) {
        const Stopwatch watch;
        work();
        best.keepLeast(watch.elapsed());
    }
    return {best.processor / items, best.clock / items};
}

} // namespace whorl::bench
