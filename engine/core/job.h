#pragma once

#include <atomic>
#include <cstdint>
#include <functional>

namespace whorl {

/// Progress and cancellation of one piece of long work. Safe to use from any thread.
class Job {
public:
    /// Called on whichever thread reports.
    using ProgressHandler = std::function<void(std::int64_t done, std::int64_t total)>;

    explicit Job(ProgressHandler handler = {});

    /// Safe in a signal handler.
    void cancel() { cancelled_ = true; }
    bool cancelled() const { return cancelled_; }
    void throwIfCancelled() const;
    void report(std::int64_t done, std::int64_t total) const;

private:
    ProgressHandler handler_;
    std::atomic<bool> cancelled_ = false;
};

} // namespace whorl
