#include "engine/workflows/internal/pipeline.h"

#include "engine/core/job.h"

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

namespace whorl {

void runInOrder(std::size_t count, const Job& job, const std::function<Delivery(std::size_t)>& work,
                std::int64_t largestItemBytes) {
    // Enough items that the other threads stay busy while one waits for the disk.
    constexpr std::int64_t itemsPerThread = 8;
    constexpr std::int64_t mostBytes = std::int64_t{512} << 20;
    const std::int64_t threads =
        tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism);
    const std::int64_t underWay =
        std::clamp<std::int64_t>(mostBytes / (largestItemBytes + 1), 1, itemsPerThread * threads);

    std::size_t started = 0;
    std::int64_t done = 0;
    const auto start = [&](tbb::flow_control& flow) {
        job.throwIfCancelled();
        if (started == count)
            flow.stop();
        return started++;
    };
    const auto run = [&](std::size_t index) {
        job.throwIfCancelled();
        // Isolated, so that a thread that waits within one item does not take up another, and so that
        // another item's failure does not cut this one's inner loops short.
        Delivery delivery;
        tbb::this_task_arena::isolate([&] { runTogether(1, [&](std::size_t) { delivery = work(index); }); });
        return delivery;
    };
    const auto deliver = [&](const Delivery& delivery) {
        delivery();
        job.report(++done, static_cast<std::int64_t>(count));
    };
    job.report(0, static_cast<std::int64_t>(count));
    tbb::parallel_pipeline(underWay,
                           tbb::make_filter<void, std::size_t>(tbb::filter_mode::serial_in_order, start) &
                               tbb::make_filter<std::size_t, Delivery>(tbb::filter_mode::parallel, run) &
                               tbb::make_filter<Delivery, void>(tbb::filter_mode::serial_in_order, deliver));
}

void runTogether(std::size_t count, const std::function<void(std::size_t)>& work) {
    // A context of its own: were the outer loop's cancelled, this one would return with its work undone.
    tbb::task_group_context context(tbb::task_group_context::isolated);
    tbb::parallel_for(std::size_t{0}, count, work, context);
}

} // namespace whorl
