#include "engine/workflows/indexing/indexes.h"
#include "tests/app/gui/window_driver.h"
#include "tests/support/test_registry.h"

namespace whorl::test {

class RetrievalTest : public QObject {
    Q_OBJECT

private slots:
    void anIndexExplainsItsCandidateAndOneClickSearchesEverything() {
        WindowDriver user;
        user.openCaseOf(4);
        user.clickButton("Search");
        user.chooseFromMenu("Reference codes");
        user.chooseFromMenu("At most 50%");
        user.drop({user.writePrint("query.png", GeneratedFinger(2).impression({.seed = 7}).image)});
        WHORL_SOON(user.says("symbols differ from the query's"));
        QVERIFY(user.says("Compared 2 of 4 "));
        QVERIFY(user.says("Penetration 50%, with reference codes within distance "));
        QVERIFY(user.named<QWidget>("Why it was retrieved").isVisible());
        QCOMPARE(listIndexes(Case(user.casePath())).size(), 1U);

        user.clickButton("Search everything");
        WHORL_SOON(user.says("Compared 4 of 4 "));
        QVERIFY(!user.says("Penetration"));
    }
};

WHORL_TEST(RetrievalTest)

} // namespace whorl::test

#include "retrieval_test.moc"
