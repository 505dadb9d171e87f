#include "app/gui/enrol/enrol_queue.h"
#include "engine/storage/irises/irises.h"
#include "tests/app/gui/window_driver.h"
#include "tests/engine/iris_workflows/eye_folder.h"
#include "tests/support/test_registry.h"
#include "widgets/canvas/print_canvas.h"
#include "widgets/lists/print_list.h"
#include "widgets/plots/plot_view.h"

#include <QAction>
#include <QDialog>
#include <QPushButton>

namespace whorl::test {

class IrisViewsTest : public QObject {
    Q_OBJECT

    ScratchFolder eyes_;

    /// S1 to S3, each with a finger and an eye.
    void openCaseWithEyes(WindowDriver& user) {
        user.openCaseOf(3);
        Case target(user.casePath());
        for (int eye = 1; eye <= 3; ++eye)
            enrol(target,
                  std::array{EnrolItem{{.path = writeEye(eyes_, eye), .position = Position::RightIris},
                                       QStringLiteral("S%1").arg(eye)}},
                  {}, Job(), {});
    }

    static bool dialogIsReady(const WindowDriver& user) {
        const auto buttons = user.window.findChildren<QPushButton*>();
        return std::ranges::any_of(buttons, [](const QPushButton* button) {
            return button->isVisible() && button->isDefault() && button->isEnabled() &&
                   qobject_cast<QDialog*>(button->window());
        });
    }

private slots:
    void aDroppedEyeIsSearchedAndShownWithItsBitsAndColour() {
        WindowDriver user;
        openCaseWithEyes(user);
        user.clickButton("Search");
        user.drop({writeEye(eyes_, 2, {.seed = 1})});
        WHORL_SOON(user.says("Candidate 1: S2") && user.says("Compared 3 of 3 irises"));
        auto &query = user.named<PrintCanvas>("Query"), &known = user.named<PrintCanvas>("Candidate");
        QVERIFY(!known.scene()->iris->shared.agreement.empty() && !known.scene()->iris->strip.empty());
        const auto radiusOnScreen = [](const PrintCanvas& canvas) {
            return qRound(canvas.viewpoint().zoom * canvas.scene()->iris->outline.limbus.radius);
        };
        QCOMPARE(radiusOnScreen(known), radiusOnScreen(query));

        user.chooseFromMenu("SIFT key points");
        user.press(Qt::Key_F5);
        WHORL_SOON(known.scene() && known.scene()->iris->shared.keyPoints.size() > 10);
        user.chooseFromMenu("Iris colours");
        WHORL_SOON(user.named<PlotView>("Iris colours").plot().series.size() == 3);
        QCOMPARE(user.named<PlotView>("Iris colours").plot().series[1].points.size(), 3U);
    }

    void severalFilesMakeOneQueryWhoseTraitsMayDisagree() {
        WindowDriver user;
        openCaseWithEyes(user);
        user.clickButton("Search");
        user.drop({user.writePrint("finger.png", GeneratedFinger(1).impression({.seed = 7}).image),
                   writeEye(eyes_, 3, {.seed = 1})});
        WHORL_SOON(dialogIsReady(user));
        user.clickButton("Search as one person");
        WHORL_SOON(user.says("The traits point to different people") && user.says("Candidate 1: "));
        auto& list = user.named<PrintList>("Candidates");
        for (const int rank : {0, 1, 2})
            QCOMPARE(list.entries()[rank].flag.contains("Traits disagree"), rank < 2);
        list.setCurrentEntry(list.entries()[0].title.endsWith("S3") ? 0 : 1);
        auto& traits = user.named<QAbstractItemView>("Traits of the query");
        QCOMPARE(cellText(traits, 1, 2), "1");
        QVERIFY(cellText(traits, 0, 0).startsWith(u'⚠'));
        user.clickRow(traits, 0);
        WHORL_SOON(user.says("Query: finger.png") && user.says(": S3 · Right index"));
    }

    void aStoredOutlineIsCorrectedByDragging() {
        WindowDriver user;
        openCaseWithEyes(user);
        emit user.window.workbench().caseChanged();
        user.clickButton("Gallery");
        WHORL_SOON(user.named<PrintList>("The subject's prints").entries().size() > 10);
        user.named<PrintList>("The subject's prints").setCurrentEntry(10);
        user.chooseFromMenu("Correct the iris's outline…");
        WHORL_SOON(dialogIsReady(user));

        auto& canvas = user.named<PrintCanvas>("Eye");
        const Boundary pupil = canvas.scene()->iris->outline.pupil;
        const auto onCanvas = [&](float radius) {
            return canvas.toCanvas().map(toQPoint(pupil.centre + Point{radius, 0})).toPoint();
        };
        QTest::mousePress(&canvas, Qt::LeftButton, {}, onCanvas(pupil.radius));
        QTest::mouseMove(&canvas, onCanvas(pupil.radius + 8));
        QTest::mouseRelease(&canvas, Qt::LeftButton, {}, onCanvas(pupil.radius + 8));
        WHORL_SOON(canvas.badges().contains("Outline placed by hand"));
        user.clickButton("Use this outline");
        WHORL_SOON(givenOutline(Case(user.casePath()), 4).has_value());
        QCOMPARE(qRound(givenOutline(Case(user.casePath()), 4)->outline.pupil.radius - pupil.radius), 8);
    }

    void theQueueHoldsBackAnEyeUntilItIsCalledOne() {
        WindowDriver user;
        user.openCaseOf(1);
        user.clickButton("Enrol");
        user.drop({writeEye(eyes_, 1)});
        WHORL_SOON(user.says("It shows an eye, not a fingerprint"));
        user.chooseFromMenu("Place the iris's outline…");
        WHORL_SOON(dialogIsReady(user));
        user.clickButton("Use this outline");
        auto& queue = user.named<QAbstractItemView>("Enrolment queue");
        WHORL_SOON(cellText(queue, 0, EnrolQueue::Quality).toInt() > 50);
        QCOMPARE(cellText(queue, 0, EnrolQueue::Finger), "Iris");
    }
};

WHORL_TEST(IrisViewsTest)

} // namespace whorl::test

#include "iris_views_test.moc"
