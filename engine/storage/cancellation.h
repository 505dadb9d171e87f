#pragma once

#include "engine/core/job.h"

#include <thread>

// Cancel, for the time that is spent within SQLite.
namespace whorl {

class Case;

/// While it lives, the cases that this thread opens follow the job; they must not outlive it. Once it is
/// cancelled they throw Cancelled instead of waiting for another program, migrating, or rewriting the file.
class JobScope {
public:
    explicit JobScope(const Job& job);
    ~JobScope();
    JobScope(const JobScope&) = delete;
    JobScope& operator=(const JobScope&) = delete;

private:
    const Job* outer_;
};

/// The job of this thread's scope, or one that is never cancelled.
const Job& scopedJob();

/// While it lives, cancelling the job makes the statement under way throw Cancelled. Not for use within a
/// Transaction, which SQLite would undo behind its back.
class Interruptible {
public:
    Interruptible(const Case& source, const Job& job);

private:
    std::jthread watcher_;
};

} // namespace whorl
