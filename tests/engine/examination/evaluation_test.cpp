#include "engine/storage/database.h"
#include "engine/workflows/cards/ownership.h"
#include "engine/workflows/check.h"
#include "engine/workflows/demo.h"
#include "engine/workflows/examination/examination_wording.h"
#include "engine/workflows/examination/investigation.h"
#include "engine/workflows/examination/lineup.h"
#include "engine/workflows/removal.h"
#include "tests/engine/examination/bench_folder.h"
#include "tests/support/error_of.h"
#include "tests/support/says.h"
#include "tests/support/test_registry.h"

namespace whorl::test {

class EvaluationTest : public QObject {
    Q_OBJECT

    /// With S1 and S2 on file, and a frozen mark of S1's.
    struct Ready : BenchFolder {
        Ready() {
            enrolFingers(2);
            mark = addMark(generatedImage(1, 1));
            edit(mark, [](AnalysisContent& content) {
                content.markup.points = {{{50, 60}}};
                content.steps = {{StepKind::Invert}};
                content.notes = "first notes";
            });
            freeze(mark);
        }

        Conclusion conclusion(std::size_t index = 0) const {
            return loadMark(target, mark).conclusions.at(index);
        }
        QString refusal(const Verdict& given) {
            return errorOf([&] { recordVerdict(target, given); });
        }

        SampleId mark = 0;
    };

private slots:
    void aConclusionNeedsItsGrounds() {
        Ready folder;
        const Verdict whole = folder.verdict(folder.mark, "S1", Decision::Identification);
        const auto refusalOf = [&](const std::function<void(Verdict&)>& change) {
            Verdict verdict = whole;
            change(verdict);
            return folder.refusal(verdict);
        };
        WHORL_VERIFY_SAYS(refusalOf([](Verdict& one) { one.reason = " "; }), "needs a reason");
        WHORL_VERIFY_SAYS(refusalOf([](Verdict& one) { one.print = 0; }), "which impression");
        WHORL_VERIFY_SAYS(refusalOf([&](Verdict& one) { one.print = folder.printOf("S2").id; }),
                          "not a print of S1");
        WHORL_VERIFY_SAYS(refusalOf([](Verdict& one) { one.decision = Decision::SupportSame; }),
                          "three steps");
        WHORL_VERIFY_SAYS(
            refusalOf([](Verdict& one) { one = {one.mark, one.subject, Decision::Inconclusive, {}, "why"}; }),
            "fell short");
        WHORL_VERIFY_SAYS(
            refusalOf([](Verdict& one) { one = {one.mark, one.subject, Decision::Exclusion, {}, "why"}; }),
            "no impression");

        analyseAgain(folder.target, folder.mark);
        WHORL_VERIFY_SAYS(folder.refusal(whole), "must be frozen");
        WHORL_VERIFY_SAYS(
            errorOf([&] { saveComparison(folder.target, folder.mark, whole.print, {}, false); }),
            "must be frozen");
        folder.freeze(folder.mark, MarkValue::ExclusionOnly);
        WHORL_VERIFY_SAYS(folder.refusal(whole), "exclusion only");
        QVERIFY(loadMark(folder.target, folder.mark).conclusions.empty());
    }

    void passingOverExcludesNobodyAndAnExclusionRecordsWhatWasSeen() {
        Ready folder;
        folder.enrolOne({.path = folder.print(3), .position = Position::LeftThumb}, "S2");
        const Sample seen = folder.printOf("S2");
        saveComparison(folder.target, folder.mark, seen.id, {}, true);
        QVERIFY(loadMark(folder.target, folder.mark).conclusions.empty());

        LabPractice practice;
        practice.wording.back() = "Not the source";
        changeLabPractice(folder.target, practice);
        recordVerdict(folder.target, {folder.mark, seen.subject, Decision::Exclusion, {}, "another pattern"});
        changeLabPractice(folder.target, {});
        QCOMPARE(folder.conclusion().wording, "Not the source");
        QVERIFY(folder.conclusion().seen == std::vector{seen.id});
        QCOMPARE(folder.conclusion().impressions, 2);
        practice.wording.back() = "identification";
        WHORL_VERIFY_SAYS(errorOf([&] { changeLabPractice(folder.target, practice); }), "words of its own");
    }

