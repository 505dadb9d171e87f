#include "engine/synthesis/photograph/photograph.h"
#include "engine/workflows/check.h"
#include "engine/workflows/examination/analysis.h"
#include "engine/workflows/examination/evaluation.h"
#include "engine/workflows/examination/examination_wording.h"
#include "engine/workflows/examination/investigation.h"
#include "engine/workflows/examination/mark_import.h"
#include "engine/workflows/search.h"
#include "tests/app/gui/examine/bench_driver.h"
#include "tests/support/pdf_reading.h"
#include "tests/support/says.h"
#include "tests/support/test_registry.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace whorl::test {

class ExamineTest : public QObject {
    Q_OBJECT

    /// Every word on show in the window, with the rows and tooltips of its lists.
    static QString allText(const QWidget& window) {
        QStringList words;
        const auto addRows = [&](const QAbstractItemModel& model, int columns) {
            for (int row = 0; row < model.rowCount(); ++row)
                for (int column = 0; column < columns; ++column)
                    for (const int role : {Qt::DisplayRole, Qt::ToolTipRole})
                        words << model.index(row, column).data(role).toString();
        };
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            if (!widget->isVisible())
                continue;
            if (const auto* label = qobject_cast<const QLabel*>(widget))
                words << label->text();
            else if (const auto* line = qobject_cast<const QLineEdit*>(widget))
                words << line->text();
            else if (const auto* notes = qobject_cast<const QPlainTextEdit*>(widget))
                words << notes->toPlainText();
            else if (const auto* box = qobject_cast<const QComboBox*>(widget))
                addRows(*box->model(), 1);
            else if (const auto* list = qobject_cast<const QAbstractItemView*>(widget))
                addRows(*list->model(), list->inherits("QTableView") ? list->model()->columnCount() : 1);
        }
        return words.join(u'\n');
    }

    /// Pixels in an examiner's green, or in the pairs' magenta.
    static int inkedPixels(PrintCanvas& canvas) {
        const QImage picture = canvas.grab().toImage();
        int inked = 0;
        for (int y = 0; y < picture.height(); ++y)
            for (int x = 0; x < picture.width(); ++x)
                if (const QColor pixel = picture.pixelColor(x, y);
                    pixel.hsvSaturation() > 100 && pixel.value() > 150)
                    inked += std::abs(pixel.hue() - 131) < 15 || std::abs(pixel.hue() - 313) < 15;
        return inked;
    }

    static void openBenchWithMark(BenchDriver& user) {
        user.openCaseOf(2);
        Case target(user.casePath());
        importMarks(target, {}, {},
                    {user.writePrint("lift.png", GeneratedFinger(1).mark({.difficulty = 0.1F}).image)},
                    Job());
    }

    static void goOn() { WindowDriver::press(Qt::Key_Return, Qt::ControlModifier); }

