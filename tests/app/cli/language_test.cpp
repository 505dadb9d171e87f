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

    /// Without the byte-order mark, which a file has only if it is not all ASCII.
    static QByteArray headingsOf(const QString& csv) {
        return contentOf(csv).split('\n').front().replace("\xEF\xBB\xBF", "");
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

    void csvHeadingsAreNeverTranslated() {
        const QString file = folder_.path("subject.an2");
        QCOMPARE(runCli({"export", folder_.casePath(), file, "--subject", "DEMO-001"}).status, 0);
        QCOMPARE(runCli({"unpack", file, folder_.path("prints")}).status, 0);
        const QFileInfoList prints = QDir(folder_.path("prints")).entryInfoList({"*.png"});
        const auto row = [&](int print, const char* subject) {
            return prints[print].filePath().toUtf8() + ',' + subject + '\n';
        };
        const QString gallery = folder_.write("gallery.csv", "file,subject\n" + row(0, "A") + row(1, "B"));
        const QString probes = folder_.write("probes.csv", "file,subject\n" + row(2, "A"));
        const QDir english(folder_.path("en"));
        const QDir german(folder_.path("de"));
        for (const QDir& out : {english, german}) {
            const QStringList arguments{"evaluate", "--gallery", gallery, "--probes", probes,
                                        "--index",  "lsh",       "--out", out.path()};
            QCOMPARE(runWith("WHORL_LANGUAGE", out.dirName(), arguments).status, 0);
        }
        QVERIFY(contentOf(german.filePath("cmc.csv")).contains(R"("series","rank","mates_found")"));
        for (const QString& name : english.entryList({"*.csv"}))
            QCOMPARE(headingsOf(german.filePath(name)), headingsOf(english.filePath(name)));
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
