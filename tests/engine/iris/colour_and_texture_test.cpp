#include "engine/iris/colour_index.h"
#include "engine/iris/texture/iris_texture.h"
#include "engine/synthesis/random.h"
#include "tests/engine/iris/generated_irises.h"
#include "tests/support/test_registry.h"

#include <numeric>

namespace whorl {

class ColourAndTextureTest : public QObject {
    Q_OBJECT
private slots:
    void colourIsBt601OverTheIrisAlone() {
        const IrisOutline outline = test::photoOf(1).truth;
        const auto colourOf = [&](std::array<std::uint8_t, 3> iris) {
            EyeImage image{3, {3 * 400, 300}};
            for (int y = 0; y < 300; ++y)
                for (int x = 0; x < 400; ++x) {
                    const Point place{static_cast<float>(x), static_cast<float>(y)};
                    const bool within = length(place - outline.limbus.centre) < outline.limbus.radius + 1 &&
                                        length(place - outline.pupil.centre) > outline.pupil.radius - 1;
                    std::ranges::copy(within ? iris : std::array<std::uint8_t, 3>{0, 200, 0},
                                      &image.bytes(3 * x, y));
                }
            return readIris(image, GivenOutline{outline}).colour;
        };
        // The standard's own colour bars.
        const IrisColour red = *colourOf({255, 0, 0}), blue = *colourOf({0, 0, 255});
        QCOMPARE(std::pair(qRound(red.cb), qRound(red.cr)), std::pair(90, 240));
        QCOMPARE(std::pair(qRound(blue.cb), qRound(blue.cr)), std::pair(240, 110));
        QVERIFY(!colourOf({99, 99, 99}));
    }

    void theTreeFindsWhatAScanFinds() {
        Random random(3);
        std::vector<IrisColour> colours(500);
        for (IrisColour& colour : colours)
            colour = {random.uniform(90, 150), random.uniform(110, 170)};
        const IrisColour query{120, 140};
        std::vector<std::size_t> order(colours.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, {}, [&](std::size_t index) {
            return std::hypot(colours[index].cb - query.cb, colours[index].cr - query.cr);
        });
        QCOMPARE(ColourIndex(colours).nearest(query, 1000).size(), order.size());
        order.resize(25);
        QCOMPARE(ColourIndex(colours).nearest(query, 25), order);
        QVERIFY(ColourIndex({}).nearest(query, 3).empty());
    }

    void keyPointsPairTheSameSpots_data() {
        QTest::addColumn<IrisMethod>("method");
        QTest::newRow("surf") << IrisMethod::Surf;
        QTest::newRow("sift") << IrisMethod::Sift;
    }

    void keyPointsPairTheSameSpots() {
        QFETCH(const IrisMethod, method);
        if (!isAvailable(method))
            QSKIP("this build leaves the method out");
        const auto describe = [&](const EyePhoto& photo) {
            return describeTexture(method, photo.image, readIris(photo.image));
        };
        const EyePhoto query = test::photoOf(1, 1), known = test::photoOf(1, 2);
        const IrisTexture texture = describe(query);
        const IrisComparison mates = compareTextures(method, texture, describe(known));
        QVERIFY(mates.score > 60);
        QVERIFY(compareTextures(method, texture, describe(test::photoOf(2))).score < 30);
        for (const KeyPointPair& pair : mates.keyPoints) {
            const Point from = pair.query - query.truth.pupil.centre,
                        to = pair.known - known.truth.pupil.centre;
            QVERIFY(std::abs(angleDifference(std::atan2(to.y, to.x),
                                             std::atan2(from.y, from.x) + mates.radians)) < 0.2F);
        }
    }

    void runLengthsTellCoarseFromFineWhateverTheExposure() {
        const auto describe = [](int grain, int gain) {
            Iris iris;
            iris.strip = GreyImage(256, 32);
            iris.mask = GreyImage(256, 32, 255);
            for (int y = 0; y < 32; ++y)
                for (int x = 0; x < 256; ++x)
                    iris.strip(x, y) = gain * Random(x / grain, y / grain).below(64);
            return describeTexture(IrisMethod::Glrlm, {}, iris);
        };
        QCOMPARE(describe(1, 1).runLengths, describe(1, 3).runLengths);
        // The second measure is the emphasis of long runs: the mean of their squared lengths.
        QVERIFY(describe(4, 1).runLengths[1] >= 16 && describe(1, 1).runLengths[1] < 2);
        QVERIFY(compareTextures(IrisMethod::Glrlm, describe(1, 1), describe(4, 1)).score < 1);
        QVERIFY(compareTextures(IrisMethod::Glrlm, describe(4, 1), describe(4, 2)).score > 40);
    }
};

WHORL_TEST(ColourAndTextureTest)

} // namespace whorl

#include "colour_and_texture_test.moc"
