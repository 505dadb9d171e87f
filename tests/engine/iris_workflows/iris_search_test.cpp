#include "engine/iris/texture/iris_texture.h"
#include "engine/matching/score_scale.h"
#include "engine/storage/database.h"
#include "engine/workflows/check.h"
#include "engine/workflows/compare.h"
#include "engine/workflows/evaluation/evaluate.h"
#include "tests/engine/iris_workflows/eye_folder.h"
#include "tests/support/says.h"
#include "tests/support/test_registry.h"

namespace whorl {

class IrisSearchTest : public QObject {
    Q_OBJECT

    /// S1 to S4 have a finger and an eye; S5 to S8 only an eye.
    std::unique_ptr<test::EyeFolder> folder_;

    PrintSource probe(int eye) const { return folder_->eye(eye, {.seed = 1}); }

private slots:
    void initTestCase() {
        folder_ = std::make_unique<test::EyeFolder>();
        folder_->enrolFingers(4);
        folder_->enrolEyes(8);
    }

    void aSearchScoresAsAComparisonDoesAndIsSavedWhole() {
        for (const IrisMethod method :
             {IrisMethod::Code, IrisMethod::Surf, IrisMethod::Sift, IrisMethod::Glrlm}) {
            if (!isAvailable(method))
                continue;
            const SavedSearch search =
                folder_->search(probe(3), {.mark = true, .mirrored = true, .irisMethod = method}).search;
            QCOMPARE(std::pair(search.gallerySize, search.compared),
                     (std::pair<std::int64_t, std::int64_t>(8, 8)));
            const auto mate = std::ranges::find(search.candidates, "S3", &Candidate::reference);
            QVERIFY(method == IrisMethod::Glrlm ||
                    (mate == search.candidates.begin() && search.isNotable(*mate)));
            QCOMPARE(mate->score,
                     comparePrints(openPrint(probe(3)), openPrint(folder_->eye(3)), false, method).score);
            const SavedSearch saved = loadSearch(folder_->target, search.id);
            QCOMPARE(saved.options.irisMethod, method);
            QVERIFY(saved.candidates.at(0).matches.at(0).iris == search.candidates.at(0).matches.at(0).iris);
        }
        QCOMPARE(countSamples(folder_->target, SampleRole::Mark), 0);
    }

    void aLeftEyeIsNotComparedWithRightOnes() {
        const SearchOutcome outcome = folder_->search(folder_->eye(3, {.seed = 1}, Position::LeftIris));
        QVERIFY(outcome.search.candidates.empty());
        WHORL_VERIFY_SAYS(outcome.warnings.value(0), "no iris to compare it with");
    }

    void colourNarrowsUnlessThereIsNone() {
        const SavedSearch narrowed = folder_->search(probe(5), {.colourNeighbours = 3}).search;
        QCOMPARE(narrowed.candidates.size(), 3U);
        QCOMPARE(narrowed.candidates.at(0).reference, "S5");
        const SearchOutcome grey = folder_->search(
            folder_->eye(5, {.seed = 1, .light = EyeLight::NearInfrared}), {.colourNeighbours = 3});
        QCOMPARE(grey.search.compared, 8);
        WHORL_VERIFY_SAYS(grey.warnings.value(0), "no colour to narrow the search by");
    }

    void referenceCodesRetrieveTheMate() {
        for (int eye = 1; eye <= 8; ++eye) {
            const SavedSearch search =
                folder_->search(probe(eye), {.index = "reference-codes", .penetration = 0.25}).search;
            QCOMPARE(search.compared, 2);
            QCOMPARE(search.retrieval.index, "reference-codes");
            QCOMPARE(search.candidates.at(0).reference, QStringLiteral("S%1").arg(eye));
        }
    }

    void eachFusionListsThePersonWithEachTraitsOwnScore() {
        const PrintSource finger{folder_->print(2, 1)};
        const double byFinger = folder_->search(finger).search.candidates.at(0).score;
        const double byEye = folder_->search(probe(2)).search.candidates.at(0).score;
        for (const Fusion fusion : {Fusion::Score, Fusion::Union, Fusion::IndexCodes}) {
            const SavedSearch search = folder_->searchTogether({finger, probe(2)}, {.fusion = fusion}).search;
            const Candidate& first = search.candidates.at(0);
            QCOMPARE(first.reference, "S2");
            QCOMPARE(first.score, fusion == Fusion::Union
                                      ? std::max(byFinger, byEye)
                                      : combinedScore(std::array{BestScore{byFinger}, BestScore{byEye}}));
            QCOMPARE(first.matches.size(), 2U);
            for (const PrintMatch& match : first.matches)
                QCOMPARE(std::pair(match.score, match.ownRank),
                         std::pair(match.queryPrint == 0 ? byFinger : byEye, 1));
            QCOMPARE(search.candidates.size(), fusion == Fusion::IndexCodes ? 4U : 8U);
            QVERIFY(std::ranges::none_of(search.candidates, &Candidate::traitsDisagree));
        }
    }

