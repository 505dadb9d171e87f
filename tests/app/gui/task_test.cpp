#include "app/gui/common/task.h"
#include "engine/core/error.h"
#include "tests/support/test_registry.h"

#include <QSemaphore>
#include <QSignalSpy>

namespace whorl::test {

class TaskTest : public QObject {
    Q_OBJECT
private slots:
    void onlyTheLatestWorkIsHeardOf() {
        Task task;
        QList<int> heard;
        for (int n = 1; n <= 3; ++n)
            task.start(
                [n, &heard](const TaskJob& job) {
                    job.post([n, &heard] { heard << -n; });
                    return n;
                },
                [&heard](int result) { heard << result; });
        QVERIFY(QSignalSpy(&task, &Task::finished).wait());
        QCOMPARE(heard, (QList{-3, 3}));
    }

    void anErrorArrivesAsItsMessage() {
        Task task;
        QSignalSpy failures(&task, &Task::failed);
        task.start([](const Job&) { throw Error("é.png: is empty"); }, [] { QFAIL("there is no result"); });
        QVERIFY(failures.wait());
        QCOMPARE(failures.front().front().toString(), "é.png: is empty");
    }

    void destroyingATaskCancelsItsWork() {
        const auto stopped = std::make_shared<QSemaphore>();
        std::make_unique<Task>()->start(
            [stopped](const Job& job) {
                while (!job.cancelled())
                    QTest::qSleep(1);
                stopped->release();
            },
            [] { QFAIL("its owner is gone"); });
        QVERIFY(stopped->tryAcquire(1, 60'000));
        QTest::qWait(50);
    }
};

WHORL_TEST(TaskTest)

} // namespace whorl::test

#include "task_test.moc"
