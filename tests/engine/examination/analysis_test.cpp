#include "engine/synthesis/photograph/photograph.h"
#include "engine/workflows/check.h"
#include "engine/workflows/examination/enhanced_export.h"
#include "engine/workflows/examination/investigation.h"
#include "engine/workflows/examination/mark_study.h"
#include "tests/engine/examination/bench_folder.h"
#include "tests/engine/examination/hard_marks.h"
#include "tests/support/error_of.h"
#include "tests/support/says.h"
#include "tests/support/test_registry.h"

namespace whorl::test {

class AnalysisTest : public QObject {
    Q_OBJECT

    static QString firstOf(const SearchOutcome& outcome) {
        return outcome.search.candidates.empty() ? outcome.problems.join(u' ')
                                                 : outcome.search.candidates[0].reference;
    }

    static bool finds(const SearchOutcome& outcome, const QString& subject) {
        return firstOf(outcome) == subject && outcome.search.isNotable(outcome.search.candidates[0]);
    }

private slots:
    void marksAreCutFromAPhotographAndSearchedOnceItHasAScale() {
        BenchFolder folder;
        folder.enrolFingers(3);
        const std::array marks{GeneratedFinger(101).mark({.ppi = 800, .difficulty = 0.1F}),
                               GeneratedFinger(103).mark({.ppi = 800, .difficulty = 0.1F})};
        const GeneratedPhotograph photograph = photographMarks(marks);
        const auto boxOf = [&](int mark) {
            return QRect(qRound(photograph.corners[mark].x), qRound(photograph.corners[mark].y), 640, 640);
        };
        const SampleId first = folder.addMark(photograph.image, std::nullopt);
        folder.edit(first, [&](AnalysisContent& content) { content.crop = boxOf(0); });
        const SampleId second = cutMark(folder.target, first, boxOf(1)).id;
        WHORL_VERIFY_SAYS(firstOf(folder.searchMark({second})), "M2: it has no scale");
        QVERIFY(listSearches(folder.target).empty());

        WHORL_VERIFY_SAYS(errorOf([&] { scaleFromRuler(photograph.rulerFrom, photograph.rulerTo, 0); }),
                          "check the length");
        folder.edit(first, [&](AnalysisContent& content) {
            content.scale =
                scaleFromRuler(photograph.rulerFrom, photograph.rulerTo, photograph.rulerMillimetres);
        });
        QCOMPARE(qRound(folder.contentOf(second).scale.ppi), 800);
        QVERIFY(finds(folder.searchMark({first}), "S1"));
        QVERIFY(finds(folder.searchMark({second}), "S3"));
        QCOMPARE(listOriginals(folder.target).size(), 4U);
        WHORL_VERIFY_SAYS(errorOf([&] { cutMark(folder.target, first, {-5, 0, 100, 100}); }),
                          "must lie within");

        writeEnhancedMark(folder.target, second, folder.path("out.png"), Overwrite::No);
        const DecodedImage written = decodeImage(readFile(folder.path("out.png")));
        QVERIFY(written.grey == marks[1].image && written.info.ppi == 800);
        WHORL_VERIFY_SAYS(
            errorOf([&] { writeEnhancedMark(folder.target, second, folder.path("out.jpg"), Overwrite::No); }),
            "with loss");
        QCOMPARE(checkCase(folder.target, Job()).damage, QStringList());
    }

    void aTagThatTheRidgesContradictIsNoScale() {
        BenchFolder folder;
        const QString file = folder.writeImage("mark.png", generatedImage(1), 1200);
        const ImportedMarks imported = importMarks(folder.target, {}, "E1", {file}, Job());
        WHORL_VERIFY_SAYS(imported.warnings.join(u' '), "contradicts its tag");
        QCOMPARE(folder.contentOf(imported.marks.at(0).id).scale.ppi, 0);
        QCOMPARE(importMarks(folder.target, {}, "e1", {file}, Job()).marks.at(0).id, imported.marks[0].id);
        QCOMPARE(loadInvestigation(folder.target, defaultInvestigation).marks.size(), 1U);
    }

