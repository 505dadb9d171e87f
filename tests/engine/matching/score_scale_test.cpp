#include "engine/matching/score_scale.h"
#include "tests/support/test_registry.h"

#include <random>

namespace whorl {

class ScoreScaleTest : public QObject {
    Q_OBJECT
private slots:
    void aBetterVerdictNeverScoresLess() {
        QCOMPARE(calibratedScore(-1000), 0);
        for (int verdict = -40; verdict < 60; ++verdict)
            QCOMPARE_LE(calibratedScore(verdict - 0.5F), calibratedScore(verdict + 0.5F));
        QCOMPARE_GT(calibratedScore(60), 100);
    }

    void theNotableScoreGrowsWithTheGallery() {
        QCOMPARE(notableScore(1), 40);
        QCOMPARE(notableScore(1'000'000), 80);
    }

    void chanceScoresCombineToTheSameScale() {
        std::mt19937 random(1);
        constexpr int trials = 20000;
        int reachedTwenty = 0;
        for (int trial = 0; trial < trials; ++trial) {
            std::vector<BestScore> scores(10);
            for (BestScore& best : scores)
                best.score = -10 * std::log10((static_cast<double>(random()) + 1) / 4294967296.0);
            reachedTwenty += combinedScore(scores) >= 20 ? 1 : 0;
        }
        QVERIFY(std::abs(reachedTwenty - trials / 100) < 50);
    }

    void oneTrueMatchOutranksTenChanceScores() {
        const std::vector<BestScore> chance(10, {.score = 14, .comparisons = 10}), match{{.score = 70}};
        QCOMPARE(combinedScore(match), 70);
        QCOMPARE_LT(combinedScore(chance), 10);
    }
};

WHORL_TEST(ScoreScaleTest)

} // namespace whorl

#include "score_scale_test.moc"
