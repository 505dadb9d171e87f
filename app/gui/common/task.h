#pragma once

#include "engine/core/job.h"

#include <QObject>

#include <memory>

namespace whorl {

/// What a task's work is given on its own thread.
class TaskJob : public Job {
public:
    using Job::Job;

    /// Runs `step` on the interface thread, unless the work has been superseded or its task is gone.
    std::function<void(std::function<void()> step)> post;
};

/// Runs work off the interface thread, one piece at a time. Starting another supersedes the one under way,
/// which is cancelled and never heard of again; so does destroying the task.
class Task : public QObject {
    Q_OBJECT
public:
    using QObject::QObject;
    ~Task() override;

    /// `work(const TaskJob&)` must own all that it uses. `done` gets its result on the interface thread.
    template <class Work, class Done>
    void start(Work work, Done done) {
        enqueue([work = std::move(work), done = std::move(done)](const TaskJob& job) -> Delivery {
            using Result = decltype(work(job));
            if constexpr (std::is_void_v<Result>) {
                work(job);
                return done;
            } else {
                return [done, result = std::make_shared<Result>(work(job))] { done(std::move(*result)); };
            }
        });
    }

    /// Asks the work to stop. What it has posted, or finishes regardless, still arrives.
    void cancel();
    /// Stops the work and drops its results.
    void abandon();
    bool running() const { return run_ != nullptr; }
    /// As last reported; a total of 0 means unknown.
    std::pair<std::int64_t, std::int64_t> progress() const;

signals:
    void started();
    void failed(const QString& message);
    void cancelled();
    /// However it ended.
    void finished();

private:
    using Delivery = std::function<void()>;
    using Step = std::function<Delivery(const TaskJob&)>;
    struct Run;

    void enqueue(Step step);
    void launch(Step step);
    void conclude(const Delivery& delivery);

    std::shared_ptr<Run> run_;
    Step next_;
};

/// Make one after the application and before any task: its destructor waits for work that is winding down.
struct TaskThreads {
    TaskThreads();
    ~TaskThreads();
    Q_DISABLE_COPY_MOVE(TaskThreads)

    static bool busy();
};

} // namespace whorl
