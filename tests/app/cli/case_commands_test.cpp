#include "tests/app/cli/run_cli.h"
#include "tests/engine/workflows/print_folder.h"
#include "tests/support/says.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QRegularExpression>

namespace whorl {

class CaseCommandsTest : public QObject {
    Q_OBJECT
private slots:
    void enrolListSearchCompareRemoveAndCheck() {
        const test::PrintFolder folder;
        const QString path = folder.casePath();
        const QString known = folder.print(2);
        const QString query = folder.print(2, 1);
        folder.print(1);
        const QString manifest =
            folder.write("known.csv", "file,subject,position,ppi\n"
                                      "finger1-0.bmp,007,1,500\nfinger2-0.bmp,=Ü<b>,left-index,\n");
        QCOMPARE(test::runCli({"enroll", path, "--manifest", manifest}).status, 0);
        const QJsonObject listed = test::runCli({"list", path, "--json"}).lines().value(1);
        QCOMPARE(listed["subject"], "=Ü<b>");
        QCOMPARE(listed["position"], 7);
        QCOMPARE(listed["sha256"], toHex(sha256(readFile(known))));

        const test::CliResult search =
            test::runCli({"search", path, folder.path("none.png"), query, "--json", "--threads", "1"});
        QCOMPARE(search.status, 1);
        const QList<QJsonObject> lines = search.lines();
        QCOMPARE(lines.size(), 2);
        QCOMPARE(lines[0]["candidates"], QJsonArray());
        WHORL_VERIFY_SAYS(lines[0]["error"].toString(), "none.png");
        QCOMPARE(lines[1]["compared"], 2);
        const QJsonValue first = lines[1]["candidates"][0];
        QCOMPARE(first["subject"], "=Ü<b>");
        QCOMPARE(test::runCli({"compare", query, known, "--json"}).lines().at(0)["score"], first["score"]);
        QCOMPARE(test::runCli({"searches", path, "1", "--json"}).lines().at(0)["candidates"],
                 lines[1]["candidates"]);

        QCOMPARE(
            test::runCli({"subject", path, "007", "--set", "a=1", "--set", "b=x=y", "--missing", "10=xx"})
                .status,
            0);
        const QJsonObject subject = test::runCli({"subject", path, "007", "--json"}).lines().at(0);
        QCOMPARE(subject["details"], (QJsonObject{{"a", "1"}, {"b", "x=y"}}));
        QCOMPARE(subject["missing"]["10"], "XX");

        QCOMPARE(test::runCli({"remove", path, "--subject", "=Ü<b>"}).status, 0);
        QCOMPARE(test::runCli({"list", path, "--subjects", "--json"}).lines().size(), 1);
        WHORL_VERIFY_SAYS(test::runCli({"searches", path, "1"}).output, "(removed)");
        WHORL_VERIFY_SAYS(test::runCli({"history", path}).output, "Enrolled finger1-0.bmp for 007");
        QCOMPARE(test::runCli({"check", path}).status, 0);
    }

    void aFolderIsPreviewedThenEnrolledByItsNames() {
        const test::PrintFolder folder;
        folder.print(3, 1);
        folder.write("notes.txt", "unrelated");
        const QStringList command{
            "enroll", folder.casePath(), folder.path("."), "--pattern", "finger{subject}-{position}",
            "--json"};
        const test::CliResult preview = test::runCli(command + QStringList{"--dry-run"});
        QCOMPARE(preview.lines().value(0)["subject"], "3");
        WHORL_VERIFY_SAYS(preview.errors, "notes.txt");
        QVERIFY(!QFile::exists(folder.casePath()));
        QCOMPARE(test::runCli(command).lines().value(0)["added"], 1);
        QCOMPARE(test::runCli(command).lines().value(0)["already"], 1);
    }

    void anOutputIsReplacedOnlyByForce() {
        const test::PrintFolder folder;
        const QString out = folder.write("out.json", "earlier");
        for (const QStringList& command :
             {QStringList{"demo", out, "--people", "0"}, {"extract", folder.print(1), out}}) {
            const QByteArray before = test::contentOf(out);
            QCOMPARE(test::runCli(command).status, 1);
            QCOMPARE(test::contentOf(out), before);
            QCOMPARE(test::runCli(command + QStringList{"--force"}).status, 0);
            QVERIFY(test::contentOf(out) != before);
        }
        QVERIFY(QJsonDocument::fromJson(test::contentOf(out))["minutiae"].toArray().size() > 15);
        QCOMPARE(QDir(folder.path(".")).entryList(QDir::Files | QDir::Hidden).size(), 2);
    }

    void wrongUsageExitsWith2AndMakesNoCase() {
        const test::ScratchFolder folder;
        const QString path = folder.casePath();
        for (const QStringList& command : {QStringList{},
                                           {"nonsense"},
                                           {"enroll", path, "a.png"},
                                           {"enroll", path, "a.png", "--subject", "A", "--position", "elbow"},
                                           {"enroll", path, "a.png", "--subject", "A", "--ppi", "nan"},
                                           {"search", path},
                                           {"search", path, "a.png", "--top", "0"},
                                           {"extract", "a.png", "a.doc"},
                                           {"remove", path}}) {
            const test::CliResult result = test::runCli(command);
            QVERIFY2(result.status == 2 && !result.errors.isEmpty(), qPrintable(command.join(' ')));
        }
        QVERIFY(!QFile::exists(path));
    }

    void everyCommandHasHelpWithAnExample() {
        const QRegularExpression command("^  ([a-z][a-z-]+)  ", QRegularExpression::MultilineOption);
        int count = 0;
        for (const QRegularExpressionMatch& match : command.globalMatch(test::runCli({"--help"}).output)) {
            const QString help = test::runCli({match.captured(1), "--help"}).output;
            WHORL_VERIFY_SAYS(help, "Example:\n  whorl-cli " + match.captured(1));
            WHORL_VERIFY_SAYS(help, "--threads");
            ++count;
        }
        QVERIFY(count >= 12);
    }
};

WHORL_TEST(CaseCommandsTest)

} // namespace whorl

#include "case_commands_test.moc"
