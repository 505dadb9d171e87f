#include "tests/app/cli/run_cli.h"
#include "tests/support/pdf_reading.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_registry.h"

namespace whorl::test {

class CommandLanguageTest : public QObject {
    Q_OBJECT

    static CliResult runWith(const QString& variable, const QString& value, const QStringList& arguments) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(variable, value);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(WHORL_CLI, arguments);
        return finishCli(process);
    }

    ScratchFolder folder_;

private slots:
    void initTestCase() {
        QCOMPARE(runCli({"demo", folder_.casePath(), "--people", "1", "--cards", "0"}).status, 0);
    }

    void theSystemsLocaleChangesNothing() {
        const QStringList arguments{"index", folder_.casePath(), "--method", "lsh"};
        QCOMPARE(runWith("LC_ALL", "de_DE.UTF-8", arguments).output, runCli(arguments).output);
    }

    void jsonIsNeverTranslated() {
        const QStringList arguments{"search", folder_.casePath(), folder_.path("absent.png"), "--json"};
        const CliResult german = runWith("WHORL_LANGUAGE", "de", arguments);
        QVERIFY(german.lines().value(0).contains("error"));
        QCOMPARE(german.lines().value(0)["error"], runCli(arguments).lines().value(0)["error"]);
    }

    void helpAndDocumentsFollowTheVariable() {
        QVERIFY(runWith("WHORL_LANGUAGE", "es", {"--help"}).output != runCli({"--help"}).output);
        const QString pdf = folder_.path("history.pdf");
        const QStringList arguments{"history", folder_.casePath(), "--output", pdf, "--force"};
        QCOMPARE(runCli(arguments).status, 0);
        QVERIFY(pdfText(pdf).contains("Page 1"));
        QCOMPARE(runWith("WHORL_LANGUAGE", "de", arguments).status, 0);
        QVERIFY(pdfText(pdf).contains("Seite 1"));
    }

    void anUnknownLanguageIsRefused() {
        const CliResult result = runWith("WHORL_LANGUAGE", "fr", {"--help"});
        QCOMPARE(result.status, 2);
        QVERIFY(result.errors.contains("en de es"));
    }
};

WHORL_TEST(CommandLanguageTest)

} // namespace whorl::test

#include "language_test.moc"
