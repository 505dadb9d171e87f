#include "tests/engine/workflows/evidence/examined_case.h"
#include "tests/support/says.h"
#include "tests/support/test_registry.h"

namespace whorl {

class ReferenceMarkupTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() { WHORL_NEEDS_SHARED_DATA(); }

    void everyRecordBecomesAMarkWithItsMarkup() {
        test::ExaminedCase folder;
        const ImportedMarks imported =
            importMarks(folder.target, {}, {}, {.path = test::sharedData("ansi-nist/type9-efs.an2k")}, Job());
        QCOMPARE(imported.warnings, QStringList());
        QCOMPARE(imported.marks.size(), 8U);
        for (const Sample& mark : imported.marks)
            QVERIFY(folder.contentOf(mark.id).markup.region.size() >= 4 &&
                    folder.contentOf(mark.id).markup.points.size() > 10);

        // Its first minutia is 19.08 mm into a region that starts at 36.61 mm, and points at 186°.
        const AnalysisContent first = folder.contentOf(imported.marks[0].id);
        const MarkedPoint& point = first.markup.points.at(0);
        QVERIFY(length(point.position - Point{55.69F, 0.41F} * (500 / 25.4F)) < 0.01);
        QVERIFY(std::abs(angleDifference(point.direction, -186 * pi / 180)) < 0.001);
        WHORL_VERIFY_SAYS(first.notes, "(NIST). Their assessment: Of value");
    }
};

WHORL_TEST(ReferenceMarkupTest)

} // namespace whorl

#include "reference_markup_test.moc"
