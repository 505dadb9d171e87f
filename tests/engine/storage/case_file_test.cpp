#include "engine/core/job.h"
#include "engine/storage/audit.h"
#include "engine/storage/cancellation.h"
#include "engine/storage/database.h"
#include "engine/storage/integrity.h"
#include "engine/storage/originals.h"
#include "engine/storage/settings.h"
#include "tests/support/error_of.h"
#include "tests/support/says.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_registry.h"

#include <QFileInfo>
#include <future>

namespace whorl {

class CaseFileTest : public QObject {
    Q_OBJECT

    static void set(Case& target, const QString& value) {
        Transaction transaction(target);
        changeSetting(transaction, "key", value);
        transaction.commit();
    }

    /// The released schema and one more step.
    static std::vector<const char*> nextSchema(const char* step) {
        std::vector<const char*> steps(releasedSchema().begin(), releasedSchema().end());
        steps.push_back(step);
        return steps;
    }

private slots:
    void aNewCaseIsPrivateStampedAndJournalled() {
        const test::ScratchFolder folder;
        const Case made(folder.casePath(), Case::Mode::Create);
        QVERIFY(
            !(QFile::permissions(made.path()) & (QFile::ReadGroup | QFile::ReadOther | QFile::WriteGroup)));
        QCOMPARE(made.database().integer("PRAGMA application_id"), caseApplicationId);
        QCOMPARE(made.database().integer("PRAGMA user_version"), 2);
        QCOMPARE(made.database().integer("PRAGMA synchronous"), 3);
        QCOMPARE(made.database().integer("SELECT journal_mode = 'delete' FROM pragma_journal_mode"), 1);
        WHORL_VERIFY_SAYS(test::errorOf([&] { Case(folder.casePath(), Case::Mode::Create); }),
                          "already exists");
    }

    void whatIsNoCaseIsRefusedUntouched() {
        const test::ScratchFolder folder;
        Database(folder.write("other.db", ""), Database::Access::Write).runScript("CREATE TABLE theirs (x)");
        for (const QString& path : {folder.write("text", "not a database"), folder.path("other.db")}) {
            const QByteArray before = test::contentOf(path);
            WHORL_VERIFY_SAYS(test::errorOf([&] { Case(path, Case::Mode::OpenOrCreate); }),
                              path + ": this is not a Whorl case");
            QCOMPARE(test::contentOf(path), before);
        }
        WHORL_VERIFY_SAYS(test::errorOf([&] { Case{folder.casePath()}; }), "no such case");
        QVERIFY(!QFile::exists(folder.casePath()));
        WHORL_VERIFY_SAYS(test::errorOf([&] { Case{folder.write("empty", "")}; }), "empty");
        WHORL_VERIFY_SAYS(test::errorOf([&] { Case{folder.path(".")}; }), "folder");
    }

    void aNewerCaseIsRefusedUntouched() {
        const test::ScratchFolder folder;
        {
            const Case newer(folder.casePath(), Case::Mode::Create, nextSchema("CREATE TABLE later (x)"));
        }
        const QByteArray before = test::contentOf(folder.casePath());
        WHORL_VERIFY_SAYS(test::errorOf([&] { Case{folder.casePath()}; }), "a newer Whorl");
        QCOMPARE(test::contentOf(folder.casePath()), before);
    }

    void anOlderCaseIsBackedUpAndMigrated() {
        const test::ScratchFolder folder;
        Case old(folder.casePath(), Case::Mode::Create);
        set(old, "kept");
        const Case migrated(folder.casePath(), Case::Mode::Open, nextSchema("CREATE TABLE later (x)"));
        QCOMPARE(migrated.database().integer("SELECT count(*) FROM later"), 0);
        QCOMPARE(setting(migrated, "key"), "kept");
        QCOMPARE(listAudit(migrated, 1).at(0).event.action, audit_action::migrate);
        QCOMPARE(checkAudit(migrated, Job()), QStringList());
        QCOMPARE(migrated.backups().size(), 1);
        QCOMPARE(setting(Case(migrated.backups().first()), "key"), "kept");
        QVERIFY(!(QFile::permissions(migrated.backups().first()) & QFile::ReadOther));
    }

    void aFailedMigrationChangesNothing() {
        const test::ScratchFolder folder;
        {
            const Case old(folder.casePath(), Case::Mode::Create);
        }
        const QByteArray before = test::contentOf(folder.casePath());
        const auto broken = nextSchema("CREATE TABLE later (x); INSERT INTO nowhere VALUES (1)");
        WHORL_VERIFY_SAYS(test::errorOf([&] { Case(folder.casePath(), Case::Mode::Open, broken); }),
                          "nowhere");
        QCOMPARE(test::contentOf(folder.casePath()), before);
        QCOMPARE(Case(folder.casePath()).backups(), QStringList());
    }

