#include "engine/workflows/studies/study.h"

#include "engine/evaluation/fidelity.h"
#include "engine/storage/database.h"
#include "engine/workflows/check.h"
#include "engine/workflows/conversion.h"
#include "engine/workflows/removal.h"
#include "engine/workflows/studies/saved_studies.h"
#include "engine/workflows/studies/study_figures.h"
#include "tests/engine/workflows/analysis/figure_lookup.h"
#include "tests/engine/workflows/print_folder.h"
#include "tests/support/error_of.h"
#include "tests/support/says.h"
#include "tests/support/test_registry.h"

namespace whorl::test {
namespace {

StudyRequest quickStudy(const QStringList& files, const QString& casePath = {}) {
    return {.files = files, .casePath = casePath, .choice = {{"wsq", "jpeg"}}, .ratios = {10, 30}};
}

} // namespace

class StudyTest : public QObject {
    Q_OBJECT
private slots:
    void theFiguresAreThoseOfTheFilesThatCompressWrites() {
        const PrintFolder folder;
        const Study study = runStudy({.files = {folder.print(1)}, .ratios = {20}}, Job()).study;
        QCOMPARE(study.codecs, (QStringList{"wsq", "jpeg", "jpeg2000", "avif", "sparse"}));
        for (const CodecFigures& result : study.images.at(0).results) {
            compressImages({{folder.print(1)}, folder.path(result.codec)},
                           {.codec = result.codec, .amount = 20}, Job());
            const Bytes file = readFile(folder.path(result.codec));
            QCOMPARE(result.bytes, std::ssize(file));
            QCOMPARE(result.meanSquaredError, meanSquaredError(generatedImage(1), decodeImage(file).grey));
            QCOMPARE(result.minutiae.kept + result.minutiae.lost, study.images[0].original.minutiae);
            QVERIFY(result.minutiae.recall() > 0.7 && result.score > 60);
        }
    }

    void lossyAndBadFilesAreInNoMean() {
        const PrintFolder folder;
        folder.print(1);
        folder.print(2);
        folder.writeImage("lossy.wsq", generatedImage(3));
        folder.write("broken.png", "no image");
        folder.write("notes.txt", "not meant as one");
        const StudyOutcome outcome = runStudy(quickStudy({folder.path(".")}), Job());
        QCOMPARE(outcome.problems.size(), 1);
        WHORL_VERIFY_SAYS(outcome.warnings.value(0), "lossy.wsq: already compressed");

        const Figures figures = studyFigures(outcome.study);
        const QList<QJsonObject> images = rowsOfTable(figures, "images");
        QCOMPARE(images.size(), 12);
        QCOMPARE(images[8]["lossy"], "yes");
        const QJsonObject mean = rowsOfTable(figures, "means").at(0);
        QCOMPARE(mean["images"], 2);
        QCOMPARE(mean["psnr"].toDouble(), (images[0]["psnr"].toDouble() + images[4]["psnr"].toDouble()) / 2);
        const PlotPoint point = figureWithKey(figures.plots, "psnr").series.at(0).points.at(0);
        QVERIFY(point.low < point.y && point.y < point.high);
        QCOMPARE(taggedResult(outcome.study, 7).first.original.name, "finger2-0.bmp");
        QCOMPARE(taggedResult(outcome.study, 7).second.codec, "jpeg");
    }

    void meansAtOneRatioAreOfTheSameImages() {
        const PrintFolder folder;
        StudyRequest request = quickStudy({folder.print(1), folder.print(2)});
        request.ratios = {10, 5000};
        Study study = runStudy(request, Job()).study;
        WHORL_VERIFY_SAYS(study.images[0].results[3].problem, "room for 40");
        study.images[1].results[1].problem = "too small";
        const QList<QJsonObject> means = rowsOfTable(studyFigures(study), "means");
        QCOMPARE(means[0]["images"], 1);
        QCOMPARE(means[0]["psnr"].toDouble(), psnrOf(study.images[0].results[0].meanSquaredError));
        QVERIFY(means[3]["psnr"].isNull());
    }

