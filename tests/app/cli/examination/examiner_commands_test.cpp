#include "tests/app/cli/run_cli.h"
#include "tests/engine/workflows/print_folder.h"
#include "tests/support/says.h"
#include "tests/support/test_registry.h"

#include <QScopeGuard>

namespace whorl::test {

class ExaminerCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void aMarkGoesFromItsFileToABlindVerification() {
        CaseFolder folder;
        folder.enrolFingers(2);
        const auto restore = qScopeGuard([] { qunsetenv("WHORL_OPERATOR"); });
        const auto run = [&](const QString& command, const QStringList& words) {
            return runCli(QStringList{command, folder.casePath(), "--json"} + words);
        };
        qputenv("WHORL_OPERATOR", "A");
        const CliResult added =
            run("add-marks", {folder.write("notes.png", "not an image"),
                              folder.writeImage("lift.png", generatedImage(1, 1), std::nullopt), "--exhibit",
                              "<b>", "--investigation", "27/1"});
        QCOMPARE(added.status, 1);
        WHORL_VERIFY_SAYS(added.errors, "notes.png");
        QVERIFY(added.lines().at(0)["analysis"]["ppi"].isNull());
        WHORL_VERIFY_SAYS(run("search", {"--stored", "M1"}).errors, "no scale");

        QCOMPARE(run("analyse", {"M1", "--step", "blur"}).status, 2);
        QCOMPARE(run("analyse", {"M1", "--point", "9000,1,0"}).status, 2);
        const QJsonValue analysis =
            run("analyse", {"m1", "--ruler", "0,0,300,400,25.4", "--step", "contrast", "--step", "turn=10",
                            "--point", "100,120,90,ending,yellow", "--value", "Of-Value", "--freeze"})
                .lines()
                .at(0)["analysis"];
        QCOMPARE(analysis["ppi"].toDouble(), 500);
        QCOMPARE(analysis["steps"].toArray().size(), 2);
        QCOMPARE(qRound(analysis["points"][0]["angle"].toDouble()), 90);
        QCOMPARE(run("search", {"--stored", "M1", "--features", "automatic", "--max-turn", "60"})
                     .lines()
                     .at(0)["candidates"][0]["subject"],
                 "S1");

        const auto listed = [&] { return runCli({"searches", folder.casePath(), "1"}).output; };
        WHORL_VERIFY_SAYS(listed(), "Score");
        QCOMPARE(run("practice", {"--blind-lists", "yes"}).status, 0);
        QVERIFY(listed().contains("S1") && !listed().contains("Score") && !listed().contains("notable"));

        QCOMPARE(run("practice", {"--word", "identification==1+1"}).status, 0);
        QCOMPARE(run("exhibit", {"<b>", "--source", "a frame", "--investigation", "27/1"}).status, 0);
        const QStringList verdict{"M1", "S1", "identification", "--print", "1", "--reason", "they agree"};
        QCOMPARE(run("conclude", verdict + QStringList{"--verification", "blind"}).status, 0);
        WHORL_VERIFY_SAYS(run("verify", verdict).errors, "cannot be the examiner");

        qputenv("WHORL_OPERATOR", "B");
        const QString withheld = run("mark", {"M1"}).output;
        QVERIFY(withheld.contains("\"withheld\":true") && !withheld.contains("agree") &&
                !withheld.contains("ending"));
        QCOMPARE(run("analyse", {"M1", "--value", "of-value", "--freeze"}).status, 0);
        QCOMPARE(run("verify", verdict).status, 0);
        const QList<QJsonObject> lines =
            run("investigation", {"--investigation", "27/1", "--suspect", "S1"}).lines();
        QCOMPARE(lines.at(0)["exhibits"][0]["source"], "a frame");
        QCOMPARE(lines.at(0)["people"][0]["subject"], "S1");
        const QJsonValue conclusion = lines.at(1)["conclusions"][0];
        QCOMPARE(conclusion["wording"], "=1+1");
        QVERIFY(conclusion["verifications"][0]["blind"].toBool() &&
                conclusion["verifications"][0]["agrees"].toBool());
        QCOMPARE(run("check", {}).status, 0);
    }
};

WHORL_TEST(ExaminerCommandsTest)

} // namespace whorl::test

#include "examiner_commands_test.moc"
