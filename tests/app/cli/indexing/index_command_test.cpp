#include "tests/app/cli/run_cli.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_registry.h"

namespace whorl::test {

class IndexCommandTest : public QObject {
    Q_OBJECT

private slots:
    void buildListSearchAndRemove() {
        const ScratchFolder folder;
        const QString lab = folder.casePath();
        QCOMPARE(runCli({"demo", lab, "--people", "1", "--distractors", "90"}).status, 0);
        const QJsonObject codes = runCli({"index", lab, "--method", "reference-codes", "--references", "20",
                                          "--radius", "6", "--json"})
                                      .lines()
                                      .at(0);
        QCOMPARE(static_cast<int>(codes["hamming_bound"].toDouble()), 1137);
        QVERIFY(runCli({"index", lab, "--method", "lsh"}).output.contains("Buckets in use"));
        QCOMPARE(runCli({"index", lab, "--json"}).lines().size(), 2);

        const QJsonObject search = runCli({"search", lab, "--stored", "1", "--position", "unknown", "--index",
                                           "lsh", "--penetration", "0.25", "--json"})
                                       .lines()
                                       .at(0);
        QCOMPARE(search["index"], "lsh");
        QCOMPARE(search["compared"].toInt(), search["gallery"].toInt() / 4);
        QCOMPARE(search["candidates"][0]["sample"], 1);

        QCOMPARE(runCli({"index", lab, "--method", "lsh", "--remove"}).status, 0);
        QCOMPARE(runCli({"index", lab, "--json"}).lines().at(0)["references"], 20);
        QCOMPARE(runCli({"check", lab}).status, 0);
        QCOMPARE(runCli({"index", lab, "--method", "lsh", "--base", "4"}).status, 2);
        QCOMPARE(runCli({"search", lab, "--stored", "1", "--index", "none", "--penetration", "0.5"}).status,
                 2);
    }
};

WHORL_TEST(IndexCommandTest)

} // namespace whorl::test

#include "index_command_test.moc"
