#include "engine/storage/audit.h"
#include "engine/storage/database.h"
#include "engine/workflows/cards/ownership.h"
#include "engine/workflows/check.h"
#include "engine/workflows/removal.h"
#include "tests/engine/workflows/print_folder.h"
#include "tests/support/error_of.h"
#include "tests/support/says.h"
#include "tests/support/test_registry.h"

namespace whorl {

class OwnershipTest : public QObject {
    Q_OBJECT

    static EnrolItem itemOf(const test::PrintFolder& folder, int finger, int touch, int position,
                            const QString& subject) {
        return {{.path = folder.print(finger, touch), .position = static_cast<Position>(position)}, subject};
    }

private slots:
    void anotherPersonsFingerIsHeldUntilReleased() {
        test::CaseFolder folder;
        folder.enrolFingers(1);
        EnrolItem stranger = itemOf(folder, 2, 0, 1, "S1");
        const EnrolOutcome held = folder.enrolAll({stranger}).at(0);
        QVERIFY(held.held && held.added.empty());
        WHORL_VERIFY_SAYS(held.problems.value(0), "--same-person");
        // What cannot be compared goes with the rest of what was given for that ID.
        QVERIFY(folder.enrolAll({itemOf(folder, 3, 0, 2, "S1"), stranger}).at(0).held);
        for (const EnrolItem& item :
             {itemOf(folder, 1, 1, 11, "S1"), itemOf(folder, 3, 0, 2, "S1"), itemOf(folder, 4, 0, 0, "S1")})
            QCOMPARE(folder.enrolAll({item}).at(0).added.size(), 1);
        QVERIFY(folder.enrolAll({itemOf(folder, 5, 0, 1, "new"), itemOf(folder, 6, 0, 1, "new")}).at(1).held);

        stranger.samePerson = true;
        QCOMPARE(folder.enrolAll({stranger}).at(0).added.size(), 1);
        QCOMPARE(listAudit(folder.target, 2).at(1).event.action, audit_action::overrule);
        stranger.samePerson = false;
        QCOMPARE(folder.enrolAll({stranger}).at(0).alreadyEnrolled, 1);
    }

    void aMovedSampleIsFoundAsItsNewSubjectsAndOutlivesTheOld() {
        test::CaseFolder folder;
        folder.enrolAll({itemOf(folder, 1, 0, 1, "Wrong-1"), itemOf(folder, 2, 0, 1, "Other")});
        QCOMPARE(folder.search({.path = folder.print(1, 1)}).search.candidates.at(0).reference, "Wrong-1");
        WHORL_VERIFY_SAYS(test::errorOf([&] { moveSample(folder.target, 1, "Other"); }), "clearly different");
        QCOMPARE(moveSample(folder.target, 1, "Right"), 1);
        QCOMPARE(folder.search({.path = folder.print(1, 1)}).search.candidates.at(0).reference, "Right");
        QCOMPARE(checkCase(folder.target, Job()).damage, QStringList());
        removeSubject(folder.target, requireSubject(folder.target, "Wrong-1").id);
        QVERIFY(!test::contentOf(folder.casePath()).contains("Wrong-1"));
        QCOMPARE(requireSample(folder.target, 1).reference, "Right");
        QCOMPARE(checkCase(folder.target, Job()).damage, QStringList());
    }

    void mergedSubjectsAreOnePersonToTheEnd() {
        test::CaseFolder folder;
        folder.enrolAll({itemOf(folder, 1, 0, 1, "First-1"), itemOf(folder, 1, 1, 1, "Second-2"),
                         itemOf(folder, 1, 2, 1, "Third-3")});
        folder.enrolAll({itemOf(folder, 2, 0, 2, "Victim")}, {.elimination = true});
        Transaction details(folder.target);
        amendSubject(details, 1, {{"Name", "Alias-one"}, {"Note", "scar"}}, {});
        amendSubject(details, 2, {{"Name", "Alias-two"}}, {});
        details.commit();
        WHORL_VERIFY_SAYS(test::errorOf([&] { mergeSubjects(folder.target, "Victim", "First-1"); }),
                          "elimination");
        QCOMPARE(mergeSubjects(folder.target, "First-1", "Second-2"), 1);
        QCOMPARE(mergeSubjects(folder.target, "Second-2", "Third-3"), 2);
        WHORL_VERIFY_SAYS(test::errorOf([&] { mergeSubjects(folder.target, "Third-3", "First-1"); }),
                          "already");

        const Subject one = requireSubject(folder.target, "First-1");
        QVERIFY(one.reference == "Third-3" && one.sampleCount == 3 && countSubjects(folder.target) == 2);
        QCOMPARE(listSubjects(folder.target, {.text = "second"}).at(0).id, one.id);
        QCOMPARE(subjectDetails(folder.target, one.id),
                 (SubjectDetails{{"Name", "Alias-two"}, {"Name (First-1)", "Alias-one"}, {"Note", "scar"}}));
        QCOMPARE(checkCase(folder.target, Job()).damage, QStringList());
        folder.target.database().runScript("UPDATE merged_subjects SET survivor = 4 WHERE merged = 1");
        QCOMPARE(checkCase(folder.target, Job()).damage.size(), 1);
        folder.target.database().runScript("UPDATE merged_subjects SET survivor = 3");

        removeSubject(folder.target, one.id);
        for (const char* secret : {"First-1", "Second-2", "Third-3", "Alias-"})
            QVERIFY2(!test::contentOf(folder.casePath()).contains(secret), secret);
        QCOMPARE(checkCase(folder.target, Job()).damage, QStringList());
    }
};

WHORL_TEST(OwnershipTest)

} // namespace whorl

#include "ownership_test.moc"
