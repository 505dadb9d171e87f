#include "engine/workflows/enrol.h"
#include "engine/workflows/examination/mark_import.h"
#include "tests/app/gui/window_driver.h"
#include "tests/support/pdf_reading.h"
#include "tests/support/says.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_registry.h"

#include <QAbstractButton>
#include <QLineEdit>

namespace whorl::test {

class EvidenceWindowTest : public QObject {
    Q_OBJECT

    static bool hasButton(const WindowDriver& user, const QString& text) {
        return std::ranges::any_of(
            user.window.findChildren<QAbstractButton*>(), [&](const QAbstractButton* button) {
                return button->isVisible() && button->isEnabled() && button->text().remove(u'&') == text;
            });
    }

private slots:
    void theHistoryIsFilteredExportedAndBackedUp() {
        WindowDriver user;
        user.openCaseOf(3);
        user.clickButton("History");
        auto& entries = user.named<QAbstractItemView>("Audit trail");
        WHORL_SOON(entries.model()->rowCount() >= 4);
        user.click(user.named<QLineEdit>("Find in the history"));
        user.type("s2");
        WHORL_SOON(entries.model()->rowCount() == 1);
        user.answerWith(user.path("history.csv"));
        user.chooseFromMenu("Export these entries…");
        WHORL_SOON(QFile::exists(user.path("history.csv")));
        QCOMPARE(contentOf(user.path("history.csv")).count("Enrolled"), 1);

        user.chooseFromMenu("Back up the case");
        WHORL_SOON(Case(user.casePath()).backups().filter(".partial").isEmpty() &&
                   Case(user.casePath()).backups().size() == 1);
        QCOMPARE(countSubjects(Case(Case(user.casePath()).backups().front())), 3);
    }

    void aHitWaitsInTheInboxAndLeadsToItsMark() {
        WindowDriver user;
        user.openCaseOf(1);
        Case target(user.casePath());
        const auto touch = [&](const QString& name, std::uint64_t seed) {
            return user.writePrint(name, GeneratedFinger(7).impression({.seed = seed, .damage = 0.1F}).image);
        };
        importMarks(target, "B-17", {}, {touch("mark.png", 1)}, Job());
        enrol(target, std::vector<EnrolItem>{{{touch("later.png", 2)}, "<b>LATER"}}, {}, Job(), {});
        emit user.window.workbench().caseChanged();

        user.clickButton("Examine");
        WHORL_SOON(hasButton(user, "Inbox (1)"));
        user.clickButton("Inbox (1)");
        WHORL_VERIFY_SAYS(cellText(user.named<QAbstractItemView>("Hits"), 0, 2), "<b>LATER");
        QVERIFY(QTest::qWaitForWindowActive(user.named<QAbstractItemView>("Hits").window()));
        user.press(Qt::Key_Return);
        WHORL_SOON(user.window.workbench().investigation() == "B-17");

        user.window.activateWindow();
        WHORL_SOON(hasButton(user, "Analysis"));
        user.answerWith(user.path("report.pdf"));
        user.chooseFromMenu("Report of the investigation…");
        WHORL_SOON(QFile::exists(user.path("report.pdf")));
        WHORL_VERIFY_SAYS(pdfText(user.path("report.pdf")), "Mark M1");
    }
};

WHORL_TEST(EvidenceWindowTest)

} // namespace whorl::test

#include "evidence_window_test.moc"