    void nothingIsOverwrittenByASecondThoughtOrASecondExaminer() {
        Ready folder;
        recordVerdict(folder.target, folder.verdict(folder.mark, "S1", Decision::Inconclusive));
        Verdict verdict = folder.verdict(folder.mark, "S1", Decision::Identification);
        recordVerdict(folder.target, verdict);
        QVERIFY(folder.conclusion(0).superseded && folder.conclusion(0).decision == Decision::Inconclusive);

        verdict.mustVerify = true;
        setOperatorName(" examiner  a");
        WHORL_VERIFY_SAYS(folder.refusal(verdict), "verifier cannot be the examiner");
        setOperatorName("Examiner B");
        recordVerdict(folder.target, folder.verdict(folder.mark, "S1", Decision::Exclusion));
        setOperatorName("Examiner C");
        recordVerdict(folder.target, verdict);
        QVERIFY(folder.conclusion(1).decision == Decision::Identification);
        QCOMPARE(describeVerification(folder.conclusion(1)),
                 "Examiner B disagrees: Exclusion; Verified by Examiner C");
    }

    void aBlindVerifierGetsTheMarkAndThePersonAlone() {
        Ready folder;
        Verdict verdict = folder.verdict(folder.mark, "S1", Decision::Identification);
        folder.searchMark({.sample = folder.mark, .features = FeatureSource::Automatic});
        saveComparison(folder.target, folder.mark, verdict.print, {{{50, 60}, {55, 66}}}, false);
        verdict.verification = VerificationKind::Blind;
        const RecordId first = recordVerdict(folder.target, verdict).id;
        QVERIFY(!openMark(folder.target, folder.mark).withheld);

        setOperatorName("Examiner B");
        const Mark seen = openMark(folder.target, folder.mark);
        QVERIFY(seen.withheld && seen.searches.empty() && seen.comparisons.empty() &&
                seen.analyses.size() == 1);
        QVERIFY(seen.analyses[0].content == AnalysisContent{.scale = {workingPpi}});
        QVERIFY(listSearches(folder.target).empty());
        WHORL_VERIFY_SAYS(errorOf([&] { loadSearch(folder.target, 1); }), "withheld");
        const Conclusion& stub = seen.conclusions.at(0);
        QVERIFY(stub.wording.isEmpty() && stub.reason.isEmpty() && stub.print == 0 && stub.pairs.empty() &&
                !seen.identified());
        WHORL_VERIFY_SAYS(
            errorOf([&] { askForVerification(folder.target, folder.mark, first, VerificationKind::Open); }),
            "only the examiner");
        WHORL_VERIFY_SAYS(folder.refusal(verdict), "must be frozen");

        folder.freeze(folder.mark);
        QVERIFY(recordVerdict(folder.target, verdict).blind);
        QCOMPARE(listSearches(folder.target).size(), 1U);
        const Mark after = openMark(folder.target, folder.mark);
        QVERIFY(!after.withheld && after.conclusions.at(0).pairs.size() == 1);
        QCOMPARE(after.analysis().content.notes, "first notes");
        QVERIFY(after.conclusions[0].verifications.at(0).analysis.verifying);
    }

