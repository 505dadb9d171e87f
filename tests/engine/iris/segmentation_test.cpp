#include "engine/core/grid_mat.h"
#include "engine/synthesis/finger.h"
#include "engine/synthesis/random.h"
#include "tests/engine/iris/generated_irises.h"
#include "tests/support/test_registry.h"

#include <opencv2/imgproc.hpp>

namespace whorl {

class SegmentationTest : public QObject {
    Q_OBJECT

    static float miss(const Boundary& found, const Boundary& truth) {
        return length(found.centre - truth.centre) + std::abs(found.radius - truth.radius);
    }

private slots:
    void circlesAreFoundAtAnySizeInAnyLight_data() {
        QTest::addColumn<int>("width");
        QTest::addColumn<bool>("infrared");
        for (const int width : {160, 320, 640, 1600})
            for (const bool infrared : {false, true})
                QTest::addRow("%d %s", width, infrared ? "infrared" : "colour") << width << infrared;
    }

    void circlesAreFoundAtAnySizeInAnyLight() {
        QFETCH(const int, width);
        QFETCH(const bool, infrared);
        for (int eye = 0; eye < (width > 1000 ? 1 : 4); ++eye) {
            const auto [image, truth] =
                GeneratedEye(width + eye)
                    .photograph(
                        {.light = infrared ? EyeLight::NearInfrared : EyeLight::Visible, .width = width});
            const Iris iris = readIris(image);
            QCOMPARE(iris.fault, IrisFault::None);
            QVERIFY(miss(iris.outline.pupil, truth.pupil) < 0.025F * truth.limbus.radius);
            QVERIFY(miss(iris.outline.limbus, truth.limbus) < 0.05F * truth.limbus.radius);
            QCOMPARE(iris.colour.has_value(), !infrared);
            QVERIFY(showsEye(image) >= EyeSeen::Likely);
        }
    }

    void aSmallDimEyeIsFoundInALargePicture() {
        const auto [image, truth] = test::photoOf(1);
        cv::Mat wide;
        cv::copyMakeBorder(asMat(image.bytes) * 0.3, wide, 700, 200, 100, 900, cv::BORDER_CONSTANT, 50);
        const Iris iris = readIris({1, toGrid<std::uint8_t>(wide)});
        QCOMPARE(iris.fault, IrisFault::None);
        QVERIFY(length(iris.outline.pupil.centre - truth.pupil.centre - Point{100, 700}) < 2);
    }

    void anEyeIsFoundUnderHeavyGrain() {
        auto [image, truth] = GeneratedEye(5).photograph({.light = EyeLight::NearInfrared, .width = 160});
        Random random(2);
        for (std::uint8_t& grey : image.bytes.cells())
            grey = cv::saturate_cast<std::uint8_t>(static_cast<float>(grey) + random.bell(60));
        const Iris iris = readIris(image);
        QCOMPARE(iris.fault, IrisFault::None);
        QVERIFY(miss(iris.outline.pupil, truth.pupil) < 2);
    }

    void lidsAreMaskedAndLowerTheQuality() {
        const auto read = [](float openness) {
            const auto [image, truth] = GeneratedEye(2).photograph({.openness = openness});
            const Iris iris = readIris(image);
            int shownOfLids = 0;
            for (int column = 0; column < iris.mask.width(); ++column)
                for (int row = 0; row < iris.mask.height(); ++row)
                    shownOfLids +=
                        iris.mask(column, row) != 0 &&
                        !truth.betweenLids(iris.outline.at(unitVector(2 * pi * column / iris.mask.width()),
                                                           (row + 0.5F) / iris.mask.height()));
            return std::pair(iris, shownOfLids);
        };
        const auto [narrow, shownOfLids] = read(0.55F);
        const Iris wide = read(1).first;
        QVERIFY(shownOfLids < 80);
        QVERIFY(narrow.visible < 0.7F && wide.visible > 0.85F);
        QVERIFY(narrow.quality < wide.quality - 10);
        QVERIFY(readIris(GeneratedEye(2).photograph({.openness = 1, .damage = 0.9F}).image).quality <
                wide.quality - 20);
    }

    void whatIsNoOpenEyeIsAFault() {
        for (int seed = 0; seed < 4; ++seed) {
            QCOMPARE(readIris(GeneratedEye(seed).photograph({.openness = 0.05F * seed}).image).fault,
                     IrisFault::NoEye);
            QVERIFY(showsEye({1, GeneratedFinger(seed).impression().image}) < EyeSeen::Likely);
        }
        for (const int side : {0, 1, 31, 32, 300})
            QCOMPARE(readIris({1, GreyImage(side, side, 90)}).fault, IrisFault::NoEye);
    }

    void aGivenOutlineIsKeptAndAnyIsSafe() {
        const auto [image, truth] = test::photoOf(3);
        QVERIFY(readIris(image, GivenOutline{truth}).outline == truth);
        QCOMPARE(readIris({1, GreyImage(400, 300, 90)}, GivenOutline{truth}).fault, IrisFault::Hidden);
        Random random(1);
        for (int round = 0; round < 60; ++round) {
            const Boundary limbus{random.offset({900, 900}), std::exp(random.uniform(0, 9))};
            const Boundary pupil{limbus.centre + random.offset({9, 9}),
                                 limbus.radius * random.uniform(0, 1.1F)};
            const IrisOutline outline{pupil, limbus, openLid(limbus, -1), openLid(limbus, 1)};
            const Iris iris = readIris(image, GivenOutline{outline, round % 2 == 0});
            QCOMPARE(iris.fault == IrisFault::NoEye, !outline.isPossible());
        }
    }
};

WHORL_TEST(SegmentationTest)

} // namespace whorl

#include "segmentation_test.moc"
