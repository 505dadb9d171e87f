#include "tests/app/gui/window_driver.h"
#include "tests/faults/trials/disk.h"
#include "tests/faults/trials/trial.h"
#include "tests/support/says.h"
#include "tests/support/scratch_folder.h"

#include <QDir>

#include <csignal>

namespace whorl::test {

class ReadOnlyTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() { WHORL_NEEDS_A_DISK(); }

    void aCaseOfAnyFormatIsReadAndNeverChanged_data() { addWorkRows({"check", "migration"}); }
    void aCaseOfAnyFormatIsReadAndNeverChanged() {
        QFETCH(const QString, name);
        const Disk disk;
        const QString path = Trial(workNamed(name), disk.path()).casePath();
        disk.makeReadOnly();
        const QString subject = name == u"migration" ? "GENERATED-1" : "S2";
        const ScratchFolder out;
        const auto run = [&](const QString& command) {
            QStringList words = command.split(u' ').replaceInStrings("OUT", out.path("out"));
            words.insert(1, path);
            return runCli(words);
        };
        for (const char* command : {"list", "check", "search --stored M1", "search --stored M1 --index lsh",
                                    "history", "inbox", "report OUT.pdf", "backup OUT.whorl"}) {
            const CliResult result = run(command);
            QVERIFY2(result.status == 0, qPrintable(command + (": " + result.errors)));
        }
        QCOMPARE(QDir(out.path(".")).entryList(QDir::Files | QDir::Hidden),
                 (QStringList{"out.pdf", "out.whorl"}));
        QVERIFY(contentOf(out.path("out.whorl")) == startingCase(workNamed(name)));
        for (const char* command : {"remove --mark M1", "index --method lsh", "analyse M1 --again --notes x",
                                    "export OUT.an2 --mark M1", "backup"}) {
            const CliResult result = run(command);
            QCOMPARE(result.status, 1);
            WHORL_VERIFY_SAYS(result.errors.toLower(), "read-only");
        }

        WindowDriver user;
        user.drop({path});
        WHORL_SOON(user.window.workbench().hasCase());
        QVERIFY(!user.window.workbench().canWrite());
        user.clickButton("Gallery");
        user.press(Qt::Key_F, Qt::ControlModifier);
        user.type(subject);
        WHORL_SOON(user.says("Matching: 1") && user.says(subject));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, user.chooseFromMenu("Remove subject…"));
        user.press(Qt::Key_K, Qt::ControlModifier);
        WHORL_SOON(user.says("The case was whole"));
    }

    void aHotJournalIsExplainedAndTheAdviceWorks() {
        const Disk disk;
        const Trial trial(workNamed("expungement"), disk.path());
        // The last step at which the first journal is hot: the case has been written, and is not to be
        // believed.
        long step = 0;
        for (bool wasHot = false; !wasHot || trial.hasHotJournal();) {
            wasHot = trial.hasHotJournal();
            trial.reset();
            QCOMPARE(trial.run(SIGKILL, {.steps = ++step}).status, -1);
        }
        trial.reset();
        trial.run(SIGKILL, {.steps = step - 1});
        QVERIFY(trial.hasHotJournal() &&
                contentOf(trial.casePath()) != startingCase(workNamed("expungement")));
        disk.makeReadOnly();

        const CliResult result = runCli({"list", trial.casePath()});
        QCOMPARE(result.status, 1);
        WHORL_VERIFY_SAYS(result.errors, "copy it and its -journal file");
        WindowDriver user;
        user.drop({trial.casePath()});
        WHORL_SOON(user.says("copy it and its -journal file"));
        QVERIFY(!user.window.workbench().hasCase());

        const ScratchFolder copy;
        for (const char* suffix : {"", "-journal"})
            QVERIFY(QFile::copy(trial.casePath() + suffix, copy.casePath() + suffix));
        QCOMPARE(runCli({"check", copy.casePath()}).status, 0);
        QVERIFY(holdingsOf(copy.casePath()).contains("SECRET-7"));
    }
};

WHORL_TEST(ReadOnlyTest)

} // namespace whorl::test

#include "read_only_test.moc"
