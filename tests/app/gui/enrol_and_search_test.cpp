#include "app/gui/enrol/enrol_queue.h"
#include "engine/storage/searches.h"
#include "tests/app/gui/window_driver.h"
#include "tests/support/test_registry.h"
#include "widgets/canvas/print_canvas.h"
#include "widgets/lists/print_list.h"

#include <QFileInfo>

namespace whorl::test {

class EnrolAndSearchTest : public QObject {
    Q_OBJECT

    static GreyImage secondTouch(int finger) { return GeneratedFinger(finger).impression({.seed = 7}).image; }

private slots:
    void enrolSearchStepAndToggleOverlays() {
        WindowDriver user;
        user.whenAsked([&] {
            user.type(user.casePath());
            user.press(Qt::Key_Return);
        });
        user.clickButton("New case…");
        WHORL_SOON(user.viewName() == "Enrol");

        QStringList files;
        for (int finger = 1; finger <= 3; ++finger)
            files << user.writePrint(QStringLiteral("%1.png").arg(finger),
                                     GeneratedFinger(finger).impression().image);
        user.drop(files);
        WHORL_SOON(user.says("3 files selected"));
        auto& queue = user.named<QAbstractItemView>("Enrolment queue");
        user.clickRow(queue, 0);
        user.press(Qt::Key_Return);
        for (const char* subject : {"A", "<b>007", "C"}) {
            user.type(subject);
            user.press(Qt::Key_Return);
        }
        WHORL_SOON(cellText(queue, 2, EnrolQueue::Status) == "Ready" && !user.says("held back"));
        QVERIFY(cellText(queue, 2, EnrolQueue::Quality).toInt() > 0);
        user.clickButton("Enrol 3 files");
        WHORL_SOON(user.says("3 enrolled"));

        user.clickButton("Search");
        user.drop({user.writePrint("query.png", secondTouch(2))});
        WHORL_SOON(user.says("Candidate 1: <b>007"));
        QVERIFY(user.says("Compared 3 of 3 prints in "));
        auto& list = user.named<PrintList>("Candidates");
        auto& query = user.named<PrintCanvas>("Query");
        auto& known = user.named<PrintCanvas>("Candidate");
        QCOMPARE(list.entries().size(), 3U);
        QCOMPARE(list.entries()[0].flag, "★ Notable");
        const SavedSearch saved = loadSearch(Case(user.casePath()), 1);
        for (const int rank : {1, 2})
            QCOMPARE(list.entries()[rank].flag.isEmpty(), !saved.isNotable(saved.candidates[rank]));
        const std::vector<Minutia> paired = known.pairedMinutiae();
        QVERIFY(paired.size() >= 10);
        QCOMPARE(query.pairedMinutiae().size(), paired.size());

        user.press(Qt::Key_Down);
        WHORL_SOON(user.says("Candidate 2: "));
        QVERIFY(known.pairedMinutiae() != paired);
        user.click(query);
        user.press(Qt::Key_J);
        WHORL_SOON(user.says("Candidate 3: "));
        user.clickRow(list, 0);
        WHORL_SOON(user.says("Candidate 1: "));
        QVERIFY(known.pairedMinutiae() == paired);

        WHORL_SOON(query.scene()->detail && known.scene()->detail);
        for (const char key : std::string_view("MPCFQESNLOH")) {
            const QImage before = query.grab().toImage();
            const Overlays overlays = known.overlays();
            user.press(key);
            QVERIFY2(query.grab().toImage() != before && known.overlays() != overlays,
                     std::string(1, key).c_str());
            user.press(key);
            QCOMPARE(query.grab().toImage(), before);
        }
        user.clickButton("Enhanced");
        QVERIFY(known.badges().contains("Enhanced"));
    }