    void aSavedStudyComesBackAsItWas() {
        CaseFolder folder;
        folder.enrolFingers(3);
        StudyRequest request = quickStudy({}, folder.casePath());
        request.gallery = GalleryChoice{{"S1", "S3"}};
        const Study study = runStudy(request, Job()).study;
        QCOMPARE(study.images.size(), 2U);
        QCOMPARE(listStudies(folder.target).at(0).imageCount, 2);

        const Study loaded = loadStudy(folder.target, study.id);
        const Study ofFile = runStudy(quickStudy({folder.print(3)}), Job()).study;
        QCOMPARE(loaded.images.at(1).results.at(3).meanSquaredError,
                 ofFile.images.at(0).results.at(3).meanSquaredError);
        QCOMPARE(loaded.images.at(1).results.at(3).minutiae, ofFile.images.at(0).results.at(3).minutiae);
        QCOMPARE(rowsOfTable(studyFigures(loaded), "means"), rowsOfTable(studyFigures(study), "means"));
        QCOMPARE(checkCase(folder.target, Job()).damage, QStringList());
    }

    void aRemovedPersonLeavesEveryStudy() {
        CaseFolder folder;
        const QString file = folder.writeImage("telltale-file.png", generatedImage(1));
        runStudy(quickStudy({file, folder.print(2)}, folder.casePath()), Job());
        const Sample sample = folder.enrolOne({file}, "telltale-subject").added.at(0);
        StudyRequest ofGallery = quickStudy({}, folder.casePath());
        ofGallery.gallery = GalleryChoice();
        runStudy(ofGallery, Job());

        removeSubject(folder.target, sample.subject);
        QVERIFY(!contentOf(folder.casePath()).contains("telltale"));
        QCOMPARE(loadStudy(folder.target, 1).images.size(), 1U);
        WHORL_VERIFY_SAYS(studyFigures(loadStudy(folder.target, 2)).notes.join(u' '),
                          "Removed from the case since");
        QCOMPARE(checkCase(folder.target, Job()).damage, QStringList());
    }

    void aCheckNoticesTampering_data() {
        QTest::addColumn<QByteArray>("sql");
        QTest::newRow("figure") << QByteArray(
            "UPDATE study_images SET figures = replace(figures, '\"lost\":', '\"lost\":1')");
        QTest::newRow("emptied") << QByteArray("UPDATE study_images SET figures = NULL");
        QTest::newRow("setting") << QByteArray("UPDATE studies SET settings = replace(settings, '30', '40')");
        QTest::newRow("removed") << QByteArray("DELETE FROM study_images; DELETE FROM studies");
    }

    void aCheckNoticesTampering() {
        QFETCH(const QByteArray, sql);
        const CaseFolder folder;
        runStudy(quickStudy({folder.print(1)}, folder.casePath()), Job());
        folder.target.database().runScript(sql.constData());
        WHORL_VERIFY_SAYS(checkCase(folder.target, Job()).damage.join(u' '), "study 1 is not as");
    }

    void aReadOnlyCaseStillGivesTheFigures() {
        CaseFolder folder;
        folder.reopenReadOnly();
        if (!folder.target.readOnly())
            QSKIP("this account may write any file");
        const StudyOutcome outcome = runStudy(quickStudy({folder.print(1)}, folder.casePath()), Job());
        QCOMPARE(outcome.study.images.size(), 1U);
        WHORL_VERIFY_SAYS(outcome.warnings.value(0), "not saved");
    }

    void ratiosAreReadAsPeopleTypeThem() {
        QCOMPARE(parseRatios(" 40:1; 12.5 : 1, 10 10,"), (std::vector<double>{10, 12.5, 40}));
        for (const char* wrong : {"", "ten", "0.5", "nan", "1:15"})
            QVERIFY2(!errorOf([&] { parseRatios(wrong); }).isEmpty(), wrong);
    }
};

WHORL_TEST(StudyTest)

} // namespace whorl::test

#include "study_test.moc"
