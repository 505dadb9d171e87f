#include "engine/documents/drawing.h"
#include "engine/storage/database.h"
#include "engine/workflows/check.h"
#include "engine/workflows/documents/documents.h"
#include "engine/workflows/examination/investigation.h"
#include "engine/workflows/removal.h"
#include "tests/engine/workflows/evidence/examined_case.h"
#include "tests/support/error_of.h"
#include "tests/support/pdf_reading.h"
#include "tests/support/says.h"
#include "tests/support/test_registry.h"

namespace whorl {

class DocumentsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::ExaminedCase> case_;
    const QString investigation_ = QString::fromUtf8("B-17 <b>=1+1");
    const QString typed_ = QString::fromUtf8("<i>'; -- %1 %2 Žofie Иван 王小明");
    SampleId mark_ = 0;
    SavedSearch search_;

    QString reportText() {
        const QString path = case_->path("report.pdf");
        writeReport(case_->target, investigation_, {path, Overwrite::Yes}, Job());
        return test::pdfText(path);
    }

    QString errorOfChart() {
        return test::errorOf(
            [&] { writeChart(case_->target, mark_, 0, {case_->path("chart.pdf"), Overwrite::Yes}, Job()); });
    }

    /// The box round the pixels of this colour.
    static QRect boundsOf(const QImage& page, const QColor& colour) {
        QRect bounds;
        for (int y = 0; y < page.height(); ++y)
            for (int x = 0; x < page.width(); ++x)
                if (page.pixel(x, y) == colour.rgb())
                    bounds |= QRect(x, y, 1, 1);
        return bounds;
    }

private slots:
    /// A mark of finger 1, identified to PERSON-1. The second candidate is excluded, and the third passed
    /// over.
    void init() {
        case_ = std::make_unique<test::ExaminedCase>();
        for (int finger = 1; finger <= 5; ++finger)
            case_->enrolOne({.path = case_->print(finger), .position = Position::RightIndex},
                            QStringLiteral("PERSON-%1").arg(finger));
        setParticulars(case_->target, investigation_, {"Lab 4/27", "Generated", typed_});
        mark_ = case_->addMark(1, investigation_);
        setMarkParticulars(case_->target, mark_, "Bottle", {"Lift 1", "Its neck", {}});
        AnalysisContent content = case_->contentOf(mark_);
        content.crop = {20, 30, 360, 420};
        content.steps = {{StepKind::Levels, {10, 240, 1}}, {StepKind::Mirror, {}, false}};
        content.markup.notes = {{{200, 200}, "a placed note"}};
        saveAnalysis(case_->target, mark_, content);
        case_->freeze(mark_);
        search_ = case_->searchMark(mark_);
        QCOMPARE(search_.candidates.at(0).reference, "PERSON-1");
        case_->conclude(mark_, search_, 1, Decision::Identification, VerificationKind::Blind);
        case_->conclude(mark_, search_, 2, Decision::Exclusion);
        saveComparison(case_->target, mark_, search_.candidates.at(2).matches.front().sample, {}, true);
    }

    void cleanup() { case_.reset(); }

    void theReportHasItsInvestigationAndNoOther() {
        const SampleId foreign = case_->addMark(2, "OTHER-CASE");
        setMarkParticulars(case_->target, foreign, "OTHER-EXHIBIT", {});
        case_->freeze(foreign);
        case_->conclude(foreign, case_->searchMark(foreign), 1, Decision::Identification);
        const SampleId query = case_->search({.path = case_->print(3, 1)}, {.investigation = investigation_})
                                   .search.prints.at(0)
                                   .sample;
        const QString head = checkCase(case_->target, Job()).auditHead;

        const QString text = reportText();
        const auto hashOf = [&](SampleId id) { return toHex(requireSample(case_->target, id).sha256); };
        for (const QString& words : QStringList{
                 investigation_, typed_, head, hashOf(mark_), hashOf(query), hashOf(1), "Bottle",
                 "1. Levels: black 10, white 240", "2. Mirror (switched off)", "A: a placed note",
                 "5 of 5 compared. Penetration 100%", "with Whorl " + search_.softwareVersion,
                 "PERSON-1, right index", "reason of First Examiner at rank 1",
                 "The candidate at rank 2 of search 1", "3 No match on this impression", "4–5 Not compared"})
            WHORL_VERIFY_SAYS(text, words);
        QCOMPARE(text.count("PERSON-"), text.count("PERSON-1"));
        for (const QString& words :
             QStringList{"OTHER-", "M2", hashOf(foreign), hashOf(search_.candidates[1].matches[0].sample)})
            QVERIFY2(!text.contains(words), qPrintable(words));

        const QImage crop = drawableImage(test::generatedImage(1, 1))
                                .copy(20, 30, 360, 420)
                                .convertToFormat(QImage::Format_RGB32);
        QVERIFY(std::ranges::any_of(test::pdfImages(case_->path("report.pdf")), [&](const QImage& image) {
            return image.convertToFormat(QImage::Format_RGB32) == crop;
        }));
        QCOMPARE(listAudit(case_->target, 1).at(0).event.personal["sha256"].toString(),
                 toHex(sha256(readFile(case_->path("report.pdf")))));
        QCOMPARE(checkCase(case_->target, Job(), head).damage, QStringList());
    }

