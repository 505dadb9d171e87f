#include "app/gui/enrol/enrol_queue.h"
#include "engine/formats/io/file.h"
#include "tests/app/gui/window_driver.h"
#include "tests/support/test_registry.h"

namespace whorl::test {

class QueueTest : public QObject {
    Q_OBJECT

    static bool allRead(const QAbstractItemView& table) {
        return std::ranges::all_of(qobject_cast<EnrolQueue*>(table.model())->rows(), &QueueRow::read);
    }

private slots:
    void badFilesAreHeldBackWithTheirCauseAndTheRestEnrolled() {
        WindowDriver user;
        user.openCaseOf(0);
        const QString good = user.writePrint("good.png", GeneratedFinger(1).impression().image);
        const Bytes whole = readFile(good);
        user.drop({user.write("empty.png", {}), user.write("cut.png", asText(whole).first(whole.size() / 2)),
                   user.write("letter.png", "Dear colleague"), user.path("missing.png"),
                   user.writePrint("blank.png", GreyImage(400, 500, 255)), good});
        WHORL_SOON(user.says("6 files selected"));
        user.type("P1");
        auto& queue = user.named<QAbstractItemView>("Enrolment queue");
        WHORL_SOON(allRead(queue) && user.says("5 held back"));
        QSet<QString> causes;
        for (int row = 0; row < 5; ++row)
            causes << cellText(queue, row, EnrolQueue::Status);
        QCOMPARE(causes.size(), 5);

        user.press(Qt::Key_Return, Qt::ControlModifier);
        WHORL_SOON(user.says("1 enrolled · ⚠ 5 held back"));
        QCOMPARE(countSamples(Case(user.casePath()), SampleRole::Known), 1);
        user.clickButton("Clear enrolled");
        user.clickRow(queue, 1);
        user.press(Qt::Key_Delete);
        QCOMPARE(queue.model()->rowCount(), 4);
        QCOMPARE(cellText(queue, 1, EnrolQueue::File), "letter.png");
    }

    void aMissingOrContradictedResolutionIsQueried() {
        WindowDriver user;
        user.openCaseOf(0);
        user.drop({user.writePrint("untagged.png", GeneratedFinger(1).impression().image, {}),
                   user.writePrint("wrong.png", GeneratedFinger(2).impression().image, 1200)});
        WHORL_SOON(user.says("2 files selected"));
        user.type("P1");
        auto& queue = user.named<QAbstractItemView>("Enrolment queue");
        WHORL_SOON(allRead(queue));
        for (const int row : {0, 1})
            QCOMPARE(cellText(queue, row, EnrolQueue::Status), "⚠ Needs a resolution");
        QVERIFY(!user.says("--ppi"));

        WHORL_SOON(user.says("2 held back"));
        QTest::qWait(100);
        user.clickButton("Give missing resolutions");
        user.type("500");
        user.press(Qt::Key_Return);
        WHORL_SOON(!user.says("held back"));
        user.clickButton("Enrol 2 files");
        WHORL_SOON(user.says("2 enrolled"));
        for (const Sample& sample : listSamples(Case(user.casePath()), SampleRole::Known))
            QCOMPARE(sample.ppi, 500.0);
    }

    void rawGreyIsEnrolledOnceItHasASize() {
        WindowDriver user;
        user.openCaseOf(0);
        user.drop({user.write("bare.raw", asText(GeneratedFinger(1).impression().image.cells()))});
        WHORL_SOON(user.says("bare.raw"));
        user.type("P1");
        user.whenAsked([&] {
            user.type("500\t\t400\t500");
            user.press(Qt::Key_Return);
        });
        user.chooseFromMenu("Resolution, page or raw size…");
        WHORL_SOON(cellText(user.named<QAbstractItemView>("Enrolment queue"), 0, EnrolQueue::Status) ==
                       "Ready" &&
                   !user.says("held back"));
        user.clickButton("Enrol 1 file");
        WHORL_SOON(user.says("1 enrolled"));
        QCOMPARE(listSamples(Case(user.casePath()), SampleRole::Known).at(0).size, QSize(400, 500));
    }

    void aManifestBringsItsDetailsAndAddsNothingTwice() {
        WindowDriver user;
        user.openCaseOf(2);
        user.writePrint("new.png", GeneratedFinger(9).impression().image, {});
        user.drop({user.write("bad.csv", "nothing,useful\n1,2\n"),
                   user.write("list.csv",
                              "file,subject,position,ppi\nS1.png,S1,2,\nnew.png,007,left thumb,500\n")});
        WHORL_SOON(user.says("bad.csv") && user.says("S1.png"));
        user.clickButton("Enrol 2 files");
        WHORL_SOON(user.says("2 enrolled"));
        QCOMPARE(cellText(user.named<QAbstractItemView>("Enrolment queue"), 0, EnrolQueue::Status),
                 "✓ Was enrolled already");
        const std::vector<Sample> samples = listSamples(Case(user.casePath()), SampleRole::Known);
        QCOMPARE(samples.size(), 3U);
        QCOMPARE(samples.back().reference, "007");
        QVERIFY(samples.back().position == Position::LeftThumb);
    }

    void cancellingKeepsWhatWasEnrolledAndLeavesTheRestWaiting() {
        constexpr int rows = 5000;
        WindowDriver user;
        user.openCaseOf(0);
        user.writePrint("print.png", GeneratedFinger(1).impression().image);
        QByteArray manifest = "file,subject\n";
        for (int row = 0; row < rows; ++row)
            manifest += "print.png,P" + QByteArray::number(row) + '\n';
        user.drop({user.write("many.csv", manifest)});
        WHORL_SOON(user.says("print.png"));
        user.clickButton("Enrol 5,000 files");
        WHORL_SOON(user.says("Enrolling") && user.says(" enrolled"));
        user.click(user.named<QWidget>("Cancel: Enrolling"));
        WHORL_SOON(!user.says("Enrolling"));

        const auto& queued =
            qobject_cast<EnrolQueue*>(user.named<QAbstractItemView>("Enrolment queue").model())->rows();
        const std::int64_t inCase = countSamples(Case(user.casePath()), SampleRole::Known);
        QVERIFY(inCase < rows);
        QCOMPARE(std::ranges::count(queued, QueueRow::Stage::Enrolled, &QueueRow::stage), inCase);
        QCOMPARE(std::ranges::count_if(queued, &QueueRow::ready), rows - inCase);
    }
};

WHORL_TEST(QueueTest)

} // namespace whorl::test

#include "queue_test.moc"
