#include "engine/storage/database.h"
#include "engine/workflows/check.h"
#include "engine/workflows/inbox/inbox.h"
#include "engine/workflows/inbox/unsolved_marks.h"
#include "engine/workflows/removal.h"
#include "tests/engine/workflows/evidence/examined_case.h"
#include "tests/support/says.h"
#include "tests/support/test_registry.h"

namespace whorl {

class InboxTest : public QObject {
    Q_OBJECT

    static QStringList waiting(test::ExaminedCase& folder, UnsolvedScope scope = UnsolvedScope::NewPrints) {
        QStringList lines = searchUnsolvedMarks(folder.target, scope, Job()).warnings;
        for (const InboxEntry& entry : openInbox(folder.target))
            lines << entry.mark.reference + '~' + entry.other.reference;
        lines.sort();
        return lines;
    }

private slots:
    void aLaterEnrolmentIsFoundOnce() {
        test::ExaminedCase folder;
        folder.enrolOne({.path = folder.print(3)}, "EARLIER");
        const SampleId mark = folder.addMark(1);
        folder.addMark(3);
        const auto entries = [&] { return listAudit(folder.target, 1).at(0).number; };
        const std::int64_t before = entries();
        QCOMPARE(waiting(folder), QStringList());
        QCOMPARE(entries(), before);

        folder.enrolFingers(2);
        QCOMPARE(waiting(folder), QStringList{"M1~S1"});
        const std::int64_t after = entries();
        QCOMPARE(waiting(folder), QStringList{"M1~S1"});
        QCOMPARE(entries(), after);

        const InboxEntry hit = openInbox(folder.target).at(0);
        dismissHit(folder.target, hit.id);
        QCOMPARE(waiting(folder), QStringList());
        dismissHit(folder.target, hit.id, false);
        QCOMPARE(waiting(folder), QStringList{"M1~S1"});

        folder.freeze(mark);
        const SavedSearch search = folder.searchMark(mark);
        QCOMPARE(search.candidates.at(0).score, *hit.score);
        folder.conclude(mark, search, 1, Decision::Identification, VerificationKind::Blind);
        QCOMPARE(openInbox(folder.target, true).at(0).state, HitState::Examined);
        folder.enrolOne({.path = folder.print(1, 2)}, "AGAIN");
        QCOMPARE(waiting(folder), QStringList());
        QCOMPARE(checkCase(folder.target, Job()).damage, QStringList());
        setOperatorName("Second Examiner");
        QVERIFY(openInbox(folder.target, true).empty());
    }

    void aPassThatIsStoppedIsMadeUp() {
        test::ExaminedCase folder;
        for (const int finger : {1, 2, 3})
            folder.addMark(finger);
        folder.enrolFingers(3);
        // It reports three marks as it makes their templates, and then as it searches them.
        int reports = 0;
        const Job stopped([&](std::int64_t, std::int64_t) {
            if (++reports == 5)
                throw Cancelled();
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 searchUnsolvedMarks(folder.target, UnsolvedScope::NewPrints, stopped));
        QCOMPARE(openInbox(folder.target).size(), 1U);
        folder.target = Case(folder.casePath());
        QCOMPARE(waiting(folder), (QStringList{"M1~S1", "M2~S2", "M3~S3"}));
    }

    void aMarkIsSearchedAsItsAnalysisStands() {
        test::ExaminedCase folder;
        const QString unscaled = folder.writeImage("unscaled.png", test::generatedImage(1, 1), {});
        const SampleId mark = importMarks(folder.target, {}, {}, {.path = unscaled}, Job()).marks.at(0).id;
        folder.freeze(folder.addMark(2), MarkValue::NoValue);
        folder.enrolFingers(2);
        QCOMPARE(waiting(folder), QStringList());
        saveAnalysis(folder.target, mark, {.scale = scaleFromPpi(500)});
        QCOMPARE(waiting(folder), QStringList{"M1~S1"});
    }

    void eliminationPrintsMeetTheirOwnMarksAlone() {
        test::ExaminedCase folder;
        folder.addMark(1, "A");
        folder.addMark(1, "B", 2);
        folder.enrolOne({.path = folder.print(1)}, "VICTIM", {.elimination = true, .investigation = "B"});
        QCOMPARE(waiting(folder), QStringList{"M2~VICTIM"});
    }

    void marksOfOneFingerAreLinked() {
        test::ExaminedCase folder;
        const SampleId first = folder.addMark(1, "A");
        folder.addMark(2, "A");
        cutMark(folder.target, first, {10, 10, 380, 480});
        QCOMPARE(waiting(folder, UnsolvedScope::AlsoMarks), QStringList());
        const SampleId later = folder.addMark(2, "B", 2);
        QCOMPARE(waiting(folder), QStringList());
        QCOMPARE(waiting(folder, UnsolvedScope::AlsoMarks), QStringList{"M4~M2"});
        QCOMPARE(describeOther(openInbox(folder.target).at(0)), "Mark M2 of investigation A");
        QVERIFY(matchOfMarks(folder.target, later, first + 1).pairs.size() > 10);
        removeSample(folder.target, later);
        QCOMPARE(waiting(folder, UnsolvedScope::AlsoMarks), QStringList());
        QCOMPARE(checkCase(folder.target, Job()).damage, QStringList());
    }

    void anAlteredHitIsFound() {
        test::ExaminedCase folder;
        folder.addMark(1);
        folder.enrolFingers(2);
        QCOMPARE(waiting(folder).size(), 1);
        for (const char* sql :
             {"DELETE FROM inbox_hits", "UPDATE inbox_hits SET dismissed = 1",
              "UPDATE inbox_hits SET other = 3", "UPDATE inbox_hits SET score = score + 0.01"}) {
            const Transaction undone(folder.target);
            folder.target.database().runScript(sql);
            WHORL_VERIFY_SAYS(checkCase(folder.target, Job()).damage.join('\n'), "inbox hit 1");
        }
    }
};

WHORL_TEST(InboxTest)

} // namespace whorl

#include "inbox_test.moc"
