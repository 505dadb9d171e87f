#include "engine/storage/case.h"
#include "engine/storage/database.h"
#include "tests/faults/trials/trial.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_registry.h"

#include <csignal>

namespace whorl::test {

class CancelTest : public QObject {
    Q_OBJECT

    static constexpr int interrupted = 130;

private slots:
    void ctrlCStopsItAndLeavesAllSound_data() {
        QStringList names;
        for (const Work& work : allWorks())
            if (work.name != u"markup" && (work.name != u"cards" || fullTrials()))
                names << work.name;
        addWorkRows(names);
    }
    void ctrlCStopsItAndLeavesAllSound() {
        QFETCH(const QString, name);
        const ScratchFolder folder;
        Trial trial(workNamed(name), folder.path("."));
        int signalled = 0;
        long slowest = 0;
        for (long delay = 1; fullTrials() || signalled < 2;
             delay = delay * 2 + (fullTrials() ? 5000 : 30'000)) {
            trial.reset();
            const Ending ending = trial.run(SIGINT, {.microseconds = delay});
            if (ending.status == 0 && ending.moment.microseconds < delay)
                break;
            ++signalled;
            slowest = std::max(slowest, ending.moment.microseconds - delay);
            // Near its end it may as well finish.
            QVERIFY2(ending.status == interrupted || (ending.status == 0 && delay > 1),
                     qPrintable(ending.errors));
            WHORL_VERIFY_NONE(trial.faultsAfter(ending), QStringLiteral("Ctrl-C at %1 µs").arg(delay));
        }
        qInfo("%d times: ended within %ld ms of processor time", signalled, slowest / 1000);
    }

    void aRemovalThatIsCancelledWhileRewritingStandsAndIsFinishedLater() {
        const ScratchFolder folder;
        Trial trial(workNamed("expungement"), folder.path("."));
        const Ending ending = trial.run(SIGINT, {.steps = 1});
        QCOMPARE(ending.status, 0);
        WHORL_VERIFY_NONE(trial.faultsAfter(ending), ending.errors);
    }

    void ctrlCEndsTheWaitForAnotherProgram() {
        const ScratchFolder folder;
        const Trial trial(workNamed("expungement"), folder.path("."));
        for (const char* lock : {"BEGIN IMMEDIATE", "BEGIN EXCLUSIVE"}) {
            const Case other(trial.casePath());
            other.database().runScript(lock);
            QCOMPARE(trial.run(SIGINT, {.microseconds = 1}).status, interrupted);
        }
    }
};

WHORL_TEST(CancelTest)

} // namespace whorl::test

#include "cancel_test.moc"
