#include "engine/core/job.h"

#include "engine/core/error.h"

namespace whorl {

Job::Job(ProgressHandler handler) : handler_(std::move(handler)) {}

void Job::throwIfCancelled() const {
    if (cancelled())
        throw Cancelled();
}

void Job::report(std::int64_t done, std::int64_t total) const {
    if (handler_)
        handler_(done, total);
}

} // namespace whorl
