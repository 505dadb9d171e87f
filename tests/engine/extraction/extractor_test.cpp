#include "engine/core/grid_mat.h"
#include "engine/extraction/extractor.h"
#include "engine/synthesis/finger.h"
#include "tests/support/instruction_sets.h"
#include "tests/support/test_registry.h"

#include <opencv2/imgproc.hpp>

namespace whorl {
namespace {

const Minutia* counterpart(const Minutia& minutia, const std::vector<Minutia>& others, float within = 10) {
    const auto found = std::ranges::find_if(others, [&](const Minutia& other) {
        return length(other.position - minutia.position) <= within &&
               std::abs(angleDifference(other.direction, minutia.direction)) < pi / 6;
    });
    return found == others.end() ? nullptr : &*found;
}

double shareFoundIn(const std::vector<Minutia>& wanted, const std::vector<Minutia>& among,
                    float within = 10) {
    const auto found = std::ranges::count_if(
        wanted, [&](const Minutia& minutia) { return counterpart(minutia, among, within) != nullptr; });
    return static_cast<double>(found) / static_cast<double>(wanted.size());
}

GeneratedPrint rolledPrint(std::uint64_t seed, float damage = 0.1F,
                           PatternClass pattern = PatternClass::Unknown) {
    return GeneratedFinger(seed, pattern).impression({.kind = ImpressionKind::Rolled, .damage = damage});
}

/// Level ridges of period 9, with one more to the right of `centre`.
GreyImage oneMinutia(Point centre, float phase) {
    GreyImage image(256, 256);
    for (int y = 0; y < 256; ++y)
        for (int x = 0; x < 256; ++x) {
            const float wave = 2 * pi * (y - centre.y) / 9 + std::atan2(y - centre.y, x - centre.x) + phase;
            image(x, y) = static_cast<std::uint8_t>(128 - 90 * std::cos(wave));
        }
    return image;
}

} // namespace

class ExtractorTest : public QObject {
    Q_OBJECT
private slots:
    void placesAndTypesASingleMinutia() {
        const Point centre{131, 120};
        for (const auto& [phase, type] :
             {std::pair{0.0F, MinutiaType::Ending}, {pi, MinutiaType::Bifurcation}}) {
            const PrintFeatures features = extractFeatures(oneMinutia(centre, phase), 500);
            QCOMPARE(features.minutiae.size(), 1U);
            QVERIFY(length(features.minutiae[0].position - centre) < 2);
            QVERIFY(std::abs(angleDifference(features.minutiae[0].direction, 0)) < 0.15F);
            QCOMPARE(features.minutiae[0].type, type);
            QVERIFY(std::abs(features.field(5, 5).periodPixels() - 9) < 0.3F);
        }
    }

    void findsTheTrueMinutiae_data() { test::addInstructionSetRows(); }
    void findsTheTrueMinutiae() {
        WHORL_USE_ROWS_INSTRUCTION_SET();
        const GeneratedPrint print = rolledPrint(1);
        const PrintFeatures features = extractFeatures(print.image, print.ppi);
        QCOMPARE_GT(shareFoundIn(print.truth.minutiae, features.minutiae), 0.8);
        QCOMPARE_GT(shareFoundIn(features.minutiae, print.truth.minutiae), 0.8);
    }

    void findsCoresDeltasAndClass() {
        using enum PatternClass;
        for (const PatternClass pattern : {Arch, LeftLoop, RightLoop, Whorl}) {
            const GeneratedPrint print = rolledPrint(2, 0.1F, pattern);
            const PrintFeatures features = extractFeatures(print.image, print.ppi);
            QCOMPARE(features.pattern, pattern);
            for (const SingularPoint& point : features.singularPoints)
                QVERIFY(std::ranges::any_of(print.truth.singularPoints, [&](const SingularPoint& truth) {
                    return truth.type == point.type && length(truth.position - point.position) < 25;
                }));
        }
    }

    void givesTheSameMinutiaeAt1000Ppi() {
        const GeneratedPrint print = GeneratedFinger(3).impression({.ppi = 1000, .damage = 0.1F});
        const PrintFeatures features = extractFeatures(print.image, 1000);
        QCOMPARE(features.width, print.image.width() / 2);
        QCOMPARE_GT(shareFoundIn(print.truth.minutiae, features.minutiae), 0.75);
    }

    void lightRidgesOnDarkGiveTheSamePoints() {
        const GreyImage image = GeneratedFinger(4).impression().image;
        const auto dark = extractFeatures(image, 500, {.mark = true}).minutiae;
        const auto light =
            extractFeatures(toGrid<std::uint8_t>(255 - asMat(image)), 500, {.mark = true}).minutiae;
        QCOMPARE_GT(shareFoundIn(dark, light, 1), 0.95);
    }

    void ignoresAnotherFingersResidueOnTheGlass() {
        const GreyImage print = GeneratedFinger(5).impression().image,
                        other = GeneratedFinger(6).impression().image;
        cv::Mat both;
        cv::hconcat(asMat(print), cv::Mat(asMat(other) * 0.06 + 230), both);
        const PrintFeatures features = extractFeatures(toGrid<std::uint8_t>(both), 500);
        QCOMPARE_GT(features.minutiae.size(), 15U);
        for (const Minutia& minutia : features.minutiae)
            QCOMPARE_LT(minutia.position.x, print.width());
    }

    void findsNothingWithoutRidges() {
        GreyImage noise(400, 400), page(400, 400, 250);
        cv::RNG(1).fill(asMat(noise), cv::RNG::NORMAL, 180, 25);
        for (int line = 1; line < 8; ++line)
            cv::putText(asMat(page), "RIGHT FOUR FINGERS", {10, 50 * line}, cv::FONT_HERSHEY_SIMPLEX, 1.1, 20,
                        2);
        for (const GreyImage& image :
             {GreyImage(), GreyImage(1, 1), GreyImage(3, 700, 9), GreyImage(300, 300, 255), noise, page}) {
            const PrintFeatures features = extractFeatures(image, 500);
            QCOMPARE(features.minutiae.size(), 0U);
            QCOMPARE(features.quality, 0);
        }
    }

    void qualityFallsWithDamageAndArea() {
        const GeneratedFinger finger(7);
        const GreyImage image = finger.impression({.damage = 0}).image;
        cv::Mat1f grain(image.height(), image.width());
        cv::RNG(1).fill(grain, cv::RNG::NORMAL, 90, 35);
        const int clear = extractFeatures(image, 500).quality;
        const int worn =
            extractFeatures(toGrid<std::uint8_t>(cv::Mat1f(asMat(image)) * 0.2 + grain), 500).quality;
        const int mark = extractFeatures(finger.mark({.difficulty = 1}).image, 500, {.mark = true}).quality;
        QCOMPARE_GT(clear, 75);
        QCOMPARE_LT(worn, clear - 15);
        QCOMPARE_LT(mark, clear - 15);
    }

    void theEnhancedImageFollowsTheInk() {
        const GreyImage image = oneMinutia({128, 128}, 0);
        ExtractionStages stages;
        extractFeatures(image, 500, {.stages = &stages});
        cv::Mat1f correlation;
        cv::matchTemplate(asMat(stages.enhanced), asMat(image), correlation, cv::TM_CCOEFF_NORMED);
        QCOMPARE_GT(correlation(0, 0), 0.9F);
    }
};

WHORL_TEST(ExtractorTest)

} // namespace whorl

#include "extractor_test.moc"