    void aConclusionIsFlaggedWhenItsPrintMovesOrGoes() {
        Ready folder;
        Verdict verdict = folder.verdict(folder.mark, "S1", Decision::Identification);
        verdict.reason = "Agrees with Nomen Nescio";
        setNamedPerson(folder.target, {}, "S1", PersonRole::Suspect);
        saveComparison(folder.target, folder.mark, verdict.print, {{{50, 60}, {123.625F, 321.875F}}}, false);
        recordVerdict(folder.target, verdict);
        QVERIFY(folder.conclusion().standing == Standing::Sound);
        QVERIFY(contentOf(folder.casePath()).contains("123.625"));

        mergeSubjects(folder.target, "S1", "S2", true);
        QVERIFY(folder.conclusion().standing == Standing::PrintMoved);
        QCOMPARE(openInvestigation(folder.target, {})->people.at(0).subject.reference, "S2");
        removeSample(folder.target, verdict.print);
        QVERIFY(folder.conclusion().standing == Standing::PrintRemoved);
        QVERIFY(!contentOf(folder.casePath()).contains("123.625"));
        removeSubject(folder.target, requireSubject(folder.target, "S2").id);
        QVERIFY(folder.conclusion().standing == Standing::PersonRemoved);
        QVERIFY(!contentOf(folder.casePath()).contains("Nomen"));
        QCOMPARE(checkCase(folder.target, Job()).damage, QStringList());
        removeSample(folder.target, folder.mark);
        QVERIFY(!contentOf(folder.casePath()).contains("first notes"));
        QCOMPARE(checkCase(folder.target, Job()).damage, QStringList());
    }

    void checkNoticesARecordThatWasAltered_data() {
        QTest::addColumn<QByteArray>("change");
        QTest::newRow("decision") << QByteArray(
            R"(UPDATE examination_records SET document = replace(document, '"decision":0', '"decision":4'))");
        QTest::newRow("examiner") << QByteArray(
            "UPDATE examination_records SET examiner = 'X' WHERE kind = 'analysis'");
        QTest::newRow("reason gone") << QByteArray("DELETE FROM examination_records WHERE kind = 'reason'");
        QTest::newRow("added") << QByteArray("INSERT INTO examination_records VALUES (NULL, 'exhibit', 1, "
                                             "NULL, NULL, NULL, '', '', '', '', '{}')");
    }

    void checkNoticesARecordThatWasAltered() {
        QFETCH(const QByteArray, change);
        Ready folder;
        recordVerdict(folder.target, folder.verdict(folder.mark, "S1", Decision::Identification));
        folder.target.database().runScript(change.constData());
        WHORL_VERIFY_SAYS(checkCase(folder.target, Job()).damage.join(u' '), "examination record");
    }

    void aBlindListIsShuffledAndHasNoScores() {
        SavedSearch search{.time = QDateTime::fromSecsSinceEpoch(1), .notableScore = 40};
        for (int rank = 1; rank <= 20; ++rank)
            search.candidates.push_back({.subject = rank,
                                         .score = 100.0 - rank,
                                         .matches = {{.sample = rank, .score = 100.0 - rank}}});
        QVERIFY(lineupOfSearch(search, false).at(0).notable);
        const std::vector<LineupEntry> blind = lineupOfSearch(search, true);
        QVERIFY(blind.size() == 20 && !std::ranges::is_sorted(blind, {}, &LineupEntry::subject));
        QVERIFY(std::ranges::none_of(
            blind, [](const LineupEntry& one) { return one.rank != 0 || one.score != 0 || one.notable; }));
        QVERIFY(std::ranges::equal(blind, lineupOfSearch(search, true), {}, &LineupEntry::print,
                                   &LineupEntry::print));
    }

    void theDemoHasAWorkedInvestigation() {
        const ScratchFolder folder;
        createDemoCase(folder.casePath(), {.people = 3}, Job());
        const Case demo(folder.casePath());
        const std::vector<Mark> marks = loadInvestigation(demo, defaultInvestigation).marks;
        const Mark &named = marks.at(marks.size() - 2), &searched = marks.back();
        QCOMPARE(describeVerification(named.conclusions.at(0)), "Verified by Demo verifier");
        QCOMPARE_GT(named.conclusions[0].pairs.size(), 11U);
        QCOMPARE(loadSearch(demo, searched.searches.at(0).search).candidates.at(0).subject,
                 searched.conclusions.at(2).subject);
        QCOMPARE_GT(searched.conclusions[2].pairs.size(), 11U);
        QCOMPARE(checkCase(demo, Job()).damage, QStringList());
    }
};

WHORL_TEST(EvaluationTest)

} // namespace whorl::test

#include "evaluation_test.moc"
