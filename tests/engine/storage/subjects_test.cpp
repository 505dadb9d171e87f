#include "engine/storage/subjects.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_registry.h"

namespace whorl {

class SubjectsTest : public QObject {
    Q_OBJECT

    static QStringList idsOf(const Case& source, const SubjectFilter& filter) {
        QStringList ids;
        for (const Subject& subject : listSubjects(source, filter))
            ids << subject.reference;
        return ids;
    }

private slots:
    void idsStayTextAndFiltersHaveNoWildcards() {
        const test::ScratchFolder folder;
        Case target(folder.casePath(), Case::Mode::Create);
        const QStringList ids{"'; --", "007", "100%", "7", "ÖÄ-1"};
        Transaction transaction(target);
        for (const QString& id : ids)
            addSubject(transaction, {.reference = id});
        setSubjectDetails(transaction, requireSubject(target, "7").id, {{"Note", "Ожог"}});
        transaction.commit();

        QCOMPARE(idsOf(target, {}), ids);
        QCOMPARE(idsOf(target, {.text = "%"}), QStringList{"100%"});
        QCOMPARE(idsOf(target, {.text = "öä"}), QStringList{"ÖÄ-1"});
        QCOMPARE(idsOf(target, {.text = "ОЖ"}), QStringList{"7"});
        QCOMPARE(idsOf(target, {.after = "007", .limit = 2}), (QStringList{"100%", "7"}));
        QCOMPARE(countSubjects(target, "7"), 2);
    }

    void amendingKeepsTheRestAndDropsEmptyValues() {
        const test::ScratchFolder folder;
        Case target(folder.casePath(), Case::Mode::Create);
        Transaction transaction(target);
        const SubjectId id = addSubject(transaction, {.reference = "A"});
        amendSubject(transaction, id, {{"a", "1"}, {"b", "2"}, {"c", "3"}}, {{Position::LeftRing, "XX"}});
        amendSubject(transaction, id, {{"a", ""}, {"b", "9"}}, {});
        QVERIFY((subjectDetails(target, id) == SubjectDetails{{"b", "9"}, {"c", "3"}}));
        QVERIFY((missingFingers(target, id) == MissingFingers{{Position::LeftRing, "XX"}}));
    }
};

WHORL_TEST(SubjectsTest)

} // namespace whorl

#include "subjects_test.moc"
