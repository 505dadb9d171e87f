#include "tests/app/cli/run_cli.h"
#include "tests/engine/iris_workflows/eye_folder.h"
#include "tests/support/says.h"
#include "tests/support/test_registry.h"

namespace whorl::test {

class IrisCommandsTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;
    const QString lab_ = folder_.casePath();
    const QString probe_ = writeEye(folder_, 2, {.seed = 1});

    QJsonObject search(const QStringList& options) const {
        return runCli(QStringList{"search", lab_, probe_, "--position", "iris", "--json"} + options)
            .lines()
            .value(0);
    }

private slots:
    void initTestCase() {
        for (int eye = 1; eye <= 4; ++eye)
            QCOMPARE(runCli({"enroll", lab_, writeEye(folder_, eye), "--subject", QString::number(eye),
                             "--position", "left-iris"})
                         .status,
                     0);
    }

    void eachMethodScoresAsCompareDoes() {
        for (const char* method : {"code", "SIFT", "glrlm"}) {
            const QJsonValue first = search({"--iris-method", method})["candidates"][0];
            const QJsonObject compared =
                runCli({"compare", probe_, writeEye(folder_, first["subject"].toString().toInt()),
                        "--position", "iris", "--iris-method", method, "--json"})
                    .lines()
                    .value(0);
            QVERIFY(first["score"].toDouble() > 0);
            QCOMPARE(compared["score"], first["score"]);
        }
        QCOMPARE(runCli({"search", lab_, probe_, "--iris-method", "guess"}).status, 2);
    }

    void colourNarrowsOnlyAColourQuery() {
        QCOMPARE(search({})["compared"], 4);
        QCOMPARE(search({"--colour-neighbours", "2"})["compared"], 2);
        const CliResult grey =
            runCli({"search", lab_, writeEye(folder_, 2, {.light = EyeLight::NearInfrared}), "--position",
                    "iris", "--colour-neighbours", "2", "--json"});
        QCOMPARE(grey.lines().at(0)["compared"], 4);
        WHORL_VERIFY_SAYS(grey.errors, "has no colour");
    }

    void eachFusionListsThePersonFirst() {
        for (const char* fusion : {"score", "union", "index-codes"}) {
            const QJsonObject line = search({"--stored", "2", "--together", "--fusion", fusion});
            QCOMPARE(line["prints"].toArray().size(), 2);
            QCOMPARE(line["candidates"][0]["subject"], "2");
        }
    }

    void circlesArePlacedAndTakenBack() {
        const auto correct = [&](const QStringList& options) {
            return runCli(QStringList{"correct-iris", lab_, "3", "--json"} + options);
        };
        const QJsonObject placed = correct({"--circles", "160,120,25,161,119,70"}).lines().at(0);
        QCOMPARE(placed["by_hand"], true);
        QCOMPARE(placed["limbus"]["radius"], 70);
        QCOMPARE(correct({"--automatic"}).lines().at(0)["by_hand"], false);
        for (const char* circles : {"1,2,3", "160,120,70,160,120,25", "a,b,c,d,e,f"})
            QCOMPARE(correct({"--circles", circles}).status, 2);
        QCOMPARE(runCli({"check", lab_}).status, 0);
    }
};

WHORL_TEST(IrisCommandsTest)

} // namespace whorl::test

#include "iris_commands_test.moc"
