#include "engine/morphology/morphology.h"
#include "engine/synthesis/random.h"
#include "tests/support/test_registry.h"

#include <algorithm>

namespace whorl {
namespace {

/// Ridges whose answers are known, in a clear field that flows from left to right.
struct Drawing {
    static constexpr int side = 200;
    GreyImage image{side, side, 255};
    PrintFeatures features;

    Drawing() { features.field = RidgeField(side / ridgeCellSize, side / ridgeCellSize, {0, 80, 255}); }

    void dab(Point centre) {
        for (int y = static_cast<int>(centre.y) - 3; y <= centre.y + 3; ++y)
            for (int x = static_cast<int>(centre.x) - 3; x <= centre.x + 3; ++x)
                if (image.contains(x, y) && length(Point{float(x), float(y)} - centre) < 2.3F)
                    image(x, y) = 0;
    }

    void ridge(const std::vector<Point>& corners) {
        for (std::size_t i = 1; i < corners.size(); ++i)
            for (int step = 0; step <= 400; ++step)
                dab(corners[i - 1] + (corners[i] - corners[i - 1]) * (step / 400.0F));
    }

    void parallelRidges() {
        for (int y = 20; y <= 180; y += 10)
            ridge({{10, float(y)}, {190, float(y)}});
    }

    RidgeDetail described() const { return describeRidges(image, workingPpi, features, image); }
};

} // namespace

class DrawnRidgesTest : public QObject {
    Q_OBJECT
private slots:
    void aStraightRidgeHasItsLengthAtAnyAngle() {
        for (const float angle : {0.0F, 0.3F, pi / 4, 1.2F, pi / 2, 2.5F}) {
            Drawing drawing;
            drawing.ridge(
                {Point{100, 100} - unitVector(angle) * 70, Point{100, 100} + unitVector(angle) * 70});
            const std::vector<Ridge> ridges = drawing.described().ridges;
            QCOMPARE(ridges.size(), 1U);
            QVERIFY2(std::abs(ridges[0].length - 140) < 4, qPrintable(QString::number(ridges[0].length)));
            QVERIFY(ridges[0].curvature < 0.002F);
        }
    }

    void aRingHasTheCurvatureOfItsRadius() {
        for (const float radius : {25.0F, 80.0F}) {
            Drawing drawing;
            for (int step = 0; step < 1000; ++step)
                drawing.dab(Point{100, 100} + unitVector(step * 2 * pi / 1000) * radius);
            const std::vector<Ridge> ridges = drawing.described().ridges;
            QCOMPARE(ridges.size(), 1U);
            QVERIFY(std::abs(ridges[0].length / (2 * pi * radius) - 1) < 0.03F);
            QVERIFY(std::abs(ridges[0].curvature * radius - 1) < 0.08F);
        }
    }

    void aForkIsThreeRidgesAndNoCompoundMinutia() {
        Drawing drawing;
        drawing.ridge({{20, 100}, {100, 100}, {112, 95}, {180, 95}});
        drawing.ridge({{100, 100}, {112, 105}, {180, 105}});
        const RidgeDetail detail = drawing.described();
        QCOMPARE(detail.ridges.size(), 3U);
        QVERIFY(detail.compoundMinutiae.empty());
    }

    void aTrifurcationPointsBetweenItsBranches() {
        for (const float way : {1.0F, -1.0F}) {
            Drawing drawing;
            for (const float y : {90.0F, 100.0F, 110.0F})
                drawing.ridge({{100 - 80 * way, 100}, {100, 100}, {100 + 14 * way, y}, {100 + 80 * way, y}});
            const std::vector<Minutia> found = drawing.described().compoundMinutiae;
            QCOMPARE(found.size(), 1U);
            QCOMPARE(found[0].type, MinutiaType::Trifurcation);
            QVERIFY(length(found[0].position - Point{100, 100}) < 8);
            QVERIFY(unitVector(found[0].direction).x * way > 0.99F);
        }
    }

    void ridgesThatCrossOrAreBridgedMakeACrossover() {
        Drawing crossing;
        crossing.ridge({{20, 95}, {92, 95}, {108, 105}, {180, 105}});
        crossing.ridge({{20, 105}, {92, 105}, {108, 95}, {180, 95}});
        Drawing bridged;
        bridged.parallelRidges();
        bridged.ridge({{97, 100}, {103, 110}});
        for (const Drawing& drawing : {crossing, bridged}) {
            const std::vector<Minutia> found = drawing.described().compoundMinutiae;
            QCOMPARE(found.size(), 1U);
            QCOMPARE(found[0].type, MinutiaType::Crossover);
            QVERIFY(length(found[0].position - Point{100, 102}) < 6);
        }
    }

    void countsLeaveOutTheRidgesAtBothEnds() {
        Drawing drawing;
        drawing.parallelRidges();
        drawing.features.minutiae = {{{50, 40}}, {{60, 90}}, {{150, 41}}};
        drawing.features.singularPoints = {{{150, 170}, 0, SingularType::Delta},
                                           {{90, 30}, 0, SingularType::Core}};
        const RidgeDetail detail = drawing.described();
        QCOMPARE(detail.minutiaCounts, (std::vector<RidgeCount>{{0, 1, 4}, {0, 2, 0}, {1, 2, 4}}));
        QCOMPARE(detail.coreDeltaCounts, (std::vector<RidgeCount>{{1, 0, 13}}));
    }

    void nothingIsCountedAcrossAGapInThePrint() {
        Drawing drawing;
        drawing.parallelRidges();
        drawing.features.minutiae = {{{50, 40}}, {{50, 90}}};
        drawing.features.field(6, 8).quality = 0;
        QVERIFY(drawing.described().minutiaCounts.empty());
    }

    void poresAreNotResolvableAt500Ppi() {
        Drawing drawing;
        drawing.parallelRidges();
        drawing.image(100, 100) = 255;
        QVERIFY(!drawing.described().poresResolvable);
        QVERIFY(drawing.described().pores.empty());
    }

    void noiseOfAnySizeIsTracedWithinTheImage() {
        Random random(1);
        for (int round = 0; round < 200; ++round) {
            const int width = 1 + random.below(40);
            GreyImage noise(width, 1 + random.below(40));
            const float darkShare = random.uniform(0, 1);
            std::ranges::generate(noise.cells(), [&] { return random.chance(darkShare) ? 0 : 255; });
            for (const Ridge& ridge : describeRidges(noise, 1000, Drawing().features, noise).ridges) {
                QVERIFY(std::isfinite(ridge.length) && std::isfinite(ridge.curvature));
                for (const Point point : ridge.path)
                    QVERIFY(noise.contains(std::lround(point.x), std::lround(point.y)));
            }
        }
    }
};

WHORL_TEST(DrawnRidgesTest)

} // namespace whorl

#include "drawn_ridges_test.moc"
