#include "tests/app/cli/run_cli.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_registry.h"

namespace whorl::test {

class RealPrintIntakeTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { WHORL_NEEDS_SHARED_DATA(); }

    void aPoorPrintWithADarkBlotIsNotTakenForAnEye() {
        const ScratchFolder folder;
        const QString coded = folder.write("print.wsq", "");
        QCOMPARE(runCli({"compress", sharedData("fvc/FVC2004_DB2_B/107_3.png"), coded, "--codec", "wsq",
                         "--ratio", "20", "--ppi", "500", "--force"})
                     .status,
                 0);
        QCOMPARE(runCli({"enroll", folder.casePath(), coded, "--subject", "A"}).status, 0);
    }
};

WHORL_TEST(RealPrintIntakeTest)

} // namespace whorl::test

#include "real_print_intake_test.moc"
