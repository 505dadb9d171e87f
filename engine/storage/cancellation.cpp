#include "engine/storage/cancellation.h"

#include "engine/storage/case.h"
#include "engine/storage/database.h"

#include <condition_variable>
#include <utility>

namespace whorl {
namespace {

thread_local const Job* jobOfThread = nullptr;

} // namespace

JobScope::JobScope(const Job& job) : outer_(std::exchange(jobOfThread, &job)) {}

JobScope::~JobScope() {
    jobOfThread = outer_;
}

const Job& scopedJob() {
    static const Job never;
    return jobOfThread ? *jobOfThread : never;
}

// A thread, since SQLite 3.40 calls no progress handler while it checks a file's pages.
Interruptible::Interruptible(const Case& source, const Job& job)
    : watcher_([&database = source.database(), &job](const std::stop_token& stop) {
          std::mutex mutex;
          std::unique_lock lock(mutex);
          for (std::condition_variable_any sleep; !stop.stop_requested();) {
              if (job.cancelled())
                  database.interrupt();
              sleep.wait_for(lock, stop, std::chrono::milliseconds(10), [] { return false; });
          }
      }) {}

} // namespace whorl