    void aBlindVerifierGetsNothingOfTheFirstExamination() {
        setOperatorName("Second Examiner");
        const QString text = reportText();
        WHORL_VERIFY_SAYS(text, "awaits blind verification");
        for (const char* words :
             {"PERSON-", "Identification", "First Examiner", "Levels", "placed note", "Search 1"})
            QVERIFY2(!text.contains(words), words);
        WHORL_VERIFY_SAYS(errorOfChart(), "blind verification");
    }

    void theReportSaysWhatWeakensAConclusion() {
        setOperatorName("Second Examiner");
        case_->freeze(mark_);
        case_->conclude(mark_, search_, 1, Decision::Exclusion);
        const QString text = reportText();
        for (const char* words :
             {"Identification (the verifier disagrees)", "used one system account",
              "Blind verification of conclusion", "reason of Second Examiner", "reason of First Examiner"})
            WHORL_VERIFY_SAYS(text, words);

        WHORL_VERIFY_SAYS(removeSubject(case_->target, search_.candidates[0].subject).warnings.join(' '),
                          "report.pdf");
        const QString later = reportText();
        WHORL_VERIFY_SAYS(later, "The person has since been removed");
        QVERIFY(!later.contains("PERSON-"));
        WHORL_VERIFY_SAYS(errorOfChart(), "nothing to chart");
    }

    void theReportSaysWhenASearchCameBeforeTheAnalysis() {
        const QString words = "before the mark's analysis was frozen";
        QVERIFY(!reportText().contains(words));
        case_->searchMark(case_->addMark(2, investigation_));
        WHORL_VERIFY_SAYS(reportText(), words);
    }

    void noReportComesFromADamagedCase() {
        case_->target.database().runScript("UPDATE audit SET operator = 'another' WHERE number = 2");
        WHORL_VERIFY_SAYS(test::errorOf([&] { reportText(); }), "entry 2 has been altered");
        QVERIFY(!QFile::exists(case_->path("report.pdf")));
    }

    void theChartNumbersEachPairOnBothImages() {
        QCOMPARE(errorOfChart(), QString());
        const QString text = test::pdfText(case_->path("chart.pdf"));
        for (const char* words : {"mark M1: Identification", "Right index of PERSON-1", "correspond: 14",
                                  "cropped, enhanced", "Awaits blind verification", "Page 1 of 1"})
            WHORL_VERIFY_SAYS(text, words);
        QCOMPARE(text.count('*'), 3);
        QCOMPARE(text.count(QChar(u'†')), 3);
        QCOMPARE(test::pdfImages(case_->path("chart.pdf")).size(), 2);
    }

    void tenMillimetresPrintAsTen() {
        // At 1016 ppi, 400 pixels are 10 mm.
        Raster photograph = blankRaster(1000, 1200, 3, 8);
        for (int y = 300; y < 1100; ++y)
            for (int x = 100; x < 500; ++x)
                photograph.bytes(3 * x + 2, y) = 255;
        const QString file =
            case_->write("square.png", asText(encodeImage(photograph, ImageFormat::Png, {})));
        const SampleId mark = importMarks(case_->target, {}, {}, {.path = file}, Job()).marks.at(0).id;
        const QString pdf = case_->path("true.pdf");
        const auto print = [&] { writeTrueSize(case_->target, {1, 2, 3, 4, 5, mark, mark_}, {pdf}, Job()); };
        WHORL_VERIFY_SAYS(test::errorOf(print), "no scale");

        AnalysisContent content = case_->contentOf(mark);
        content.scale = scaleFromRuler({100, 300}, {500, 300}, 10);
        content.crop = {50, 50, 900, 1100};
        saveAnalysis(case_->target, mark, content);
        print();
        const QRect blue = boundsOf(test::pdfPage(pdf, 1, 254), Qt::blue);
        QVERIFY2(std::abs(blue.width() - 100) <= 1 && std::abs(blue.height() - 200) <= 2,
                 qPrintable(QStringLiteral("%1 × %2").arg(blue.width()).arg(blue.height())));
        QCOMPARE(test::pdfImages(pdf).size(), 8);

        content.scale = scaleFromPpi(110);
        saveAnalysis(case_->target, mark, content);
        WHORL_VERIFY_SAYS(
            test::errorOf([&] { writeTrueSize(case_->target, {mark}, {pdf, Overwrite::Yes}, Job()); }),
            "does not fit");
    }
};

WHORL_TEST(DocumentsTest)

} // namespace whorl

#include "documents_test.moc"
