#include "engine/storage/database.h"
#include "engine/workflows/check.h"
#include "engine/workflows/template_update.h"
#include "tests/engine/workflows/print_folder.h"
#include "tests/support/says.h"
#include "tests/support/test_registry.h"

namespace whorl {

class CheckTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::CaseFolder> whole_;

    Case copyOfWholeCase(const test::ScratchFolder& folder) const {
        return Case(folder.write("copy.whorl", test::contentOf(whole_->casePath())));
    }

private slots:
    void initTestCase() {
        whole_ = std::make_unique<test::CaseFolder>();
        whole_->enrolFingers(2);
        Transaction transaction(whole_->target);
        setSubjectDetails(transaction, 1, {{"Note", "first"}});
        transaction.commit();
        whole_->search({.path = whole_->print(1, 1)});
        const CheckReport report = checkCase(whole_->target, Job());
        QCOMPARE(report.damage, QStringList());
        QCOMPARE(report.auditEntries, 6);
    }

    void tamperingIsCaught_data() {
        QTest::addColumn<QByteArray>("sql");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* sql, const char* words) {
            QTest::newRow(sql) << QByteArray(sql) << words;
        };
        row("UPDATE original_chunks SET bytes = substr(bytes, 2) WHERE original = 2",
            "finger2-0.bmp no longer");
        row("UPDATE samples SET original = 2 WHERE id = 1", "sample 1");
        row("UPDATE samples SET subject = 2 WHERE id = 1", "sample 1");
        row("UPDATE samples SET position = 9 WHERE id = 2", "sample 2");
        row("UPDATE subjects SET reference = 'X' WHERE id = 1", "sample 1");
        row("UPDATE subjects SET elimination_in = 1 WHERE id = 1", "sample 1");
        row("DELETE FROM samples WHERE id = 2", "sample 2 has gone");
        row("UPDATE subject_details SET value = 'second'", "details of subject");
        row("UPDATE template_screening SET bytes = substr(bytes, 2) WHERE sample = 2",
            "template of sample 2");
        row("UPDATE candidates SET score = score + 0.01 WHERE rank = 2", "search 1");
        row("UPDATE candidates SET subject = 3 - subject", "search 1");
        row("UPDATE matches SET pairs = substr(pairs, 1, 41) WHERE rank = 1", "search 1");
        row("UPDATE matches SET pairs = NULL WHERE rank = 1", "search 1 has lost");
        row("INSERT INTO settings VALUES ('conclusions.exclusion', 'Match')", "conclusions.exclusion");
        row("UPDATE investigations SET reference = 'other'", "investigation \"other\"");
        row("UPDATE audit SET operator = 'another' WHERE number = 2", "entry 2 has been altered");
        row("UPDATE audit_personal SET text = replace(text, 'S1', 'S9') WHERE number = 2",
            "entry 2 has been altered");
        row("DELETE FROM audit_personal WHERE number = 6", "entry 6 has lost");
        row("DELETE FROM audit WHERE number = 1", "entry 1 is missing");
        row("DELETE FROM audit_personal WHERE number = 6; DELETE FROM audit WHERE number = 6",
            "entries after 5");
        row("PRAGMA foreign_keys = OFF; UPDATE audit SET number = -number WHERE number IN (2, 3); "
            "UPDATE audit SET number = 5 + number WHERE number < 0",
            "altered or moved");
    }

    void tamperingIsCaught() {
        QFETCH(QByteArray, sql);
        QFETCH(QString, words);
        const test::ScratchFolder folder;
        const Case copy = copyOfWholeCase(folder);
        copy.database().runScript(sql.constData());
        WHORL_VERIFY_SAYS(checkCase(copy, Job()).damage.join('\n'), words);
    }

    void aDamagedTemplateCanBeMadeAgain() {
        const test::ScratchFolder folder;
        Case copy = copyOfWholeCase(folder);
        copy.database().runScript("DELETE FROM template_details WHERE sample = 1");
        QCOMPARE(checkCase(copy, Job()).damage.size(), 1);
        QCOMPARE(repairTemplates(copy, Job()), QStringList());
        QCOMPARE(checkCase(copy, Job()).damage, QStringList());
    }
};

WHORL_TEST(CheckTest)

} // namespace whorl

#include "check_test.moc"