    void aTraitThatIsMissingOrUnusableCostsNothing() {
        const double byEye = folder_->search(probe(7)).search.candidates.at(0).score;
        QCOMPARE(folder_->searchTogether({{folder_->print(7, 1)}, probe(7)}).search.candidates.at(0).score,
                 byEye);
        const SearchOutcome outcome = folder_->searchTogether({folder_->eye(7, {.openness = 0}), probe(7)});
        QCOMPARE(outcome.search.candidates.at(0).score, byEye);
        WHORL_VERIFY_SAYS(outcome.problems.value(0), "no open eye");
    }

    void traitsOfTwoPeopleAreFlaggedAndTheFlagIsSealed() {
        const SearchId id = folder_->searchTogether({{folder_->print(1, 1)}, probe(4)}, {.top = 3}).search.id;
        const std::vector<Candidate> candidates = loadSearch(folder_->target, id).candidates;
        QVERIFY(candidates.at(0).traitsDisagree() && candidates.at(1).traitsDisagree() &&
                !candidates.at(2).traitsDisagree());
        QCOMPARE(checkCase(folder_->target, Job()).damage, QStringList());
        const Case copy(folder_->write("copy.whorl", test::contentOf(folder_->casePath())));
        copy.database().runScript("UPDATE match_ranks SET elsewhere = 0");
        WHORL_VERIFY_SAYS(checkCase(copy, Job()).damage.value(0), "has been altered");
    }

    void anEliminationIrisStaysWithinItsInvestigation() {
        test::EyeFolder folder;
        folder.enrolEyes(1);
        folder.enrolOne(folder.eye(2), "victim", {true, "7/27"});
        QCOMPARE(folder.search(folder.eye(2, {.seed = 1})).search.candidates.size(), 1U);
        const SavedSearch search =
            folder.search(folder.eye(2, {.seed = 1}), {.elimination = true, .investigation = "7/27"}).search;
        QCOMPARE(search.candidates.size(), 1U);
        QCOMPARE(search.candidates.at(0).reference, "victim");
    }

    void anEvaluationSetsFusionBesideEachTrait() {
        QString gallery = "file,subject,position\n", probes = "file,subject,position,query\n";
        for (int person = 1; person <= 4; ++person) {
            gallery += QStringLiteral("%1,S%3,0\n%2,S%3,iris\n")
                           .arg(folder_->print(person), folder_->eye(person).path)
                           .arg(person);
            // The first has their eye shut, and the second gives a stranger's finger.
            probes += QStringLiteral("%1,S%3,0,q%3\n%2,S%3,iris,q%3\n")
                          .arg(folder_->print(person == 2 ? 7 : person, 1),
                               folder_->eye(person, {.seed = 1, .openness = person == 1 ? 0 : 0.8F}).path)
                          .arg(person);
        }
        const Evaluation evaluation = evaluate({.gallery = folder_->write("gallery.csv", gallery.toUtf8()),
                                                .probes = folder_->write("probes.csv", probes.toUtf8()),
                                                .indexes = {},
                                                .irisMethods = {"code", "glrlm"}},
                                               Job());
        QCOMPARE(evaluation.problems.size(), 1);
        const auto atWholeGallery = [&](const char* key, const char* name) {
            for (const Plot& plot : evaluation.figures.plots)
                for (const PlotSeries& series : plot.series)
                    if (plot.key == QLatin1String(key) && series.name == QLatin1String(name))
                        return series.points.back().y;
            return -1.0;
        };
        QCOMPARE(atWholeGallery("iris-precision", "Iris codes"), 1.0);
        QCOMPARE(atWholeGallery("iris-recall", "Iris codes"), 0.75);
        QCOMPARE(atWholeGallery("iris-f-measure", "Iris codes"), 6.0 / 7);
        QCOMPARE(atWholeGallery("iris-indexes", "Colour"), 0.75);
        QCOMPARE(atWholeGallery("fused-recall", "Fingers alone"), 0.75);
        QCOMPARE(atWholeGallery("fused-recall", "Irises alone"), 0.75);
        QCOMPARE(atWholeGallery("fused-recall", "Fused: Combined score"), 1.0);
    }
};

WHORL_TEST(IrisSearchTest)

} // namespace whorl

#include "iris_search_test.moc"
