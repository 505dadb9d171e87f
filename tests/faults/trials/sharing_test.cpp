#include "engine/workflows/examination/analysis.h"
#include "tests/faults/trials/trial.h"
#include "tests/support/error_of.h"
#include "tests/support/says.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_registry.h"

#include <QRandomGenerator>

#include <deque>

namespace whorl::test {

class SharingTest : public QObject {
    Q_OBJECT
private slots:
    void sevenProgramsAtOnceEachHaveTheirWay() {
        const ScratchFolder folder;
        std::deque<Trial> trials;
        Holdings expected = holdingsOf(Trial(workNamed("check"), folder.path(".")).casePath());
        for (const char* name :
             {"enrolment", "enrolment", "markup", "expungement", "indexing", "check", "marks"}) {
            const auto& [before, after, length] =
                trials.emplace_back(workNamed(name), folder.path(".")).undisturbed();
            for (const QString& key : before.keys() + after.keys())
                if (!after.contains(key))
                    expected.remove(key);
                else if (before[key] != after[key])
                    expected[key] = after[key];
        }
        // Whether a new mark meets a new print depends on which came first.
        const auto settled = [](Holdings holdings) {
            holdings.removeIf([](Holdings::iterator held) {
                return held.key() == u"audit" || held.key().startsWith(u"hit");
            });
            return holdings;
        };
        QRandomGenerator random(qEnvironmentVariableIntValue("WHORL_TRIAL_SEED"));
        for (int round = 0; round < (fullTrials() ? 10 : 1); ++round) {
            trials.front().reset();
            std::deque<QProcess> programs;
            for (const Trial& trial : trials) {
                trial.start(programs.emplace_back());
                QTest::qSleep(random.bounded(300));
            }
            for (QProcess& program : programs) {
                const CliResult result = finishCli(program);
                QVERIFY2(result.status == 0,
                         qPrintable(program.arguments().join(u' ') + ": " + result.errors));
            }
            WHORL_VERIFY_NONE(trials.front().tracesLeft(), QStringLiteral("round %1").arg(round));
            QCOMPARE(runCli({"check", folder.casePath()}).status, 0);
            QCOMPARE(settled(holdingsOf(folder.casePath())), settled(expected));
        }
    }

    void anEditOfAnAnalysisThatHasChangedMeanwhileIsRefused() {
        const ScratchFolder folder;
        Case target(Trial(workNamed("markup"), folder.path(".")).casePath());
        const SampleId mark = requireMark(target, "M2").id;
        const AnalysisContent shown = workingAnalysis(openMark(target, mark)).content;
        QCOMPARE(runCli({"analyse", target.path(), "M2", "--point", "50,60,90"}).status, 0);
        AnalysisContent edited = shown;
        edited.notes = "typed in the window";
        WHORL_VERIFY_SAYS(errorOf([&] { saveAnalysis(target, mark, edited, shown); }), "changed elsewhere");
        QCOMPARE(workingAnalysis(openMark(target, mark)).content.markup.points.size(), 1U);
    }
};

WHORL_TEST(SharingTest)

} // namespace whorl::test

#include "sharing_test.moc"
