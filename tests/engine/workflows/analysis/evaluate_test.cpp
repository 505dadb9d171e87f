#include "engine/workflows/evaluation/evaluate.h"

#include "engine/storage/audit.h"
#include "engine/workflows/compare.h"
#include "engine/workflows/evaluation/print_trials.h"
#include "tests/engine/workflows/analysis/figure_lookup.h"
#include "tests/engine/workflows/print_folder.h"
#include "tests/support/error_of.h"
#include "tests/support/says.h"
#include "tests/support/test_registry.h"

namespace whorl::test {
namespace {

/// Four people on file. Of the probes, one is labelled as the wrong person and one is a stranger's.
struct LabelledFolder : PrintFolder {
    QString manifest(const QString& name, const QList<std::pair<QString, QString>>& rows) const {
        QString text = "file,subject\n";
        for (const auto& [file, subject] : rows)
            text += file + u',' + subject + u'\n';
        return write(name, text.toUtf8());
    }

    EvaluationRequest request{
        .gallery =
            manifest("gallery.csv", {{print(1), "A"}, {print(2), "B"}, {print(3), "C"}, {print(4), "D"}}),
        .probes = manifest("probes.csv",
                           {{print(1, 1), "A"}, {print(2, 1), "B"}, {print(3, 1), "D"}, {print(5, 1), "E"}}),
        .indexes = {}};
};

} // namespace

class EvaluateTest : public QObject {
    Q_OBJECT
private slots:
    void aMissLeadsToItsPair() {
        const LabelledFolder folder;
        const Evaluation evaluation = evaluate(folder.request, Job());
        const QJsonObject summary = rowsOfTable(evaluation.figures, "summary").at(0);
        QCOMPARE(summary["mated"], 3);
        QCOMPARE(summary["mateless"], 1);
        QCOMPARE(summary["misses"], 1);
        QCOMPARE(summary["unmated"], 13);
        QCOMPARE(summary["rank_1"].toDouble(), 2 / 3.0);

        const Trial& miss =
            evaluation.trials.at(*figureWithKey(evaluation.figures.tables, "misses").rows.at(0).tag);
        QCOMPARE(evaluation.samples[*miss.mate].subject, "D");
        QCOMPARE(evaluation.samples[*miss.rival].subject, "C");
        QCOMPARE(miss.rivalScore,
                 comparePrints(openPrint({folder.print(3, 1)}), openPrint({folder.print(3)})).score);
        const std::vector<PlotPoint>& cmc =
            figureWithKey(evaluation.figures.plots, "cmc").series.at(0).points;
        QCOMPARE(cmc.front().y, 2 / 3.0);
        QCOMPARE(cmc.back().y, 1.0);
        // No threshold finds a mate that is not first.
        QCOMPARE(figureWithKey(evaluation.figures.plots, "open-set").series.at(0).points.front().y, 1 / 3.0);
    }

    void aCasesSubjectsOnFileAreAGallery() {
        CaseFolder folder;
        folder.enrolFingers(1);
        for (const auto& [finger, touch, subject] : {std::tuple(1, 1, "S1"), {2, 0, "S2"}, {2, 1, "S2"}})
            folder.enrolOne({.path = folder.print(finger, touch), .position = Position::RightThumb}, subject);
        folder.enrolOne({.path = folder.print(3), .position = Position::RightThumb}, "Victim",
                        {.elimination = true});
        folder.enrolOne({.path = folder.print(4)}, "S2");

        EvaluationRequest request{.crossValidate = true, .indexes = {}, .casePath = folder.casePath()};
        const Evaluation own = evaluate(request, Job());
        QCOMPARE(own.samples.size(), 4U);
        const QJsonObject summary = rowsOfTable(own.figures, "summary").at(0);
        QVERIFY(summary["mated"] == 4 && summary["misses"] == 0);
        QCOMPARE(listAudit(folder.target, 1).at(0).event.action, "evaluate");

        request.crossValidate = false;
        request.probes = folder.write("probes.csv", "file,subject\n" + folder.print(2, 2).toUtf8() + ",S2\n");
        const Evaluation probed = evaluate(request, Job());
        QVERIFY(probed.samples.size() == 6 && probed.trials.at(0).rank == 1);
        request.probes = folder.write("probes.csv", "file,subject\n" + folder.print(2).toUtf8() + ",S2\n");
        WHORL_VERIFY_SAYS(errorOf([&] { evaluate(request, Job()); }), "compared with itself");
    }