    void aWriteAheadLogIsTurnedOff() {
        const test::ScratchFolder folder;
        Case(folder.casePath(), Case::Mode::Create).database().runScript("PRAGMA journal_mode = WAL");
        const Case opened(folder.casePath());
        QCOMPARE(opened.database().integer("SELECT journal_mode = 'delete' FROM pragma_journal_mode"), 1);
    }

    void cancelStopsAStatementThatWouldNeverEnd() {
        const test::ScratchFolder folder;
        Case target(folder.casePath(), Case::Mode::Create);
        Job job;
        job.cancel();
        {
            const Interruptible interruptible(target, job);
            QVERIFY_THROWS_EXCEPTION(
                Cancelled, target.database().integer(
                               "WITH n AS (SELECT 1 UNION ALL SELECT 1 FROM n) SELECT count(*) FROM n"));
        }
        set(target, "afterwards");
        QCOMPARE(setting(target, "key"), "afterwards");
    }

    void aReadOnlyCaseOpensEvenIfOlderAndNeverChanges() {
        const test::ScratchFolder folder;
        {
            const Case old(folder.casePath(), Case::Mode::Create);
        }
        QFile::setPermissions(folder.casePath(), QFile::ReadOwner);
        const QByteArray before = test::contentOf(folder.casePath());
        Case same(folder.casePath());
        Case migrated(folder.casePath(), Case::Mode::Open, nextSchema("CREATE TABLE later (x)"));
        QCOMPARE(migrated.database().integer("SELECT count(*) FROM later"), 0);
        WHORL_VERIFY_SAYS(test::errorOf([&] { set(same, "x"); }), "read-only");
        WHORL_VERIFY_SAYS(test::errorOf([&] { set(migrated, "x"); }), "read-only");
        QCOMPARE(test::contentOf(folder.casePath()), before);
    }

    void aTransactionCommitsOnlyWhenTold() {
        const test::ScratchFolder folder;
        Case target(folder.casePath(), Case::Mode::Create);
        {
            Transaction transaction(target);
            changeSetting(transaction, "key", "dropped");
        }
        QCOMPARE(setting(target, "key"), QString());
        QCOMPARE(listAudit(target).size(), 1U);
    }

    void aFullDiskLeavesTheCaseWholeAndUsable() {
        const test::ScratchFolder folder;
        Case target(folder.casePath(), Case::Mode::Create);
        target.database().runScript("PRAGMA max_page_count = 100");
        const Bytes large(5'000'000, 7);
        const auto store = [&] {
            Transaction transaction(target);
            storeOriginal(transaction, large, sha256(large));
            transaction.commit();
        };
        WHORL_VERIFY_SAYS(test::errorOf(store), "the disk is full");
        set(target, "afterwards");
        QVERIFY(listOriginals(target).empty());
        QCOMPARE(checkStructure(target), QStringList());
    }

    void anOriginalOfSeveralChunksComesBackWholeAndIsStoredOnce() {
        const test::ScratchFolder folder;
        Case target(folder.casePath(), Case::Mode::Create);
        Bytes bytes(9'000'001);
        for (std::size_t index = 0; index < bytes.size(); index += 1000)
            bytes[index] = static_cast<std::uint8_t>(index / 999);
        Transaction transaction(target);
        const OriginalId id = storeOriginal(transaction, bytes, sha256(bytes));
        QCOMPARE(storeOriginal(transaction, bytes, sha256(bytes)), id);
        transaction.commit();
        QVERIFY(readOriginal(target, id) == bytes);
        QCOMPARE(target.database().integer("SELECT count(*) FROM original_chunks"), 3);
        QCOMPARE(toHex(sha256(Bytes{'a', 'b', 'c'})).left(16), "ba7816bf8f01cfea");
    }

    void twoWritersWaitForEachOther() {
        const test::ScratchFolder folder;
        const auto count = [&] {
            Case target(folder.casePath(), Case::Mode::OpenOrCreate);
            for (int turn = 0; turn < 10; ++turn) {
                Transaction transaction(target);
                changeSetting(transaction, "key", QString::number(nextNumber(transaction, "turns")));
                transaction.commit();
            }
        };
        std::future<void> other = std::async(std::launch::async, count);
        count();
        other.get();
        const Case result(folder.casePath());
        QCOMPARE(setting(result, "key"), "20");
        QCOMPARE(checkAudit(result, Job()), QStringList());
    }
};

WHORL_TEST(CaseFileTest)

} // namespace whorl

#include "case_file_test.moc"
