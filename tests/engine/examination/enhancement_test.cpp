#include "engine/workflows/examination/mark_image.h"
#include "engine/workflows/examination/step_catalogue.h"
#include "tests/engine/workflows/print_folder.h"
#include "tests/support/error_of.h"
#include "tests/support/says.h"
#include "tests/support/test_registry.h"

namespace whorl::test {

class EnhancementTest : public QObject {
    Q_OBJECT

    static GreyImage after(const Raster& photograph, const QStringList& steps) {
        AnalysisContent content{.scale = {workingPpi}};
        std::ranges::transform(steps, std::back_inserter(content.steps), parseStep);
        return renderMark(photograph, content).image;
    }

    static double correlation(const GreyImage& one, const GreyImage& other) {
        double a = 0, b = 0, aa = 0, bb = 0, ab = 0;
        const auto count = static_cast<double>(one.cells().size());
        for (std::size_t at = 0; at < one.cells().size(); ++at) {
            const double x = one.cells()[at], y = other.cells()[at];
            a += x, b += y, aa += x * x, bb += y * y, ab += x * y;
        }
        return (ab - a * b / count) / std::sqrt((aa - a * a / count) * (bb - b * b / count));
    }

    const GreyImage& print_ = generatedImage(1);

private slots:
    void stepsReplayInOrderAndCanBeSwitchedOff() {
        const Raster flat{1, 8, GreyImage(40, 40, 60)};
        QCOMPARE(after(flat, {"levels=0,120", "invert"})(0, 0), 128);
        QCOMPARE(after(flat, {"invert", "levels=0,120"})(0, 0), 255);
        QCOMPARE(after(flat, {"levels=0,240,2"})(0, 0), 128);
        QVERIFY(renderMark({1, 8, print_}, {.steps = {{StepKind::Invert, {}, false}}}).image == print_);
        const QStringList all{"contrast", "notch", "ridges", "mirror", "turn=30"};
        QVERIFY(after({1, 8, print_}, all) == after({1, 8, print_}, all));
        QVERIFY(after({1, 8, print_}, all) != print_);
    }

    void levelsUseAllSixteenBits() {
        Raster deep = blankRaster(2, 1, 1, 16);
        const std::array<std::uint16_t, 2> samples{257 * 10 + 30, 257 * 10 + 90};
        std::memcpy(deep.bytes.row(0), samples.data(), sizeof samples);
        QCOMPARE(after(deep, {})(0, 0), after(deep, {})(1, 0));
        QCOMPARE(after(deep, {"levels=10,11"})(0, 0), 30);
        QCOMPARE(after(deep, {"levels=10,11"})(1, 0), 89);
    }

    void aChannelPartsAPurpleMarkFromBlackPrinting() {
        Raster colour = blankRaster(3, 1, 3, 8);
        std::ranges::copy(std::array{160, 60, 160, 30, 30, 30, 240, 240, 240}, colour.bytes.row(0));
        QCOMPARE(after(colour, {"channel=green"})(0, 0), 60);
        const GreyImage magenta = after(colour, {"channel=magenta"});
        QVERIFY(magenta(0, 0) < 100 && magenta(1, 0) == 255 && magenta(2, 0) == 255);
    }

    void theNotchTakesOutAPatternAndLeavesRidges() {
        GreyImage patterned = print_;
        for (int y = 0; y < print_.height(); ++y)
            for (int x = 0; x < print_.width(); ++x)
                patterned(x, y) =
                    static_cast<std::uint8_t>(90 + print_(x, y) / 4.0 + 40 * std::sin(0.61 * x + 0.23 * y) +
                                              40 * std::sin(0.2 * x - 0.83 * y));
        QVERIFY(correlation(patterned, print_) < 0.55);
        QCOMPARE_GT(correlation(after({1, 8, patterned}, {"notch"}), print_), 0.9);
        QCOMPARE_GT(correlation(after({1, 8, print_}, {"notch"}), print_), 0.95);
    }

    void localContrastEvensOutTheLighting() {
        GreyImage shaded = print_;
        for (int y = 0; y < print_.height(); ++y)
            for (int x = 0; x < print_.width(); ++x)
                shaded(x, y) = static_cast<std::uint8_t>(print_(x, y) / 8 + x / 2);
        QVERIFY(correlation(shaded, print_) < 0.4);
        QCOMPARE_GT(correlation(after({1, 8, shaded}, {"contrast=1.5,100"}), print_), 0.6);
    }

    void markupFollowsItsPixelThroughCropAndMirror() {
        GreyImage image(200, 100, 0);
        image(70, 30) = 255;
        const AnalysisContent content{
            .scale = {1000}, .crop = {50, 20, 64, 48}, .steps = {parseStep("turn=20"), parseStep("mirror")}};
        const MarkImage rendered = renderMark({1, 8, image}, content);
        const Point place = rendered.frame.toImage({70, 30});
        QCOMPARE(rendered.image(qRound(place.x), qRound(place.y)), 255);
        QVERIFY(length(rendered.frame.toOriginal(rendered.frame.toWorking({70, 30})) - Point{70, 30}) <
                1e-4F);
        QCOMPARE(rendered.attitude.radians, -20 * pi / 180);
        const GreyImage quarter = turnedImage(image, pi / 2);
        QCOMPARE(quarter.width(), 100);
        QCOMPARE(quarter(99 - 30, 70), 255);
    }

    void aMistypedStepSaysWhatIsAllowed() {
        WHORL_VERIFY_SAYS(errorOf([] { parseStep("sharpen"); }), "notch");
        WHORL_VERIFY_SAYS(errorOf([] { parseStep("turn=nan"); }), "-180 to 180");
        WHORL_VERIFY_SAYS(errorOf([] { parseStep("levels=200,100"); }), "below white");
        WHORL_VERIFY_SAYS(errorOf([] { parseStep("invert=1"); }), "too many");
        QCOMPARE(describe(parseStep(" Levels=12, 240")), "Levels: black 12, white 240, gamma 1");
    }
};

WHORL_TEST(EnhancementTest)

} // namespace whorl::test

#include "enhancement_test.moc"