    void aPrintOfUnknownPositionDoesNotJoinTwoFingers() {
        const ScratchFolder folder;
        const QString all =
            folder.write("all.csv", "file,subject,position\nany.png,A,\na.png,A,2\nb.png,A,3\n");
        WHORL_VERIFY_SAYS(errorOf([&] { evaluate({.gallery = all, .crossValidate = true}, Job()); }),
                          "any.png: cross-validation needs its position");
    }

    void aTieIsAMissAndASubjectHasOnePlace() {
        const Protocol protocol{{{{}, "A"}, {{}, "B"}, {{}, "B"}, {{}, "C"}, {{}, "A"}},
                                {{{0, 1, 2, 3}, {4}}}};
        const auto scorer = [](int, std::size_t) {
            return std::vector<ScoredSample>{{0, 50}, {1, 60}, {2, 70}, {3, 50}};
        };
        const MethodResult result = runTrials({}, {}, protocol, scorer, Job());
        QCOMPARE(result.trials.at(0).rank, 3);
        QCOMPARE(result.trials.at(0).rival, 2U);
        QCOMPARE(result.unmated, (ScoreCounts{{50, 1}, {70, 1}}));
    }

    void aFileThatCannotBeReadIsAMiss() {
        const LabelledFolder folder;
        folder.write("finger1-1.bmp", "no image");
        QFile::remove(folder.path("finger2-0.bmp"));
        const Evaluation evaluation = evaluate(folder.request, Job());
        QCOMPARE(evaluation.problems.size(), 2);
        QCOMPARE(rowsOfTable(evaluation.figures, "summary").at(0)["misses"], 3);
    }

    void crossValidationEnrolsEachImpressionInTurn() {
        LabelledFolder folder;
        folder.request.crossValidate = true;
        const std::vector<Fold> folds = readProtocol(folder.request).folds;
        QCOMPARE(folds.size(), 2U);
        QCOMPARE(folds[0].gallery, (std::vector<std::size_t>{0, 1, 2, 3}));
        QCOMPARE(folds[1].gallery, (std::vector<std::size_t>{4, 5, 2, 6}));
        QCOMPARE(folds[1].probes, (std::vector<std::size_t>{0, 1, 3, 7}));
        QCOMPARE(rowsOfTable(evaluate(folder.request, Job()).figures, "summary").at(0)["mated"], 6);
    }

    void aLargeGalleryIsSearchedAndItsUnmatedScoresAreDrawn() {
        const PrintFolder folder;
        Protocol protocol{{{{folder.print(1, 1)}, "A"}, {{folder.print(1)}, "A"}, {{folder.print(2)}, "B"}},
                          {{{1, 2}, {0}}}};
        QStringList problems;
        SampleTemplates templates = makeSampleTemplates(protocol, Job(), problems);
        while (templates.size() <= 6 * largeGalleryDepth) {
            protocol.folds[0].gallery.push_back(templates.size());
            protocol.samples.push_back({{}, QString::number(templates.size())});
            templates.push_back(templates[2]);
        }
        const MethodResult result = runPrintTrials(protocol, templates, Job());
        QCOMPARE(result.trials.at(0).rank, 1);
        QCOMPARE(result.depth, largeGalleryDepth);
        // The mate is among those drawn.
        QCOMPARE(totalOf(result.unmated), largeGalleryDepth - 1);
    }

    void protocolsThatWouldMisleadAreRefused() {
        LabelledFolder folder;
        EvaluationRequest& request = folder.request;
        const auto problem = [&] { return errorOf([&] { evaluate(request, Job()); }); };
        request.probes = request.gallery;
        WHORL_VERIFY_SAYS(problem(), "compared with itself");
        request.probes = folder.manifest("strangers.csv", {{folder.print(5), "E"}});
        WHORL_VERIFY_SAYS(problem(), "strangers.csv: no probe has a mate");
        request.mark = request.crossValidate = true;
        WHORL_VERIFY_SAYS(problem(), "cannot be cross-validated");
    }

    void everyIndexHasItsCurve() {
        LabelledFolder folder;
        folder.request.indexes = evaluatedIndexes();
        folder.request.referenceCounts = {20, 30};
        const Figures figures = evaluate(folder.request, Job()).figures;
        const std::vector<PlotSeries>& curves = figureWithKey(figures.plots, "hit-rate").series;
        QCOMPARE(curves.size(), 4U);
        for (const PlotSeries& curve : curves) {
            QVERIFY(std::ranges::is_sorted(curve.points, {}, &PlotPoint::y));
            QCOMPARE(curve.points.back().y, 1.0);
        }
        // The default index retrieves the two true mates first.
        QCOMPARE(rowsOfTable(figures, "indexes").at(0)["hits_25"].toDouble(), 2 / 3.0);
    }
};

WHORL_TEST(EvaluateTest)

} // namespace whorl::test

#include "evaluate_test.moc"
