#include "engine/storage/case.h"
#include "engine/storage/database.h"
#include "tests/app/gui/window_driver.h"
#include "tests/faults/trials/trial.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_registry.h"
#include "widgets/canvas/print_canvas.h"

#include <QProgressBar>

namespace whorl::test {

class WindowFaultsTest : public QObject {
    Q_OBJECT

    static void openAtSecret(WindowDriver& user, const Trial& trial) {
        user.drop({trial.casePath()});
        WHORL_SOON(user.window.workbench().hasCase());
        user.clickButton("Gallery");
        user.press(Qt::Key_F, Qt::ControlModifier);
        user.type("secret");
        WHORL_SOON(user.says("Matching: 1") && user.says("SECRET-7") &&
                   user.named<PrintCanvas>("Print").scene());
    }

    static bool showsProgress(const WindowDriver& user) {
        return std::ranges::any_of(user.window.findChildren<QProgressBar*>(), &QWidget::isVisible);
    }

private slots:
    void otherProgramsEnrolAndExpungeWhileTheWindowHasTheCase() {
        const ScratchFolder folder;
        const Trial enrolment(workNamed("enrolment"), folder.path("."));
        const Trial removal(workNamed("expungement"), folder.path("."));
        WindowDriver user;
        openAtSecret(user, removal);
        QProcess enrolling;
        enrolment.start(enrolling);
        user.clickButton("Search with this print");
        WHORL_SOON(user.says("Candidate 1: SECRET-7"));
        QCOMPARE(removal.run().status, 0);
        QCOMPARE(finishCli(enrolling).status, 0);

        // The window's gallery in memory must neither list them nor write them back.
        emit user.window.workbench().sampleSearchWanted(requireMark(Case(removal.casePath()), "M1").id);
        WHORL_SOON(user.says("Candidate 1: ") && !user.says("Candidate 1: SECRET-7"));
        user.press(Qt::Key_K, Qt::ControlModifier);
        WHORL_SOON(user.says("The case was whole"));
        WHORL_VERIFY_NONE(removal.tracesLeft(), QStringLiteral("after a search"));
        QVERIFY(holdingsOf(removal.casePath()).contains("P36"));
    }

    void cancelEndsAJobEvenWhileItWaitsForAnotherProgram_data() {
        addWorkRows({"check", "backup", "search", "expungement"});
    }
    void cancelEndsAJobEvenWhileItWaitsForAnotherProgram() {
        QFETCH(const QString, name);
        const ScratchFolder folder;
        Trial trial(workNamed(name), folder.path("."));
        WindowDriver user;
        openAtSecret(user, trial);
        {
            const Case other(trial.casePath());
            other.database().runScript("BEGIN EXCLUSIVE");
            if (name == u"check") {
                user.press(Qt::Key_K, Qt::ControlModifier);
            } else if (name == u"search") {
                user.clickButton("Search with this print");
            } else if (name == u"backup") {
                user.chooseFromMenu("Back up the case");
            } else {
                user.whenAsked([&] { user.clickButton("Remove subject"); });
                user.chooseFromMenu("Remove subject…");
            }
            WHORL_SOON(showsProgress(user));
            user.clickButton("Cancel");
            WHORL_SOON(!showsProgress(user));
        }
        WHORL_VERIFY_NONE(trial.faultsAfter({}), name);
        QCOMPARE(holdingsOf(trial.casePath()), trial.undisturbed().before);
    }
};

WHORL_TEST(WindowFaultsTest)

} // namespace whorl::test

#include "window_test.moc"