    void whatIsFrozenStaysAndLaterFeaturesAreLate() {
        BenchFolder folder;
        const SampleId mark = folder.addMark(generatedImage(1));
        const Markup markup{{{1, 2}, {300, 2.25F}, {150, 400}},
                            {{{10.125F, 20.3F}, 1.1F, PointKind::Delta, Confidence::Red, false, true}},
                            {{{{1, 1}, {5, 9}}}},
                            {{{1, 1}, {50, 9}, 4}},
                            {{{7, 7}, "<b>'; -- 指紋"}},
                            {{3, 4}}};
        folder.edit(mark, [&](AnalysisContent& content) { content.markup = markup; });
        WHORL_VERIFY_SAYS(errorOf([&] { freezeAnalysis(folder.target, mark); }), "decide its value");
        folder.freeze(mark);
        QVERIFY(folder.contentOf(mark).markup == markup);

        using Change = std::function<void(AnalysisContent&)>;
        for (const Change& change : {Change([](auto& content) { content.markup.points[0].position.x += 1; }),
                                     Change([](auto& content) { content.markup.points.emplace_back(); }),
                                     Change([](auto& content) { content.markup.points[0].late = true; }),
                                     Change([](auto& content) { content.scale.ppi = 600; }),
                                     Change([](auto& content) { content.value = MarkValue::NoValue; })})
            WHORL_VERIFY_SAYS(errorOf([&] { folder.edit(mark, change); }), "frozen");
        folder.edit(mark, [](AnalysisContent& content) {
            content.markup.points.push_back({.position = {9, 9}, .late = true});
        });

        analyseAgain(folder.target, mark);
        folder.edit(mark, [](AnalysisContent& content) { content.markup = {}; });
        setOperatorName("Examiner B");
        folder.edit(mark, [](AnalysisContent& content) { content.notes = "B's"; });
        const Mark held = loadMark(folder.target, mark);
        QCOMPARE(held.analyses.size(), 3U);
        QCOMPARE(held.analyses[0].content.markup.points.size(), 2U);
        QVERIFY(held.analyses[1].content.notes.isEmpty());
        QCOMPARE(held.analysis().version, 3);
    }

    void markupFindsAMarkThatLiesUnderAnother() {
        BenchFolder folder;
        folder.enrolFingers(4);
        const GeneratedPrint hidden = GeneratedFinger(102).mark({.difficulty = 0.7F});
        const SampleId mark =
            folder.addMark(overlapped(hidden.image, GeneratedFinger(900).mark({.difficulty = 0}).image));
        QVERIFY(!finds(folder.searchMark({mark}), "S2"));
        WHORL_VERIFY_SAYS(firstOf(folder.searchMark({.sample = mark, .features = FeatureSource::Examiner})),
                          "mark more");

        folder.edit(mark, [&](AnalysisContent& content) { content.markup = trueMarkup(hidden); });
        QVERIFY(finds(folder.searchMark({mark}), "S2"));
        QVERIFY(finds(folder.searchMark({.sample = mark, .features = FeatureSource::Examiner}), "S2"));
        QVERIFY(!finds(folder.searchMark({.sample = mark, .features = FeatureSource::Automatic}), "S2"));
        QCOMPARE(folder.searchMark({mark, Position::RightRing}).search.candidates.size(), 1U);

        const Mark held = loadMark(folder.target, mark);
        QVERIFY(held.searches.at(0).analysis.content.markup.points.empty());
        QVERIFY(held.searches.at(1).features == FeatureSource::Both);
        QCOMPARE(held.searches[1].analysis.content.markup.points.size(), hidden.truth.minutiae.size());
    }

