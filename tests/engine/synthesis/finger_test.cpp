#include "engine/synthesis/distractors.h"
#include "tests/support/test_registry.h"

#include <algorithm>

namespace whorl {
namespace {

/// How often the grey changes side on the way from a point's left to its right, by way of `corner`.
int edgesPassed(const GeneratedPrint& print, Point centre, Point left, Point corner) {
    int edges = 0;
    bool wasDark = false;
    for (int step = -50; step <= 50; ++step) {
        const Point onPath = centre - left * (step / 50.0F) + corner * (1 - std::abs(step) / 50.0F);
        const Point at = rescaled(onPath, print.ppi / workingPpi);
        // The gap between the two limits rides over noise.
        const bool dark = print.image(std::lround(at.x), std::lround(at.y)) < (wasDark ? 150 : 120);
        edges += step > -50 && dark != wasDark ? 1 : 0;
        wasDark = dark;
    }
    return edges;
}

std::vector<Point> pointsOfType(const PrintFeatures& features, SingularType type) {
    std::vector<Point> points;
    for (const SingularPoint& point : features.singularPoints)
        if (point.type == type)
            points.push_back(point.position);
    return points;
}

} // namespace

class FingerTest : public QObject {
    Q_OBJECT
private slots:
    void theSeedsDecideThePrint() {
        const GeneratedFinger finger(7);
        QVERIFY(finger.impression({.seed = 1}).image == GeneratedFinger(7).impression({.seed = 1}).image);
        QVERIFY(finger.impression({.seed = 1}).image != finger.impression({.seed = 2}).image);
        QVERIFY(finger.mark().image == GeneratedFinger(7).mark().image);
        QVERIFY(finger.master().image != GeneratedFinger(8).master().image);
    }

    void aMinutiaHasOneMoreRidgeAheadThanBehind() {
        for (const double ppi : {500.0, 1000.0}) {
            const GeneratedPrint print =
                GeneratedFinger(3).impression({.kind = ImpressionKind::Rolled, .ppi = ppi, .damage = 0});
            int checked = 0;
            int confirmed = 0;
            for (const Minutia& minutia : print.truth.minutiae) {
                const auto close = [&](const Minutia& other) {
                    return length(other.position - minutia.position) < 17;
                };
                if (length(minutia.position - Point{320, 300}) > 220 ||
                    std::ranges::count_if(print.truth.minutiae, close) > 1)
                    continue;
                const Point left = unitVector(minutia.direction - pi / 2) * 12;
                const Point ahead = unitVector(minutia.direction) * 10;
                const int surplus = edgesPassed(print, minutia.position, left, ahead) -
                                    edgesPassed(print, minutia.position, left, ahead * -1);
                ++checked;
                confirmed += surplus == 2 ? 1 : 0;
            }
            // The rest have a core on the way, or a pore where those show.
            QVERIFY(checked > 30);
            QVERIFY2(confirmed > (ppi < minPorePpi ? 0.85 : 0.65) * checked,
                     qPrintable(QString("%1 of %2").arg(confirmed).arg(checked)));
        }
    }

    void minutiaeAreAsDenseAsInRealPrints() {
        constexpr std::size_t fingers = 8;
        std::size_t rolled = 0;
        std::size_t flat = 0;
        for (std::size_t seed = 0; seed < fingers; ++seed) {
            const GeneratedFinger finger(seed);
            rolled += finger.impression({.kind = ImpressionKind::Rolled}).truth.minutiae.size();
            flat += finger.impression().truth.minutiae.size();
        }
        QVERIFY(rolled > 80 * fingers && rolled < 130 * fingers);
        QVERIFY(flat > 30 * fingers && flat < 60 * fingers);
    }

    void eachClassHasItsCoresAndDeltas() {
        using enum PatternClass;
        for (const auto& [pattern, pairs] :
             {std::pair{Arch, 0U}, {TentedArch, 1U}, {LeftLoop, 1U}, {RightLoop, 1U}, {Whorl, 2U}}) {
            const PrintFeatures truth = GeneratedFinger(5, pattern).master().truth;
            const std::vector<Point> cores = pointsOfType(truth, SingularType::Core);
            const std::vector<Point> deltas = pointsOfType(truth, SingularType::Delta);
            QCOMPARE(truth.pattern, pattern);
            QCOMPARE(cores.size(), pairs);
            QCOMPARE(deltas.size(), pairs);
            if (pattern == LeftLoop || pattern == RightLoop) {
                QCOMPARE(deltas[0].x > cores[0].x, pattern == LeftLoop);
                QCOMPARE(unitVector(truth.singularPoints[0].direction).x < 0, pattern == LeftLoop);
            }
        }
    }

    void theTruthStaysAt500Ppi() {
        const GeneratedPrint print = GeneratedFinger(1).impression({.ppi = 1000});
        QCOMPARE(print.image.width(), 800);
        QCOMPARE(print.truth.width, 400);
        QVERIFY(print.pores.size() > 200);
        QVERIFY(std::ranges::all_of(print.pores, [](const Pore& pore) { return pore.position.x < 400; }));
    }

    void aMarkIsPartialAndCanBeLightOnDark() {
        const GeneratedFinger finger(2);
        const GeneratedPrint dark = finger.mark();
        const GeneratedPrint light = finger.mark({.lightOnDark = true});
        QVERIFY(!dark.truth.minutiae.empty());
        QVERIFY(dark.truth.minutiae.size() < finger.master().truth.minutiae.size() / 3);
        QVERIFY(std::ranges::equal(dark.image.cells(), light.image.cells(),
                                   [](int a, int b) { return std::abs(a + b - 255) <= 1; }));
    }

    void distractorsHaveMinutiaeThatFollowTheirFlow() {
        for (std::uint64_t seed = 0; seed < 50; ++seed) {
            const PrintFeatures rolled = distractorFeatures(seed, ImpressionKind::Rolled);
            QVERIFY(rolled == distractorFeatures(seed, ImpressionKind::Rolled));
            QVERIFY(rolled.minutiae != distractorFeatures(seed + 1, ImpressionKind::Rolled).minutiae);
            QVERIFY(rolled.minutiae.size() > distractorFeatures(seed, ImpressionKind::Flat).minutiae.size());
            const auto followsFlow = [&](const Minutia& minutia) {
                const RidgeCell cell = ridgeCellAt(rolled.field, minutia.position);
                return cell.quality > 0 && std::abs(std::sin(minutia.direction - cell.radians())) < 0.3F;
            };
            // Next to a core or delta, the flow turns from one cell to the next.
            QVERIFY(std::ranges::count_if(rolled.minutiae, followsFlow) > 0.85 * rolled.minutiae.size());
            QVERIFY(rolled.minutiae.size() > 40);
        }
    }
};

WHORL_TEST(FingerTest)

} // namespace whorl

#include "finger_test.moc"
