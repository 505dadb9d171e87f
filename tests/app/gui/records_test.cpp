#include "engine/formats/ansi_nist/contents.h"
#include "engine/formats/io/file.h"
#include "tests/app/gui/window_driver.h"
#include "tests/engine/formats/ansi_nist/example_transactions.h"
#include "tests/support/test_registry.h"
#include "widgets/canvas/print_canvas.h"

#include <QApplication>
#include <QDir>
#include <QWindow>

namespace whorl::test {

class RecordsWindowTest : public QObject {
    Q_OBJECT
private slots:
    void aFilesRecordsAreShownAndUnpacked() {
        WindowDriver user;
        user.answerWith(user.write("in.an2", asText(ansi_nist::writeTransaction(exampleOfEveryLayout()))));
        user.chooseFromMenu("Look at an ANSI/NIST file…");
        WHORL_SOON(user.says("4 × 3 pixels · 250 ppi"));
        auto& records = user.named<QAbstractItemView>("Records");
        QCOMPARE(records.model()->rowCount(), 14);
        QVERIFY(cellText(records, 2, 2).endsWith("Right index"));
        user.clickRow(records, 1);
        auto& fields = user.named<QAbstractItemView>("Fields");
        QCOMPARE(cellText(fields, 1, 0), "2.018 NAM");
        QCOMPARE(cellText(fields, 1, 2), "S-0001");

        user.answerWith(user.path("."));
        user.clickButton("Unpack…");
        WHORL_SOON(user.says("Files written to"));
        QCOMPARE(QDir(user.path("in.an2 unpacked")).entryList({"*.png"}).size(), 7);
    }

    void aSubjectIsExportedOnceTheCodesAreGiven() {
        WindowDriver user;
        user.openCaseOf(1);
        WHORL_SOON(user.says("S1") && user.named<PrintCanvas>("Print").scene());
        user.whenAsked([&] {
            for (const char* code : {"C R", "XX1", "XX2"}) {
                user.type(code);
                user.press(Qt::Key_Tab);
            }
            QVERIFY(user.says("cannot be a type of transaction"));
            user.press(Qt::Key_T, Qt::AltModifier);
            user.type("CAR");
            user.answerWith(user.path("out.an2"));
            user.press(Qt::Key_Return);
        });
        user.chooseFromMenu("Export subject…");
        WHORL_SOON(QFileInfo::exists(user.path("out.an2")));
        const ansi_nist::Transaction file = ansi_nist::openTransaction(user.path("out.an2"));
        QCOMPARE(file.records[0].item(4), "CAR");
        QCOMPARE(file.records[0].item(7), "XX2");
        QCOMPARE(ansi_nist::samplesOf(file).at(0).position, Position::RightIndex);
    }

    void aFolderIsPreviewedAndEnrolledByItsNames() {
        WindowDriver user;
        user.openCaseOf(1);
        QVERIFY(QDir().mkdir(user.path("scans")));
        user.writePrint("scans/007-left-index.png", GeneratedFinger(7).impression().image);
        user.write("scans/notes.txt", "x");
        user.answerWith(user.path("scans"));
        user.chooseFromMenu("Add a folder by file names…");
        WHORL_SOON(user.says("Files that fit: 0") && QApplication::focusWindow() &&
                   QApplication::focusWindow()->isModal());
        user.press(Qt::Key_A, Qt::ControlModifier);
        user.type("{subject}-{position}");
        WHORL_SOON(user.says("Files that fit: 1 · Subjects: 1 · Left out: 1"));
        auto& preview = user.named<QAbstractItemView>("What each file would become");
        QCOMPARE(cellText(preview, 0, 1), "007");
        QCOMPARE(cellText(preview, 0, 2), "Left index");
        user.clickButton("Add to the queue");
        user.clickButton("Enrol 1 file");
        WHORL_SOON(user.says("1 enrolled"));
    }
};

WHORL_TEST(RecordsWindowTest)

} // namespace whorl::test

#include "records_test.moc"
