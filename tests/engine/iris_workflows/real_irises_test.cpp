#include "engine/workflows/evaluation/evaluate.h"
#include "tests/engine/iris_workflows/eye_folder.h"
#include "tests/support/says.h"
#include "tests/support/test_registry.h"

namespace whorl {

class RealIrisesTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() { WHORL_NEEDS_SHARED_DATA(); }

    void everyMateScoresAboveEveryStranger() {
        for (const QString set : {"iris-upol", "iris-iitd"}) {
            const Evaluation evaluation = evaluate({.gallery = test::sharedData(set + "/gallery.csv"),
                                                    .probes = test::sharedData(set + "/probes.csv"),
                                                    .irisMethods = {"code"}},
                                                   Job());
            QCOMPARE(evaluation.problems, QStringList());
            QVERIFY(std::ranges::min(evaluation.trials, {}, &Trial::mateScore).mateScore >
                    std::ranges::max(evaluation.trials, {}, &Trial::rivalScore).rivalScore);
        }
    }

    void aRecordWhoseIrisCannotBeFoundIsKeptAndSaidToBeUnsearched() {
        test::EyeFolder folder;
        // Its image is embossed, and has no dark pupil.
        const EnrolOutcome outcome = folder.enrolOne({test::sharedData("ansi-nist/type-17-iris.an2")}, "A");
        QVERIFY(!outcome.added.at(0).quality);
        WHORL_VERIFY_SAYS(outcome.warnings.value(0), "stored, but not searched");
    }
};

WHORL_TEST(RealIrisesTest)

} // namespace whorl

#include "real_irises_test.moc"