    void anAngleLimitGoesByTheTurnAndMirrorSteps() {
        BenchFolder folder;
        folder.enrolFingers(2);
        const GreyImage sideways = turnedImage(generatedImage(1, 1), pi / 2);
        const SampleId mark =
            folder.addMark(renderMark({1, 8, sideways}, {.steps = {{StepKind::Mirror}}}).image);
        QVERIFY(!finds(folder.searchMark({mark}), "S1"));
        folder.edit(mark, [](AnalysisContent& content) { content.steps = {{StepKind::Turn, {90}}}; });
        QVERIFY(finds(folder.searchMark({.sample = mark, .maxTurn = 45}, {.mirrored = true}), "S1"));
        folder.edit(mark, [](AnalysisContent& content) { content.steps = {{StepKind::Mirror}}; });
        const SearchOutcome anyAngle = folder.searchMark({mark});
        QVERIFY(finds(anyAngle, "S1"));
        QVERIFY(!finds(folder.searchMark({.sample = mark, .maxTurn = 45}), "S1"));
        folder.edit(mark, [](AnalysisContent& content) { content.steps.push_back({StepKind::Turn, {-90}}); });
        QVERIFY(finds(folder.searchMark({.sample = mark, .maxTurn = 45}), "S1"));

        folder.edit(mark, [](AnalysisContent& content) { content.steps.clear(); });
        const auto asSearched =
            examinedPrint(folder.target, requireSample(folder.target, mark), anyAngle.search.id, false);
        QVERIFY(asSearched && asSearched->attitude.mirrored && asSearched->print.image == sideways);
    }

    void aReleasedCasesMarksCanBeWorked() {
        const ScratchFolder folder;
        Case released(folder.write("old.whorl", contentOf(WHORL_RELEASED_CASES "/format-1.whorl")));
        const Sample sample = listSamples(released, SampleRole::Mark).at(0);
        const Mark mark = loadInvestigation(released, sample.investigation).marks.at(0);
        QVERIFY(!mark.searches.empty());
        AnalysisContent content = mark.analysis().content;
        content.value = MarkValue::OfValue;
        saveAnalysis(released, sample.id, content);
        freezeAnalysis(released, sample.id);
        const SavedSearch old = loadSearch(released, mark.searches[0].search);
        const SavedSearch again =
            Searcher().search(released, Query{.stored = {{sample.id}}}, old.options, Job()).search;
        QCOMPARE(again.candidates.at(0).reference, old.candidates.at(0).reference);
        QCOMPARE(checkCase(released, Job()).damage, QStringList());
    }

    void anInvestigationHoldsItsOwnExhibitsAndPeopleAlone() {
        BenchFolder folder;
        folder.enrolFingers(1);
        folder.enrolOne({folder.print(2)}, "Victim", {true, "27/1"});
        const SampleId mark = folder.addMark(generatedImage(2, 1), workingPpi, "27/1");
        const SampleId elsewhere = folder.addMark(generatedImage(2, 2));
        const Particulars awkward{"=1+1", "'; --", "<b>عربى</b>\nsecond line"};
        setMarkParticulars(folder.target, mark, "AB/1", awkward);
        setNamedPerson(folder.target, "27/1", "S1", PersonRole::Suspect);

        const InvestigationFile file = *openInvestigation(folder.target, "27/1");
        QVERIFY(file.marks.size() == 1 && file.marks[0].particulars == awkward);
        QCOMPARE(exhibitReference(file, file.marks[0]), "AB/1");
        QCOMPARE(file.people.at(1).subject.reference, "Victim");
        const InvestigationFile other = *openInvestigation(folder.target, {});
        QVERIFY(other.people.empty() && other.exhibits.empty());

        WHORL_VERIFY_SAYS(errorOf([&] { setNamedPerson(folder.target, {}, "Victim", PersonRole::Suspect); }),
                          "another investigation");
        folder.freeze(elsewhere);
        WHORL_VERIFY_SAYS(errorOf([&] {
                              saveComparison(folder.target, elsewhere, folder.printOf("Victim").id, {},
                                             false);
                          }),
                          "another investigation");
        QCOMPARE(folder.searchMark({elsewhere}).search.candidates.size(), 1U);
        WHORL_VERIFY_SAYS(errorOf([&] { saveExhibit(folder.target, "27/1", {0, {"ab/1"}}); }), "already");
        WHORL_VERIFY_SAYS(errorOf([&] { discardExhibit(folder.target, "27/1", file.exhibits[0].id); }),
                          "M1 is on");
        setNamedPerson(folder.target, "27/1", "S1", std::nullopt);
        QCOMPARE(openInvestigation(folder.target, "27/1")->people.size(), 1U);
        QCOMPARE(checkCase(folder.target, Job()).damage, QStringList());
    }
};

WHORL_TEST(AnalysisTest)

} // namespace whorl::test

#include "analysis_test.moc"