private slots:
    void cleanup() { setOperatorName({}); }

    void aCaseGoesFromItsPhotographToAVerifiedConclusionAndReport() {
        BenchDriver user;
        user.openCaseOf(3);
        const std::array marks{
            GeneratedFinger(2).mark({.ppi = 1000, .difficulty = 0.1F, .lightOnDark = true}),
            GeneratedFinger(50).mark({.ppi = 1000})};
        const GeneratedPhotograph photograph = photographMarks(marks);
        user.clickButton("Examine");
        WHORL_SOON(user.says("Drop photographs"));
        user.drop({user.writePrint("frame.png", photograph.image, std::nullopt)});
        user.answer("<b>AB/1");

        WHORL_SOON(user.shows("Photograph") && user.says("No scale"));
        user.clickAt("Photograph", photograph.rulerFrom);
        user.clickAt("Photograph", photograph.rulerTo);
        user.type(QString::number(photograph.rulerMillimetres));
        user.press(Qt::Key_Return);
        WHORL_SOON(user.says("on a ruler"));
        for (const Point corner : photograph.corners)
            user.dragAlong("Photograph", {corner * 0.5F, corner * 0.5F + Point{400, 400}});
        WHORL_SOON(countSamples(Case(user.casePath()), SampleRole::Mark) == 2);
        QVERIFY(std::abs(user.stored("M2").analysis().content.scale.ppi - 1000) < 5);

        goOn();
        WHORL_SOON(user.shows("Mark") && !user.canvas("Mark").scene()->features.minutiae.empty());
        user.clickButton("Invert");
        WHORL_SOON(user.canvas("Mark").badges().contains("Inverted"));
        user.press(Qt::Key_M);
        for (const Minutia& minutia : std::span(marks[0].truth.minutiae).first(8))
            user.dragAlong("Mark", {minutia.position, minutia.position + unitVector(minutia.direction) * 30});
        user.press(Qt::Key_M);
        QVERIFY(user.says("8 marked"));
        goOn();

        WHORL_SOON(user.says("M1 · Of value"));
        user.press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        user.answer("S1");
        WHORL_SOON(user.says("S1 · Right index"));
        user.press(Qt::Key_Space);
        user.press(Qt::Key_5);
        user.answer("=1+1 another pattern");
        WHORL_SOON(user.says("Exclusion: S1"));
        user.press(Qt::Key_R);
        user.answer({});
        WHORL_SOON(user.says("S2 · Right index"));
        QVERIFY(!user.says("Pairs:"));
        user.clickAt("Mark", marks[0].truth.minutiae[0].position);
        user.clickAt("Known print", {200, 250});
        QVERIFY(user.says("Pairs: 1"));
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!user.says("Pairs:"));
        user.press(Qt::Key_W);
        user.press(Qt::Key_9);
        user.answer("The ridges agree");
        WHORL_SOON(user.says("Awaits verification"));

        user.press(Qt::Key_R, Qt::ControlModifier);
        user.answer("Examiner B");
        WHORL_SOON(user.says("Operator: Examiner B") && user.says("S2 · Right index") && user.says("Pairs:"));
        user.press(Qt::Key_9);
        user.answer("I find the same");
        WHORL_SOON(user.says("Verified by Examiner B"));

        const Mark mark = user.stored("M1");
        QVERIFY(mark.conclusions.at(1).pairs.size() > 7 &&
                mark.conclusions[1].search == mark.searches.at(0).search);
        const MarkedPoint& point = mark.analysis().content.markup.points.at(0);
        QVERIFY(length(point.position - photograph.corners[0] - marks[0].truth.minutiae[0].position * 2) < 8);
        QVERIFY(std::abs(angleDifference(point.direction, marks[0].truth.minutiae[0].direction)) < 0.1);
        user.answerWith(user.path("report.pdf"));
        user.chooseFromMenu("Report of the investigation…");
        WHORL_SOON(QFile::exists(user.path("report.pdf")));
        const QString report = pdfText(user.path("report.pdf"));
        for (const char* words :
             {"<b>AB/1", "=1+1 another pattern", "Invert", "The ridges agree", "Examiner B"})
            WHORL_VERIFY_SAYS(report, words);
        QCOMPARE(checkCase(Case(user.casePath()), Job()).damage, QStringList());
    }

    void theKeysAloneScaleCropMarkAndPair() {
        BenchDriver user;
        user.openCaseOf(1);
        const std::array marks{GeneratedFinger(1).mark({.difficulty = 0.1F}), GeneratedFinger(50).mark({})};
        const GeneratedPhotograph photograph = photographMarks(marks);
        const auto markCount = [&] { return countSamples(Case(user.casePath()), SampleRole::Mark); };
        user.press(Qt::Key_5, Qt::ControlModifier);
        WHORL_SOON(user.says("Drop photographs"));
        user.drop({user.writePrint("frame.png", photograph.image, std::nullopt)});
        user.answer({});
        WHORL_SOON(user.shows("Photograph"));
        user.keyClickAt("Photograph", photograph.rulerFrom);
        user.keyClickAt("Photograph", photograph.rulerTo);
        user.press(Qt::Key_Return);
        QVERIFY2(user.says("No scale"), "no length is ever assumed");
        user.type(QString::number(photograph.rulerMillimetres));
        user.press(Qt::Key_Return);
        for (const Point corner : photograph.corners)
            user.keyDrag("Photograph", corner, corner + Point{380, 380});
        WHORL_SOON(markCount() == 2);
        QVERIFY(std::abs(user.stored("M1").analysis().content.scale.ppi - 500) < 3);

        user.press(Qt::Key_Z, Qt::ControlModifier);
        WHORL_SOON(markCount() == 1);
        QVERIFY(std::abs(user.stored("M1").analysis().content.crop.width() - 380) < 4);
        user.press(Qt::Key_Y, Qt::ControlModifier);
        WHORL_SOON(markCount() == 2);

        goOn();
        WHORL_SOON(user.shows("Mark") && !user.canvas("Mark").scene()->features.minutiae.empty());
        user.press(Qt::Key_End);
        user.press(Qt::Key_Y);
        user.keyDrag("Mark", {15, 200}, {15, 230});
        goOn();
        WHORL_SOON(user.says("M1 · Of value"));
        const std::vector<MarkedPoint> points = user.stored("M1").analysis().content.markup.points;
        QVERIFY(points.size() == 2 && points[0].accepted && points[0].confidence == Confidence::Yellow);
        QVERIFY(std::abs(angleDifference(points[1].direction, pi / 2)) < 0.1);

        goOn();
        user.answer({});
        WHORL_SOON(user.says("S1 · Right index"));
        user.press(Qt::Key_F2);
        user.press(Qt::Key_End);
        user.press(Qt::Key_Return);
        user.keyClickAt("Known print", {200, 250});
        QVERIFY(user.canvas("Mark").hasFocus());
        WHORL_SOON(user.stored("M1").comparisons.size() == 1 &&
                   user.stored("M1").comparisons[0].pairs.size() == 1);
        const PointPair pair = user.stored("M1").comparisons[0].pairs[0];
        user.press(Qt::Key_Tab, Qt::ShiftModifier);
        user.press(Qt::Key_Space);
        QVERIFY2(!user.says("Pairs:"), "Space presses the button that has the focus, Clear pairs");
        QVERIFY(!pair.late && length(pair.known - Point{200, 250}) < 2);
        QCOMPARE(checkCase(Case(user.casePath()), Job()).damage, QStringList());
    }

    void theSearchViewKeepsAMarksListBlindToo() {
        BenchDriver user;
        openBenchWithMark(user);
        Case target(user.casePath());
        changeLabPractice(target, {.blindLists = true});
        emit user.window.workbench().sampleSearchWanted(requireMark(target, "M1").id);
        WHORL_SOON(user.says("Shuffled, without scores") && user.shows("Candidate"));
        QVERIFY(user.canvas("Candidate").pairedMinutiae().empty());
        const QString score = QString::number(listSearches(target).at(0).candidates.at(0).score, 'f', 2);
        const QString text = allText(user.window);
        QVERIFY2(!text.contains(score) && !text.contains("Notable") && !text.contains("paired"),
                 qPrintable(text));
        user.chooseFromMenu("Saved searches");
        WHORL_SOON(allText(user.window).contains("lift.png\nShuffled"));
        user.chooseFromMenu("Examine this mark");
        WHORL_SOON(user.says("0 marked"));
    }

    void aPrintThatLacksItsResolutionIsAskedAboutInAQueryOfSeveral() {
        BenchDriver user;
        user.openCaseOf(1);
        const GreyImage print = GeneratedFinger(1).impression({.seed = 2}).image;
        user.clickButton("Search");
        user.drop({user.writePrint("a.png", print), user.writePrint("b.png", print, std::nullopt)});
        WHORL_SOON(QApplication::activeModalWidget() && !TaskThreads::busy());
        QCoreApplication::processEvents();
        user.clickButton("Search as one person");
        WHORL_SOON(user.says("It has no resolution"));
        user.answer("500");
        WHORL_SOON(user.says("scores of 2 traits"));
        QVERIFY(!user.says("no resolution"));
    }

    void aBlindVerifierSeesNothingOfTheFirstExamination() {
        BenchDriver user;
        openBenchWithMark(user);
        {
            Case target(user.casePath());
            const SampleId mark = requireMark(target, "M1").id;
            const Sample print = frictionRidgesOf(target, requireSubject(target, "S1").id).at(0);
            saveAnalysis(
                target, mark,
                {.scale = {workingPpi},
                 .steps = {{StepKind::Invert}, {StepKind::Turn, {40}}},
                 .markup = {.points = {{{200, 200}}, {{170, 230}}}, .notes = {{{150, 150}, "secret note"}}},
                 .value = MarkValue::OfValue,
                 .notes = "secret analysis"});
            freezeAnalysis(target, mark);
            setMarkParticulars(target, mark, {}, {.notes = "secret particulars"});
            Searcher().search(target, Query{.stored = {{mark}}}, {}, Job());
            saveComparison(target, mark, print.id, {{{200, 200}, {190, 260}}}, false);
            recordVerdict(target,
                          {mark, print.subject, Decision::Identification, {}, "secret reason", print.id});
        }
        user.clickButton("Examine");
        WHORL_SOON(allText(user.window).contains("secret reason"));
        user.press(Qt::Key_F9);
        WHORL_SOON(user.says("Pairs: 1"));
        QVERIFY(inkedPixels(user.canvas("Mark")) > 0 && inkedPixels(user.canvas("Known print")) > 0);

        user.press(Qt::Key_R, Qt::ControlModifier);
        user.answer("Examiner B", [] {
            WindowDriver::press(Qt::Key_Tab);
            WindowDriver::press(Qt::Key_Down);
        });
        const auto leaks = [&] {
            const QString text = allText(user.window);
            for (const char* words :
                 {"secret", "Identifi", "Pairs:", "Search 1 ", "Notable", "Invert\n", "Examiner A"})
                if (text.contains(words))
                    return QString(words) + " in " + text;
            return QString();
        };
        WHORL_SOON(user.says("Operator: Examiner B") && user.shows("Mark") && user.says("0 marked"));
        QCOMPARE(leaks(), QString());
        QCOMPARE(user.canvas("Mark").badges(), QStringList());
        QCOMPARE(inkedPixels(user.canvas("Mark")), 0);
        QCOMPARE(user.named<QComboBox>("Value").currentText(), "Not assessed");
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.says("0 marked"));
        user.press(Qt::Key_F6);
        QVERIFY(allText(user.window).contains("To verify, blind"));
        QCOMPARE(leaks(), QString());

        user.press(Qt::Key_F8);
        goOn();
        WHORL_SOON(user.says("S1 · Right index"));
        QCOMPARE(leaks(), QString());
        QCOMPARE(inkedPixels(user.canvas("Mark")) + inkedPixels(user.canvas("Known print")), 0);
        user.clickButton("History");
        WHORL_SOON(allText(user.window).contains("Recorded conclusion"));
        QVERIFY(!allText(user.window).contains("secret") && !allText(user.window).contains("Identifi"));
        user.clickButton("Examine");
        user.press(Qt::Key_5);
        user.answer("I see differences");
        WHORL_SOON(user.says("Examiner B (blind) disagrees: Exclusion"));
        QVERIFY(user.stored("M1").conclusions.at(0).decision == Decision::Identification);
    }

    void eachGestureIsStoredAsItEndsAndCanBeUndone() {
        BenchDriver user;
        openBenchWithMark(user);
        const auto markup = [&] { return user.stored("M1").analysis().content.markup; };
        user.clickButton("Examine");
        WHORL_SOON(allText(user.window).contains("To analyse"));
        goOn();
        WHORL_SOON(user.shows("Mark") && user.canvas("Mark").scene()->features.minutiae.size() > 3);
        const std::vector<Minutia> automatic = user.canvas("Mark").scene()->features.minutiae;
        user.clickAt("Mark", automatic[0].position);
        user.press(Qt::Key_Y);
        user.moveTo("Mark", automatic[1].position);
        user.press(Qt::Key_Delete);
        QCOMPARE(user.canvas("Mark").scene()->features.minutiae.size(), automatic.size() - 2);
        WHORL_SOON(markup().dismissed.size() == 2);
        QVERIFY(markup().points.at(0).accepted && markup().points[0].confidence == Confidence::Yellow);

        user.pressAt("Mark", automatic[0].position);
        user.moveTo("Mark", {30, 30});
        QTest::qWait(700); // past the pause after which the case is read again
        QCOMPARE(markup().points.at(0).position, automatic[0].position);
        user.releaseAt("Mark", {30, 30});
        WHORL_SOON(length(markup().points.at(0).position - Point{30, 30}) < 2);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        WHORL_SOON(markup().points.at(0).position == automatic[0].position);

        user.press(Qt::Key_3);
        user.dragAlong("Mark", {{20, 20}, {380, 20}, {380, 380}, {20, 380}});
        user.press(Qt::Key_6);
        user.dragAlong("Mark", {{100, 100}, {130, 110}, {160, 130}});
        user.press(Qt::Key_7);
        user.dragAlong("Mark", {automatic[0].position, automatic[2].position});
        user.press(Qt::Key_BracketRight);
        user.press(Qt::Key_8);
        user.clickAt("Mark", {60, 340});
        user.answer("<i>scar");
        goOn();
        WHORL_SOON(user.says("M1 · Of value"));
        QVERIFY(markup().region.size() == 4 && markup().ridges.size() == 1 &&
                markup().counts.at(0).ridges > 0);
        QCOMPARE(markup().notes.at(0).text, "<i>scar");

        user.press(Qt::Key_F8);
        user.press(Qt::Key_4);
        user.dragAlong("Mark", {automatic[0].position, {30, 30}});
        user.clickAt("Mark", {350, 50});
        user.window.workbench().setCase({}, false);
        WHORL_SOON(markup().points.size() == 2);
        QCOMPARE(markup().points[0].position, automatic[0].position);
        QVERIFY(markup().points[1].late && markup().points[1].kind == PointKind::Core);
    }
};

WHORL_TEST(ExamineTest)

} // namespace whorl::test

#include "examine_test.moc"
