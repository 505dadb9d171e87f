#include "app/gui/common/task.h"

#include "engine/core/error.h"
#include "engine/formats/io/failure.h"
#include "engine/storage/cancellation.h"

#include <QCoreApplication>
#include <QThreadPool>

#include <utility>

namespace whorl {
namespace {

QThreadPool& taskPool() {
    static QThreadPool pool;
    return pool;
}

void onInterfaceThread(std::function<void()> step) {
    QMetaObject::invokeMethod(QCoreApplication::instance(), std::move(step), Qt::QueuedConnection);
}

} // namespace

struct Task::Run {
    std::atomic<std::int64_t> done = 0;
    std::atomic<std::int64_t> total = 0;
    TaskJob job{[this](std::int64_t nowDone, std::int64_t nowTotal) {
        done = nowDone;
        total = nowTotal;
    }};
    /// Cancelled by the user alone: work that is superseded, or whose window closes, still makes its change.
    Job caseJob;
    /// These two belong to the interface thread.
    Task* owner = nullptr;
    bool wanted = true;
};

TaskThreads::TaskThreads() {
    // Each task uses one thread at most, and a quick read must never queue behind an enrolment.
    taskPool().setMaxThreadCount(64);
}

TaskThreads::~TaskThreads() {
    taskPool().waitForDone();
}

bool TaskThreads::busy() {
    return taskPool().activeThreadCount() > 0;
}

Task::~Task() {
    abandon();
    if (run_)
        run_->owner = nullptr;
}

void Task::cancel() {
    next_ = {};
    if (run_) {
        run_->job.cancel();
        run_->caseJob.cancel();
    }
}

void Task::abandon() {
    next_ = {};
    if (run_) {
        run_->job.cancel();
        run_->wanted = false;
    }
}

std::pair<std::int64_t, std::int64_t> Task::progress() const {
    if (!run_)
        return {};
    return {run_->done.load(), run_->total.load()};
}

void Task::enqueue(Step step) {
    abandon();
    if (run_)
        next_ = std::move(step);
    else
        launch(std::move(step));
}

void Task::launch(Step step) {
    run_ = std::make_shared<Run>();
    run_->owner = this;
    run_->job.post = [weak = std::weak_ptr(run_)](std::function<void()> posted) {
        onInterfaceThread([run = weak.lock(), posted = std::move(posted)] {
            if (run->wanted)
                posted();
        });
    };
    taskPool().start([run = run_, step = std::move(step)] {
        Delivery delivery;
        try {
            const JobScope scope(run->caseJob);
            delivery = step(run->job);
        } catch (const Cancelled&) {
            delivery = [run] { emit run->owner->cancelled(); };
        } catch (const std::bad_alloc&) {
            delivery = [run] { emit run->owner->failed(tr("There is not enough memory for this.")); };
        } catch (const std::exception& error) {
            delivery = [run, message = messageOf(error)] { emit run->owner->failed(message); };
        }
        onInterfaceThread([run, delivery = std::move(delivery)] {
            if (run->owner)
                run->owner->conclude(delivery);
        });
    });
    emit started();
}

void Task::conclude(const Delivery& delivery) {
    if (std::exchange(run_, {})->wanted)
        delivery();
    else if (next_)
        launch(std::exchange(next_, {}));
    if (!run_)
        emit finished();
}

} // namespace whorl
