#include "engine/matching/score_scale.h"
#include "engine/storage/database.h"
#include "engine/workflows/check.h"
#include "engine/workflows/compare.h"
#include "engine/workflows/demo.h"
#include "engine/workflows/file_lists.h"
#include "engine/workflows/removal.h"
#include "engine/workflows/template_update.h"
#include "tests/engine/workflows/print_folder.h"
#include "tests/support/says.h"
#include "tests/support/test_registry.h"

namespace whorl {

class SearchTest : public QObject {
    Q_OBJECT

    static double directScore(const QString& query, const QString& known) {
        return comparePrints(openPrint({.path = query}), openPrint({.path = known})).score;
    }

    static void makeTemplatesOld(Case& target) {
        target.database().runScript(
            "UPDATE samples SET template_version = -1; UPDATE template_details SET bytes = "
            "x'00'; UPDATE template_screening SET bytes = x'00'");
    }

private slots:
    void theMateIsFirstWithTheScoreAndPairsOfAComparison() {
        test::CaseFolder folder;
        folder.enrolFingers(3);
        const SavedSearch search = folder.search({.path = folder.print(2, 1)}, {.top = 2}).search;
        QCOMPARE(search.compared, 3);
        QCOMPARE(search.candidates.size(), 2U);
        QCOMPARE(search.candidates[0].reference, "S2");
        QCOMPARE(search.notableScore, notableScore(3));
        QVERIFY(search.isNotable(search.candidates[0]));
        const PrintMatch direct =
            comparePrints(openPrint({.path = folder.print(2, 1)}), openPrint({.path = folder.print(2)}));
        QCOMPARE(search.candidates[0].score, direct.score);
        QVERIFY(direct.pairs.size() > 8 && search.candidates[0].matches.at(0).pairs == direct.pairs);
    }

    void aSavedSearchIsNeverComputedAgain() {
        test::CaseFolder folder;
        folder.enrolFingers(2);
        const SavedSearch search = folder.search({.path = folder.print(2, 1)}).search;
        makeTemplatesOld(folder.target);
        const SavedSearch saved = loadSearch(folder.target, search.id);
        QCOMPARE(saved.prints.at(0).fileName, "finger2-1.bmp");
        QCOMPARE(saved.candidates.size(), 2U);
        QCOMPARE(saved.candidates[0].score, search.candidates[0].score);
        QVERIFY(saved.candidates[0].matches.at(0).pairs == search.candidates[0].matches.at(0).pairs);
        QCOMPARE(listSearches(folder.target).at(0).candidates.size(), 1U);
    }

    void aGuessedFingerDoesNotNarrowLaterSearches() {
        test::CaseFolder folder;
        folder.enrolFingers(2);
        const auto again = [&](SampleId sample, const SearchOptions& options) {
            return folder.searcher.search(folder.target, Query{.stored = {{sample, Position::Unknown}}},
                                          options, Job());
        };
        const SavedSearch guess =
            folder.search({.path = folder.print(2, 1), .position = Position::RightThumb}, {.mark = true})
                .search;
        QCOMPARE(guess.compared, 1);
        QCOMPARE(again(guess.prints.at(0).sample, {}).search.compared, 2);
        const SampleId known = listSamples(folder.target, SampleRole::Known).at(0).id;
        QCOMPARE(again(known, {}).search.compared, 1);
        QCOMPARE(again(known, {.everyFinger = true}).search.compared, 2);

        const Sample victim =
            folder.enrolOne({.path = folder.print(3)}, "E", {.elimination = true}).added.at(0);
        WHORL_VERIFY_SAYS(again(victim.id, {}).problems.value(0), "elimination print");
    }

