#pragma once

#include "engine/core/error.h"

#include <QElapsedTimer>

#include <functional>
#include <utility>
#include <vector>

namespace whorl {

class Job;

/// What is left to do with an item once its heavy work is done.
using Delivery = std::function<void()>;

/// Runs `work` for each index on all cores, and what it returns in order, one at a time. Only a few items are
/// under way at once, and fewer if each may hold `largestItemBytes`. Reports progress to `job`.
void runInOrder(std::size_t count, const Job& job, const std::function<Delivery(std::size_t)>& work,
                std::int64_t largestItemBytes = 0);

/// Runs `work` for each index on all cores, within an item of runInOrder() or outside one.
void runTogether(std::size_t count, const std::function<void(std::size_t)>& work);

/// Gathers results, and hands them over for one transaction when they are many, large or have waited a while.
template <class Item>
class CommitBatch {
public:
    using Commit = std::function<void(std::vector<Item>&)>;

    explicit CommitBatch(Commit commit, std::size_t mostItems = 32)
        : commit_(std::move(commit)), mostItems_(mostItems) {
        sinceCommit_.start();
    }

    void add(Item item, std::size_t bytes = 0) {
        items_.push_back(std::move(item));
        bytes_ += bytes;
        if (items_.size() >= mostItems_ || bytes_ >= mostBytes || sinceCommit_.hasExpired(mostMilliseconds))
            flush();
    }

    /// Runs what adds the items, and commits the last of them even if it is cancelled.
    void flushAfter(const std::function<void()>& work) {
        try {
            work();
        } catch (const Cancelled&) {
            flush();
            throw;
        }
        flush();
    }

private:
    void flush() {
        std::vector<Item> items = std::exchange(items_, {});
        bytes_ = 0;
        if (!items.empty())
            commit_(items);
        sinceCommit_.restart();
    }

    static constexpr std::size_t mostBytes = std::size_t{64} << 20;
    static constexpr int mostMilliseconds = 1000;

    Commit commit_;
    std::size_t mostItems_;
    std::vector<Item> items_;
    std::size_t bytes_ = 0;
    QElapsedTimer sinceCommit_;
};

} // namespace whorl
