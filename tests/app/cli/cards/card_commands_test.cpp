#include "tests/app/cli/run_cli.h"
#include "tests/engine/workflows/cards/card_folder.h"
#include "tests/support/says.h"
#include "tests/support/test_registry.h"

namespace whorl {

class CardCommandsTest : public QObject {
    Q_OBJECT
private slots:
    void crossedThumbsAreExchangedOnRequestAndTheCaseIsEvaluated() {
        using enum Position;
        const test::PrintFolder folder;
        const QString path = folder.casePath();
        const CardFaults faults{.rolled = {{RightThumb, LeftThumb}, {LeftThumb, RightThumb}}};
        const QString scan = folder.writeImage("card.bmp", test::cardPage(1, 0, faults, {.ppi = 300}), 300);
        const test::CliResult fixed =
            test::runCli({"enroll-card", path, scan, "--subject", "A", "--fix-thumbs", "rolled", "--json"});
        QCOMPARE(fixed.status, 0);
        QCOMPARE(fixed.lines().at(0)["blocks"][0]["print"]["position"], 6);

        const test::CliResult measured =
            test::runCli({"evaluate", "--case", path, "--cross-validate", "--index", "none", "--json"});
        const QJsonValue summary = measured.lines().at(0);
        QVERIFY(summary["table"] == "summary" && summary["mated"] == 20 && summary["misses"] == 0);
    }

    void aFolderEnrolsItsCleanCardsAndHoldsTheRest() {
        const test::PrintFolder folder;
        const QString path = folder.casePath();
        folder.writeImage("clean.jpg", test::cardPage(1));
        const QString swapped =
            folder.writeImage("swapped.jpg", test::cardPage(2, 0, test::indexAndMiddleSwapped()));
        folder.writeImage("glass.png", GreyImage(2000, 2500, 240));
        folder.write("list.csv",
                     "file,subject,date\nclean.jpg,A,31 Mar 2024\nswapped.jpg,B,\nglass.png,C,\n");

        const test::CliResult dry = test::runCli({"enroll-card", path, swapped, "--dry-run", "--json"});
        const QJsonValue block = dry.lines().at(0)["blocks"][1];
        QVERIFY(dry.status == 0 && block["position"] == 2 && block["state"] == "out-of-sequence" &&
                block["shows"] == 3);
        QVERIFY(!QFile::exists(path));

        const test::CliResult batch = test::runCli({"enroll-card", path, folder.path(""), "--json"});
        QCOMPARE(batch.status, 1);
        QStringList outcomes;
        for (const QJsonObject& line : batch.lines())
            outcomes << line["outcome"].toString();
        QCOMPARE(outcomes, (QStringList{"enrolled", "held", "refused"}));
        WHORL_VERIFY_SAYS(batch.errors, "glass.png: no card");
        QCOMPARE(test::runCli({"cards", path, "--json"}).lines().at(0)["subject"], "B");
        QCOMPARE(test::runCli({"cards", path, "--subject", "A", "--json"}).lines().at(0)["taken"],
                 "2024-03-31");
        QCOMPARE(test::runCli({"list", path, "--json"}).lines().size(), 14);

        QCOMPARE(test::runCli({"enroll-card", path, swapped, "--subject", "B", "--fix"}).status, 0);
        QCOMPARE(test::runCli({"cards", path, "--json"}).output, "");
        QCOMPARE(test::runCli({"merge", path, "B", "--into", "A"}).status, 1);
        QCOMPARE(test::runCli({"move", path, "--sample", "1", "--to", "D", "--json"}).lines().at(0)["moved"],
                 14);
        QCOMPARE(test::runCli({"list", path, "--subject", "D", "--split", "--json"}).lines().size(), 22);
        QCOMPARE(test::runCli({"print-card", path, folder.path("D.pdf"), "--subject", "D"}).status, 0);
        QCOMPARE(test::runCli({"check", path}).status, 0);
    }
};

WHORL_TEST(CardCommandsTest)

} // namespace whorl

#include "card_commands_test.moc"
