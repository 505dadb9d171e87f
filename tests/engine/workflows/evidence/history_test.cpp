#include "engine/storage/database.h"
#include "engine/storage/settings.h"
#include "engine/workflows/check.h"
#include "engine/workflows/documents/history_export.h"
#include "tests/engine/workflows/print_folder.h"
#include "tests/support/error_of.h"
#include "tests/support/pdf_reading.h"
#include "tests/support/says.h"
#include "tests/support/test_registry.h"

namespace whorl {

class HistoryTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::CaseFolder> folder_;
    const QString awkward_ = QString::fromUtf8("=1+1 <b>'; -- Žofie");

    QList<int> found(const HistoryFilter& filter, int limit = -1) const {
        QList<int> numbers;
        for (const AuditEntry& entry : findHistory(folder_->target, filter, Job(), limit))
            numbers << static_cast<int>(entry.number);
        return numbers;
    }

private slots:
    /// 1 creates the case, 2 and 3 enrol, 4 starts an investigation, 5 adds its mark and 6 searches that.
    void init() {
        folder_ = std::make_unique<test::CaseFolder>();
        setOperatorName("First");
        folder_->enrolFingers(2);
        setOperatorName(awkward_);
        folder_->search({.path = folder_->print(1, 1)}, {.mark = true, .investigation = "B-7"});
    }

    void cleanup() { setOperatorName({}); }

    void eachFilterNarrows() {
        const QDate today = listAudit(folder_->target, 1).at(0).time.date();
        QCOMPARE(found({.operatorName = "FIRST"}), (QList{3, 2}));
        QCOMPARE(found({.operatorName = "Fir"}), QList<int>());
        QCOMPARE(found({.action = "Enrol"}, 1), QList{3});
        QCOMPARE(found({.subject = "S1"}), QList{2});
        QCOMPARE(found({.mark = "m1"}), (QList{6, 5}));
        QCOMPARE(found({.investigation = "B-7"}), (QList{6, 5, 4}));
        QCOMPARE(found({.text = "FINGER2-"}), QList{3});
        QCOMPARE(found({.text = "<b>'; --", .action = "search"}), QList{6});
        QCOMPARE(found({.text = toHex(listAudit(folder_->target, 1).at(0).hash)}), QList{6});
        QCOMPARE(found({.from = today, .to = today}, 1), QList{6});
        QCOMPARE(found({.from = today.addDays(1)}), QList<int>());
        QCOMPARE(found({.to = today.addDays(-2)}), QList<int>());
        WHORL_VERIFY_SAYS(test::errorOf([&] { found({.action = "enroll"}); }), "enrol, search");
        WHORL_VERIFY_SAYS(test::errorOf([&] { found({.investigation = "B7"}); }), "no investigation");
    }

    void exportsKeepTextAsText() {
        const QString head = checkCase(folder_->target, Job()).auditHead;
        const QString pdf = folder_->path("history.PDF"), csv = folder_->path("history.csv");
        QCOMPARE(exportHistory(folder_->target, {.mark = "M1"}, pdf, Overwrite::No, Job()).entries, 2);
        for (const QString& words : {awkward_, head, QString("2 of 6"), QString("Page 1 of 1")})
            WHORL_VERIFY_SAYS(test::pdfText(pdf), words);
        QVERIFY(!test::pdfText(pdf).contains("Enrolled"));

        QCOMPARE(exportHistory(folder_->target, {}, csv, Overwrite::No, Job()).entries, 7);
        const QString text = QString::fromUtf8(test::contentOf(csv));
        WHORL_VERIFY_SAYS(text, "\"'" + awkward_);
        WHORL_VERIFY_SAYS(text, "Exported 2 entries of the history to history.PDF");
        QVERIFY(text.indexOf("Created the case") < text.indexOf(head));
        WHORL_VERIFY_SAYS(
            test::errorOf([&] { exportHistory(folder_->target, {}, csv, Overwrite::No, Job()); }),
            "already exists");
    }

    void aLongHistoryLosesNothingBetweenPages() {
        Transaction transaction(folder_->target);
        for (int change = 0; change < 2100; ++change)
            changeSetting(transaction, "test", QStringLiteral("v%1.").arg(change));
        changeSetting(transaction, "test", QString("word ").repeated(3000) + "last");
        transaction.commit();
        QCOMPARE(found({.text = "v3."}), QList{10});
        const QString pdf = folder_->path("history.pdf");
        exportHistory(folder_->target, {}, pdf, Overwrite::No, Job(), 101);
        const QString text = test::pdfText(pdf);
        for (int change = 2000; change < 2100; ++change)
            QCOMPARE(text.count(QStringLiteral("v%1.").arg(change)), 1);
        QCOMPARE(text.count("word"), 3000);
        QCOMPARE(text.count("What was done"), text.count("Page "));
    }

    void aRecordedHeadShowsAHistoryCutShort() {
        const QString head = checkCase(folder_->target, Job()).auditHead;
        exportHistory(folder_->target, {}, folder_->path("history.csv"), Overwrite::No, Job());
        const CheckReport later = checkCase(folder_->target, Job(), head.toUpper().insert(32, "\n "));
        QCOMPARE(later.damage, QStringList());
        QCOMPARE(later.recordedEntry, 6);

        // Done with care, this leaves a case that is whole in itself.
        folder_->target.database().runScript(
            "DELETE FROM audit_personal WHERE number = 7; DELETE FROM audit WHERE number = 7; "
            "UPDATE sqlite_sequence SET seq = 6 WHERE name = 'audit'");
        QCOMPARE(checkCase(folder_->target, Job()).damage, QStringList());
        WHORL_VERIFY_SAYS(checkCase(folder_->target, Job(), later.auditHead).damage.value(0),
                          "no audit entry has");
        WHORL_VERIFY_SAYS(test::errorOf([&] { checkCase(folder_->target, Job(), head.left(63)); }),
                          "64 digits");
    }

    void aChangeToAnyColumnOfAnyEntryIsFound() {
        Database& database = folder_->target.database();
        for (const char* column : {"time", "operator", "account", "host", "action", "subject", "sample",
                                   "search", "facts", "personal_hash", "hash"})
            for (int entry = 1; entry <= 6; ++entry) {
                const Transaction undone(folder_->target);
                database.runScript(
                    qPrintable(QStringLiteral("UPDATE audit SET %1 = '1' || %1 WHERE number = %2")
                                   .arg(column)
                                   .arg(entry)));
                WHORL_VERIFY_SAYS(checkCase(folder_->target, Job()).damage.join('\n'),
                                  QStringLiteral("entry %1 has been altered").arg(entry));
            }
    }
};

WHORL_TEST(HistoryTest)

} // namespace whorl

#include "history_test.moc"
