#include "engine/storage/erasure.h"
#include "engine/workflows/evidence/audited_output.h"
#include "engine/workflows/evidence/backup.h"
#include "engine/workflows/export.h"
#include "engine/workflows/removal.h"
#include "tests/engine/workflows/print_folder.h"
#include "tests/support/error_of.h"
#include "tests/support/says.h"
#include "tests/support/test_registry.h"

#include <QDir>

namespace whorl {

class BackupTest : public QObject {
    Q_OBJECT
private slots:
    void aBackupIsAWholePrivateCase() {
        test::CaseFolder folder;
        folder.enrolFingers(2);
        const QString head = checkCase(folder.target, Job()).auditHead;
        const Case alsoOpen(folder.casePath());
        const Backup backup = backUpCase(folder.target, {}, Overwrite::No, Job());
        QCOMPARE(backup.check.damage, QStringList());
        QCOMPARE(backup.check.auditHead, head);
        QCOMPARE(countSubjects(Case(backup.path)), 2);
        QVERIFY(!(QFile::permissions(backup.path) & (QFile::ReadGroup | QFile::ReadOther)));
        QCOMPARE(folder.target.backups(), QStringList{backup.path});
        QCOMPARE(checkCase(alsoOpen, Job()).damage, QStringList());

        folder.reopenReadOnly();
        QCOMPARE(backUpCase(folder.target, folder.path("copy"), Overwrite::No, Job()).check.originals, 2);
    }

    void nothingIsReplacedOrLeftHalfWritten() {
        test::CaseFolder folder;
        const QString taken = folder.write("taken.whorl", "earlier");
        const auto errorOfBackup = [&](const QString& path, Overwrite overwrite) {
            return test::errorOf([&] { backUpCase(folder.target, path, overwrite, Job()); });
        };
        WHORL_VERIFY_SAYS(errorOfBackup(taken, Overwrite::No), "already exists");
        WHORL_VERIFY_SAYS(errorOfBackup(folder.casePath(), Overwrite::Yes), "never replaced");
        WHORL_VERIFY_SAYS(errorOfBackup(folder.path("missing/copy.whorl"), Overwrite::No),
                          "cannot be written");

        Transaction transaction(folder.target);
        const Bytes large(std::size_t{20} << 20);
        storeOriginal(transaction, large, sha256(large));
        transaction.commit();
        Job stopped;
        stopped.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, backUpCase(folder.target, taken, Overwrite::Yes, stopped));
        QCOMPARE(test::contentOf(taken), "earlier");
        QCOMPARE(QDir(folder.path(".")).entryList(QDir::Files | QDir::Hidden).size(), 2);
        QCOMPARE(checkCase(folder.target, Job()).auditEntries, 1);
    }

    void aRemovalNamesWhatMayStillHoldThePerson() {
        test::CaseFolder folder;
        const test::ScratchFolder elsewhere;
        folder.enrolFingers(1);
        const QString before = backUpCase(folder.target, {}, Overwrite::No, Job()).path;
        const SubjectId subject = folder.enrolOne({.path = folder.print(2)}, "S2").added.at(0).subject;
        const QString after = backUpCase(folder.target, elsewhere.path("."), Overwrite::No, Job()).path;
        exportSubject(folder.target, "S1", folder.path("other.an2"), {}, Job());
        exportSubject(folder.target, "S2", folder.path("theirs.an2"), {}, Job());
        folder.search({.path = folder.print(1, 1)});
        folder.search({.path = folder.print(2, 1)});

        const QString said = removeSubject(folder.target, subject).warnings.join('\n');
        for (const QString& place : {after, QString("theirs.an2"), QString("finger2-1.bmp")})
            WHORL_VERIFY_SAYS(said, place);
        for (const QString& place : {before, QString("other.an2"), QString("finger1-1.bmp")})
            QVERIFY2(!said.contains(place), qPrintable(said));
    }

    void anInterruptedRemovalIsFoundAndFinished() {
        test::CaseFolder folder;
        folder.enrolFingers(1);
        Transaction transaction(folder.target);
        eraseSample(transaction, requireSample(folder.target, 1));
        transaction.commit();
        QFile::setPermissions(folder.casePath(), QFile::ReadOwner);
        WHORL_VERIFY_SAYS(checkCase(Case(folder.casePath()), Job()).damage.value(0), "removal was stopped");
        QFile::setPermissions(folder.casePath(), QFile::ReadOwner | QFile::WriteOwner);
        QCOMPARE(checkCase(folder.target, Job()).damage, QStringList());
        QVERIFY(!needsScrubbing(folder.target));
    }

    void nothingIsWrittenOfSomeoneRemovedMeanwhile() {
        test::CaseFolder folder;
        folder.enrolFingers(1);
        const SubjectId subject = requireSubject(folder.target, "S1").id;
        removeSubject(folder.target, subject);
        const AuditEvent late{.action = {}, .subject = subject, .personal = {{"subject", "S1"}}};
        WHORL_VERIFY_SAYS(test::errorOf([&] {
                              writeDocument(folder.target, folder.path("late.pdf"), Bytes{1}, Overwrite::No,
                                            late);
                          }),
                          "removed");
        QVERIFY(!QFile::exists(folder.path("late.pdf")));
    }
};

WHORL_TEST(BackupTest)

} // namespace whorl

#include "backup_test.moc"
