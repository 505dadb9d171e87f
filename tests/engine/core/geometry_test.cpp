#include "engine/core/geometry.h"
#include "tests/support/test_registry.h"

namespace whorl {

class GeometryTest : public QObject {
    Q_OBJECT
private slots:
    void anglesWrapIntoOneTurn() {
        QCOMPARE(wrapAngle(-pi / 2), 1.5F * pi);
        QVERIFY(wrapAngle(-1e-9F) < 2 * pi);
        QVERIFY(std::abs(angleDifference(0.1F, 2 * pi - 0.1F) - 0.2F) < 1e-5F);
    }

    void aQuarterTurnIsClockwiseOnScreen() {
        const Alignment alignment{pi / 2, {10, 0}};
        QVERIFY(length(alignment({1, 0}) - Point{10, 1}) < 1e-5F);
    }

    void rescalingKeepsTheImageEdgeInPlace() {
        QCOMPARE(rescaled({-0.5F, 99.5F}, 2), (Point{-0.5F, 199.5F}));
    }
};

WHORL_TEST(GeometryTest)

} // namespace whorl

#include "geometry_test.moc"
