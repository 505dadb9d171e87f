#include "app/gui/cards/card_stack.h"
#include "tests/app/gui/window_driver.h"
#include "tests/engine/workflows/cards/card_folder.h"
#include "tests/support/test_registry.h"
#include "widgets/canvas/print_canvas.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QTableView>

namespace whorl::test {

class CardDeskTest : public QObject {
    Q_OBJECT

    static QString writeCard(const WindowDriver& user, const QString& name, const GreyImage& page) {
        return user.write(name, asText(encodeImage(page, ImageFormat::Jpeg, 500)));
    }

private slots:
    void aStackIsReviewedByKeyboardAndSurvivesARestart() {
        WindowDriver user;
        user.openCaseOf(0);
        CardFaults faults = indexAndMiddleSwapped();
        faults.amputated = {Position::LeftRing};
        user.drop({writeCard(user, "1.jpg", cardPage(1, 0, faults)), writeCard(user, "2.jpg", cardPage(2))});
        WHORL_SOON(user.says("block 2 shows the right middle"));
        user.type("A");
        user.press(Qt::Key_F2);
        user.press(Qt::Key_F3);
        WHORL_SOON(!user.says("Out of sequence") && !user.says("to be coded"));

        auto& canvas = user.named<PrintCanvas>("The card's prints");
        WHORL_SOON(canvas.scene());
        const QPoint thumb = canvas.toCanvas().map(QPoint(400, 600));
        QTest::mousePress(&canvas, Qt::LeftButton, {}, thumb);
        QTest::mouseMove(&canvas, thumb + QPoint(0, 8));
        QTest::mouseRelease(&canvas, Qt::LeftButton, {}, thumb + QPoint(0, 8));
        WHORL_SOON(loadCardQueue(Case(user.casePath())).at(0).item.edits.boxes.size() == 1);
        const auto thumbBox = [&] {
            return loadCardQueue(Case(user.casePath())).at(0).item.edits.boxes.at(Position::RightThumb);
        };
        const int width = thumbBox().width;
        user.press(Qt::Key_Right, Qt::AltModifier | Qt::ShiftModifier);
        WHORL_SOON(thumbBox().width == width + 25);
        const Cutout dragged = thumbBox();

        user.window.workbench().setCase({}, false);
        user.drop({user.casePath()});
        WHORL_SOON(user.says("FD-258 at 500 ppi"));
        auto& subject = user.named<QLineEdit>("Subject ID");
        QCOMPARE(subject.text(), "A");
        subject.setFocus();
        user.press(Qt::Key_Return);
        QCOMPARE(subject.text(), "");
        user.type("A");
        WHORL_SOON(user.says("not the prints that subject \"A\" has"));
        user.whenAsked([&] { user.press(Qt::Key_Return); });
        user.press(Qt::Key_Return);
        WHORL_SOON(QApplication::focusWidget() == &subject);
        user.type("2");
        user.press(Qt::Key_Return);
        WHORL_SOON(user.says("Drop scanned cards here"));

        const Case source(user.casePath());
        const Subject first = requireSubject(source, "A");
        QVERIFY(first.sampleCount == 13 && requireSubject(source, "A2").sampleCount == 14);
        QCOMPARE(missingFingers(source, first.id).at(Position::LeftRing), "XX");
        const std::vector<Sample> samples = samplesOfSubject(source, first.id);
        QVERIFY(samples[0].cut == dragged && samples[1].block == Position::RightMiddle);
    }

    void theQueuesFieldsLeaveNoKeyToTheWrongOwner() {
        WindowDriver user;
        user.openCaseOf(0);
        user.drop({user.writePrint("one.png", GeneratedFinger(1).impression().image)});
        WHORL_SOON(user.says("one.png") &&
                   QApplication::focusWidget() == &user.named<QLineEdit>("Subject ID"));
        user.answerWith(user.writePrint("two.png", GeneratedFinger(2).impression().image));
        user.press(Qt::Key_E, Qt::ControlModifier);
        WHORL_SOON(user.says("two.png") &&
                   QApplication::focusWidget() == &user.named<QLineEdit>("Subject ID"));
        user.press(Qt::Key_Tab);
        user.type("left");
        QCOMPARE(user.named<QComboBox>("Position").currentText(), "Left thumb");
    }

    void aHeldPrintIsReleasedAndItsSubjectPutRight() {
        WindowDriver user;
        user.openCaseOf(2);
        user.writePrint("other.png", GeneratedFinger(9).impression().image);
        user.drop({user.write("list.csv", "file,subject,position\nother.png,S1,2\n")});
        WHORL_SOON(user.says("other.png"));
        user.clickButton("Enrol 1 file");
        WHORL_SOON(user.says("1 held back"));
        user.whenAsked([&] { user.clickButton("It is the same person"); });
        user.chooseFromMenu("Enrol the held files as the same person…");
        WHORL_SOON(user.says("1 enrolled"));

        user.press(Qt::Key_3, Qt::ControlModifier);
        WHORL_SOON(user.viewName() == "Gallery" && user.says("S1"));
        user.whenAsked([&] {
            user.named<QComboBox>("Left ring").setCurrentIndex(1);
            user.type("<b>Doe");
            auto& table = user.named<QTableView>("Details");
            table.model()->setData(table.model()->index(1, 1), "31.3.1980");
            user.clickButton("Save");
        });
        user.chooseFromMenu("Edit details…");
        WHORL_SOON(!missingFingers(Case(user.casePath()), 1).empty());
        QCOMPARE(subjectDetails(Case(user.casePath()), 1),
                 (SubjectDetails{{"2.018", "<b>Doe"}, {"2.022", "19800331"}}));

        user.whenAsked([&] {
            user.type("S2");
            user.press(Qt::Key_Return);
            user.whenAsked([&] { user.clickButton("It is the same person"); });
        });
        WHORL_SOON(!TaskThreads::busy());
        QTest::qWait(200);
        user.chooseFromMenu("Merge into another subject…");
        WHORL_SOON(user.says("Subjects: 1"));
        QCOMPARE(requireSubject(Case(user.casePath()), "S2").sampleCount, 3);
    }
};

WHORL_TEST(CardDeskTest)

} // namespace whorl::test

#include "card_desk_test.moc"