    void aPositionLimitsTheFingers() {
        test::CaseFolder folder;
        folder.enrolFingers(3);
        folder.enrolOne({.path = folder.print(4)}, "unknown finger");
        const SavedSearch search =
            folder.search({.path = folder.print(2, 1), .position = Position::PlainRightThumb}).search;
        QCOMPARE(search.compared, 2);
        QVERIFY(std::ranges::count(search.candidates, "S1", &Candidate::reference) == 1);
        QVERIFY(std::ranges::count(search.candidates, "S2", &Candidate::reference) == 0);
    }

    void aBatchKeepsItsOrderAndCombinesTheRowsOfOneQuery() {
        test::CaseFolder folder;
        folder.enrolFingers(3);
        const std::vector<ManifestRow> rows{{folder.print(1, 1), {}, {}, {}, "both"},
                                            {folder.path("missing.png"), {}, {}, {}, {}},
                                            {folder.print(3, 1), {}, {}, {}, {}},
                                            {folder.print(2, 1), {}, {}, {}, "both"}};
        std::vector<SearchOutcome> outcomes;
        folder.searcher.search(folder.target, queriesOf(rows), {.top = 1}, Job(),
                               [&](const SearchOutcome& outcome) { outcomes.push_back(outcome); });
        QCOMPARE(outcomes.size(), 3U);
        const Candidate& fused = outcomes[0].search.candidates.at(0);
        const QString known = folder.print(fused.reference.mid(1).toInt());
        const std::array<BestScore, 2> each{
            {{directScore(rows[0].file, known)}, {directScore(rows[3].file, known)}}};
        QCOMPARE(fused.score, combinedScore(each));
        WHORL_VERIFY_SAYS(outcomes[1].problems.value(0), "missing.png");
        QVERIFY(outcomes[1].search.candidates.empty());
        QCOMPARE(outcomes[2].search.candidates.at(0).reference, "S3");
    }

    void aMirroredPrintIsFoundOnRequestAndLabelled() {
        test::CaseFolder folder;
        folder.enrolFingers(2);
        const PrintSource flipped{
            .path =
                folder.writeImage("flipped.png", mirrored(openPrint({.path = folder.print(2, 1)})).image)};
        const SavedSearch plain = folder.search(flipped).search;
        QVERIFY(!plain.candidates.at(0).matches.at(0).mirrored);
        const Candidate found = folder.search(flipped, {.mirrored = true}).search.candidates.at(0);
        QCOMPARE(found.reference, "S2");
        QVERIFY(found.matches.at(0).mirrored && found.score > plain.candidates.at(0).score);
        QCOMPARE(found.score, directScore(folder.print(2, 1), folder.print(2)));
    }

    void aMarkIsKeptOnceInItsInvestigation() {
        test::CaseFolder folder;
        folder.enrolFingers(2);
        const SearchOptions options{.mark = true, .investigation = "2027/1"};
        const SavedSearch first = folder.search({.path = folder.print(1, 1)}, options).search;
        QCOMPARE(folder.search({.path = folder.print(1, 1)}, options).search.prints.at(0).mark, "M1");
        QCOMPARE(countSamples(folder.target, SampleRole::Mark), 1);
        const Query stored{.stored = {{requireMark(folder.target, "m1").id}}};
        const SavedSearch again = folder.searcher.search(folder.target, stored, {}, Job()).search;
        QCOMPARE(again.candidates.at(0).score, first.candidates.at(0).score);
        QCOMPARE(loadSearch(folder.target, again.id).options.investigation, "2027/1");
    }

    void eliminationSubjectsStayInTheirInvestigation() {
        test::CaseFolder folder;
        folder.enrolFingers(1);
        folder.enrolOne({.path = folder.print(2)}, "victim", {.elimination = true, .investigation = "A"});
        folder.enrolOne({.path = folder.print(3)}, "owner", {.elimination = true});
        const auto listed = [&](const SearchOptions& options) {
            QStringList ids;
            for (const Candidate& candidate :
                 folder.search({.path = folder.print(2, 1)}, options).search.candidates)
                ids << candidate.reference;
            return ids;
        };
        QCOMPARE(listed({}), QStringList{"S1"});
        QCOMPARE(listed({.investigation = "A"}), QStringList{"S1"});
        QCOMPARE(listed({.elimination = true, .investigation = "A"}), QStringList{"victim"});
        QCOMPARE(listed({.elimination = true}), QStringList{"owner"});
        WHORL_VERIFY_SAYS(folder.enrolOne({.path = folder.print(4)}, "victim").problems.value(0),
                          "elimination only");
        WHORL_VERIFY_SAYS(
            folder.enrolOne({.path = folder.print(4)}, "S1", {.elimination = true}).problems.value(0),
            "on file");
    }

