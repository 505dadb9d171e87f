#include "tests/faults/trials/trial.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_registry.h"

#include <QRandomGenerator>

#include <csignal>

namespace whorl::test {

class KillsTest : public QObject {
    Q_OBJECT

    /// In turn: at any time, at a write, and at a step of a commit.
    static Moment randomMoment(const Moment& length, int turn, QRandomGenerator& random) {
        const auto upTo = [&](long last) -> long { return 1 + random.bounded(qint64{last}); };
        return turn % 3 == 0   ? Moment{.writes = upTo(length.writes)}
               : turn % 3 == 1 ? Moment{.steps = upTo(length.steps)}
                               : Moment{.microseconds = upTo(length.microseconds)};
    }

private slots:
    void nothingIsLostHalfThereOrAddedTwice_data() {
        addWorkRows(
            {"enrolment", "cards", "indexing", "markup", "expungement", "migration", "backup", "export"});
    }
    void nothingIsLostHalfThereOrAddedTwice() {
        QFETCH(const QString, name);
        const ScratchFolder folder;
        Trial trial(workNamed(name), folder.path("."));
        QRandomGenerator random(qEnvironmentVariableIntValue("WHORL_TRIAL_SEED") + qChecksum(name.toUtf8()));
        const int wanted = fullTrials() ? 40 : name == u"cards" ? 1 : 3;
        int journals = 0, hotJournals = 0;
        for (int kills = 0, attempts = 0; kills < wanted; ++attempts) {
            QVERIFY2(attempts < 10 + 2 * wanted, "the program keeps ending before it is killed");
            trial.reset();
            const Moment moment = randomMoment(trial.undisturbed().length, kills, random);
            const Ending ending = trial.run(SIGKILL, moment);
            if (ending.status == 0)
                continue;
            QVERIFY2(ending.status == -1 && !ending.errors.contains("error"), qPrintable(ending.errors));
            ++kills;
            journals += QFile::exists(trial.casePath() + "-journal");
            hotJournals += trial.hasHotJournal();
            const QString where = QStringLiteral("killed at write %1, step %2, %3 µs")
                                      .arg(moment.writes)
                                      .arg(moment.steps)
                                      .arg(moment.microseconds);
            WHORL_VERIFY_NONE(trial.faultsAfter(ending), where);
            WHORL_VERIFY_NONE(trial.faultsOfRerun(), where + ", then run again");
        }
        qInfo("%d kills: %d left a journal, %d of them hot", wanted, journals, hotJournals);
        QVERIFY(hotJournals > 0 || !fullTrials());
    }

    void theJudgeFindsEachKindOfFault() {
        const ScratchFolder folder;
        Trial removal(workNamed("expungement"), folder.path("."));
        QCOMPARE(removal.tracesLeft().size(), tracesOfSecret().size());
        const Ending removed = removal.run();
        folder.write("draft", startingCase(workNamed("expungement")));
        const QString faults = removal.faultsAfter(removed).join(u'\n');
        QVERIFY2(faults.contains("draft holds SECRET-7") && faults.contains("draft is left behind"),
                 qPrintable(faults));
        removal.reset();
        QVERIFY(
            removal.faultsAfter(removed).contains("SECRET-7 was acknowledged, and is not as it should be"));
    }
};

WHORL_TEST(KillsTest)

} // namespace whorl::test

#include "kills_test.moc"