    void aMirroredMarkIsFoundOnRequestAndSaidToBeMirrored() {
        WindowDriver user;
        user.openCaseOf(3);
        GreyImage image = secondTouch(3);
        for (int y = 0; y < image.height(); ++y)
            std::reverse(image.row(y), image.row(y) + image.width());
        user.press(Qt::Key_4, Qt::ControlModifier);
        user.clickButton("Mark");
        user.drop({user.writePrint("lift.png", image)});
        WHORL_SOON(user.says("As a mark") && user.says("Candidate 1: "));
        QCOMPARE(user.named<PrintCanvas>("Query").badges(), QStringList());

        user.clickButton("Mirrored too");
        user.press(Qt::Key_F5);
        WHORL_SOON(user.says("As a mark · Mirrored too") && user.says("Candidate 1: S3"));
        QCOMPARE(user.named<PrintList>("Candidates").entries()[0].flag, "★ Notable · Mirrored");
        QCOMPARE(user.named<PrintCanvas>("Query").badges(), QStringList{"Mirrored"});
        QCOMPARE(countSamples(Case(user.casePath()), SampleRole::Mark), 1);
    }

    void anEmptyListIsNoExclusion() {
        WindowDriver user;
        user.openCaseOf(1);
        user.clickButton("Search");
        user.named<QWidget>("Fingers to search").setFocus();
        for (int finger = 1; finger <= 10; ++finger)
            user.press(Qt::Key_Down);
        user.drop({user.writePrint("query.png", secondTouch(1))});
        WHORL_SOON(user.says("Left little only"));
        QCOMPARE(user.named<PrintCanvas>("Candidate").message(),
                 "No candidates. This does not exclude anyone.");
    }

    void aQueryWithoutAResolutionIsAskedAbout() {
        WindowDriver user;
        user.openCaseOf(2);
        user.clickButton("Search");
        user.whenAsked([&] {
            user.type("500");
            user.press(Qt::Key_Return);
        });
        user.drop({user.writePrint("untagged.png", secondTouch(2), {})});
        WHORL_SOON(user.says("Candidate 1: S2"));

        user.drop({user.write("notes.png", "not a print")});
        WHORL_SOON(user.says("notes.png: "));
        QVERIFY(user.named<PrintList>("Candidates").entries().empty());
        QVERIFY(!user.named<PrintCanvas>("Candidate").scene());
    }

    void twoFilesAreComparedWithoutACase() {
        WindowDriver user;
        const QString known = user.writePrint("known.png", GeneratedFinger(5).impression().image);
        const QString query = user.writePrint("query.png", secondTouch(5));
        user.whenAsked([&] {
            user.type(query);
            user.press(Qt::Key_Return);
            user.whenAsked([&] {
                user.type(known);
                user.press(Qt::Key_Return);
            });
        });
        user.chooseFromMenu("Compare two files…");
        WHORL_SOON(user.says("Known: known.png"));
        QVERIFY(user.named<PrintCanvas>("Candidate").pairedMinutiae().size() >= 10);
    }

    void theDemoOpensOnACandidateAndItsSearchReopensFromHistory() {
        WindowDriver user;
        user.window.cases().openDemo(user.casePath());
        WHORL_SOON(user.says("Candidate 1: DEMO-001"));
        const std::vector<Minutia> paired = user.named<PrintCanvas>("Candidate").pairedMinutiae();
        QVERIFY(paired.size() >= 10);

        const std::size_t searches = listSearches(Case(user.casePath())).size();
        user.press(Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(user.viewName(), "Start");
        user.clickRow(user.named<QAbstractItemView>("Recent cases"), 0);
        user.press(Qt::Key_Return);
        WHORL_SOON(user.viewName() == "Gallery");
        user.clickButton("History");
        WHORL_SOON(user.says("Entry "));
        auto& history = user.named<QAbstractItemView>("Audit trail");
        int row = 0;
        while (row < 10 && !cellText(history, row, 3).startsWith("Search "))
            ++row;
        user.clickRow(history, row);
        user.press(Qt::Key_Return);
        WHORL_SOON(user.says("Candidate 1: DEMO-001") && user.says("Searched "));
        QVERIFY(user.named<PrintCanvas>("Candidate").pairedMinutiae() == paired);
        QCOMPARE(listSearches(Case(user.casePath())).size(), searches);
    }
};

WHORL_TEST(EnrolAndSearchTest)

} // namespace whorl::test

#include "enrol_and_search_test.moc"
