#include "tests/app/cli/run_cli.h"
#include "tests/engine/workflows/print_folder.h"
#include "tests/support/pdf_reading.h"
#include "tests/support/says.h"
#include "tests/support/test_registry.h"

namespace whorl::test {

class AnalysisCommandsTest : public QObject {
    Q_OBJECT
private slots:
    void aStudyIsPrintedExportedAndShownAgain() {
        CaseFolder folder;
        folder.enrolFingers(2);
        const QStringList inCase{"compare-codecs", "--case", folder.casePath()};
        const CliResult made = runCli(inCase + QStringList{"--codecs", "WSQ, jpeg", "--ratios", "15",
                                                           "--json", "--out", folder.path("out")});
        QCOMPARE(made.status, 0);
        QCOMPARE(made.lines().at(1)["codec"], "jpeg");
        QCOMPARE(made.lines().at(1)["images"], 2);
        QVERIFY(contentOf(folder.path("out/psnr.svg")).contains(">JPEG<"));
        WHORL_VERIFY_SAYS(pdfText(folder.path("out/figures.pdf")), "within 10 pixels at 500 ppi and 20°");

        QCOMPARE(runCli(inCase + QStringList{"--study", "1", "--json"}).output, made.output);
        WHORL_VERIFY_SAYS(runCli(inCase + QStringList{"--list"}).output, "Study 1. Images: 2");
        WHORL_VERIFY_SAYS(runCli(inCase + QStringList{"--out", folder.path("out")}).errors, "already exists");
        WHORL_VERIFY_SAYS(runCli(inCase + QStringList{"--study", "2"}).errors, "no study 2");
        QCOMPARE(runCli(inCase + QStringList{"--codecs", "gif"}).status, 2);
    }

    void anEvaluationGoesOnPastABadFileAndExitsWithOne() {
        const PrintFolder folder;
        const QString gallery = folder.write(
            "gallery.csv", ("file,subject\n" + folder.print(1) + ",A\n" + folder.print(2) + ",B\n").toUtf8());
        const QString probes =
            folder.write("probes.csv", ("File;Subject\n" + folder.print(1, 1) + ";A\ngone.png;B\n").toUtf8());
        const CliResult result =
            runCli({"evaluate", "--gallery", gallery, "--probes", probes, "--index", "auto", "--json"});
        QCOMPARE(result.status, 1);
        WHORL_VERIFY_SAYS(result.errors, "gone.png");
        QCOMPARE(result.lines().at(0)["table"], "summary");
        QCOMPARE(result.lines().at(0)["rank_1"], 0.5);
        QCOMPARE(runCli({"evaluate", "--gallery", gallery}).status, 2);
    }
};

WHORL_TEST(AnalysisCommandsTest)

} // namespace whorl::test

#include "analysis_commands_test.moc"