    void theKeptGalleryFollowsAnotherProgramsChanges() {
        test::CaseFolder folder;
        folder.enrolFingers(1);
        const PrintSource query{.path = folder.print(2, 1)};
        QCOMPARE(folder.search(query).search.compared, 1);
        folder.enrolOne({.path = folder.print(2)}, "S2");
        QCOMPARE(folder.search(query).search.candidates.at(0).reference, "S2");

        // The first report comes once the gallery is loaded, and before anything is compared.
        bool removed = false;
        const Job job([&](std::int64_t, std::int64_t) {
            Case other(folder.casePath());
            if (!std::exchange(removed, true))
                removeSubject(other, requireSubject(other, "S2").id);
        });
        const SavedSearch search =
            folder.searcher.search(folder.target, Query{.files = {query}}, {}, job).search;
        QCOMPARE(search.candidates.size(), 1U);
        QCOMPARE(search.candidates[0].reference, "S1");
    }

    void oldTemplatesAreRebuilt_data() {
        QTest::addColumn<bool>("readOnly");
        QTest::newRow("in the case") << false;
        QTest::newRow("in memory") << true;
    }

    void oldTemplatesAreRebuilt() {
        QFETCH(bool, readOnly);
        test::CaseFolder folder;
        folder.enrolFingers(3);
        makeTemplatesOld(folder.target);
        if (readOnly)
            folder.reopenReadOnly();
        const SearchOutcome outcome = folder.search({.path = folder.print(2, 1)});
        QCOMPARE(outcome.search.compared, 3);
        QCOMPARE(outcome.search.candidates.at(0).score, directScore(folder.print(2, 1), folder.print(2)));
        QCOMPARE(countOutdatedTemplates(folder.target), readOnly ? 3 : 0);
        QCOMPARE(outcome.search.id == 0, readOnly);
        QCOMPARE(outcome.warnings.join(' ').contains("read-only"), readOnly);
    }

    void theDemoIsGeneratedSearchableAndRebuildable() {
        const test::ScratchFolder folder;
        createDemoCase(folder.casePath(), {.people = 1, .distractors = 25}, Job());
        Case demo(folder.casePath());
        makeTemplatesOld(demo);
        QCOMPARE(updateTemplates(demo, Job()), QStringList());
        QCOMPARE(checkCase(demo, Job()).damage, QStringList());
        for (const SampleRole role : {SampleRole::Query, SampleRole::Mark}) {
            const Query query{.stored = {{listSamples(demo, role).at(0).id}}};
            const SavedSearch search = Searcher().search(demo, query, {}, Job()).search;
            QCOMPARE(search.compared, 35);
            QCOMPARE(search.candidates.at(0).reference, "DEMO-001");
            QVERIFY(std::ranges::all_of(search.candidates, &Candidate::generated));
            QCOMPARE(countSamples(demo, role), role == SampleRole::Query ? 2 : 1);
        }
        const Query eye{.stored = {{listSamples(demo, SampleRole::Query).at(1).id}}};
        const SavedSearch search = Searcher().search(demo, eye, {}, Job()).search;
        QVERIFY(search.isNotable(search.candidates.at(0)));
        QCOMPARE(search.candidates.at(0).matches.at(0).position, Position::RightIris);
    }
};

WHORL_TEST(SearchTest)

} // namespace whorl

#include "search_test.moc"
