#include "engine/formats/io/file.h"
#include "tests/faults/trials/disk.h"
#include "tests/faults/trials/trial.h"
#include "tests/support/scratch_folder.h"

#include <QRegularExpression>

namespace whorl::test {

class FullDiskTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() { WHORL_NEEDS_A_DISK(); }

    void withAnyRoomItSucceedsOrSaysWhyAndLosesNothing_data() {
        QStringList names{"enrolment", "indexing", "markup", "expungement", "migration", "backup",
                          "export",    "report",   "search", "marks",       "conversion"};
        addWorkRows(fullTrials() ? names << "cards" : names);
    }
    void withAnyRoomItSucceedsOrSaysWhyAndLosesNothing() {
        QFETCH(const QString, name);
        const Disk disk;
        const Work& work = workNamed(name);
        Trial trial(work, disk.path());
        int refusals = 0;
        for (qint64 room = 0;; room = fullTrials() ? room * 3 / 2 + 16'384 : room * 16 + 65'536) {
            trial.reset();
            if (!work.output().isEmpty())
                writeFile(trial.outputPath(), asBytes(Trial::earlierOutput), Overwrite::No);
            disk.leaveRoom(room);
            const Ending ending = trial.run();
            disk.restore();
            const QString where = QStringLiteral("with %1 bytes free").arg(room);
            WHORL_VERIFY_NONE(trial.faultsAfter(ending), where);
            // A removal that cannot rewrite the file stands, with a warning.
            if (!ending.errors.contains(QRegularExpression("disk is full|No space left"))) {
                QVERIFY2(ending.status == 0, qPrintable(where + ": " + ending.errors));
                break;
            }
            ++refusals;
            QVERIFY2(ending.errors.contains(disk.path()) && (ending.status == 1 || name == u"expungement"),
                     qPrintable(ending.errors));
            QVERIFY(work.output().isEmpty() || contentOf(trial.outputPath()) == Trial::earlierOutput);
            if (fullTrials())
                WHORL_VERIFY_NONE(trial.faultsOfRerun(), where + ", then run again");
        }
        QVERIFY(refusals > 0);
        qInfo("the disk filled at %d places", refusals);
    }
};

WHORL_TEST(FullDiskTest)

} // namespace whorl::test

#include "full_disk_test.moc"
