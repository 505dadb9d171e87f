#include "engine/workflows/threads.h"

#include "engine/processor/kernel_choice.h"

#include <opencv2/core/utility.hpp>
#include <tbb/global_control.h>

#include <optional>

namespace whorl {

void useThreads(int count) {
    static std::optional<tbb::global_control> limit;
    chooseKernels();
    cv::setNumThreads(0);
    limit.reset();
    if (count > 0)
        limit.emplace(tbb::global_control::max_allowed_parallelism, count);
}

} // namespace whorl
