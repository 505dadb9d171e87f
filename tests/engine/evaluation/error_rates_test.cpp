#include "engine/evaluation/error_rates.h"
#include "tests/support/test_registry.h"

#include <random>

namespace whorl {

class ErrorRatesTest : public QObject {
    Q_OBJECT
private slots:
    void everyOperatingPointIsWhatCountingGives() {
        std::mt19937 random(7);
        ScoreCounts mated{{noScore, 3}}, unmated;
        for (int i = 0; i < 197; ++i) {
            ++mated[20 + random() % 40];
            unmated[random() % 30] += 2;
        }
        const auto reaching = [](const ScoreCounts& counts, double threshold) {
            return 1.0 * totalOf({counts.lower_bound(threshold), counts.end()}) / totalOf(counts);
        };
        const std::vector<OperatingPoint> curve = tradeOff(mated, unmated);
        QVERIFY(curve.size() > 50);
        for (const OperatingPoint& point : curve) {
            QVERIFY(std::abs(point.falsePositives - reaching(unmated, point.threshold)) < 1e-12);
            QVERIFY(std::abs(point.falseNegatives + reaching(mated, point.threshold) - 1) < 1e-12);
        }
        QCOMPARE(curve.front().falseNegatives, 0.015);
        QCOMPARE(atFalsePositiveRate(curve, 0).threshold, 30.0);
        QVERIFY(cornersOf(curve).size() <= 14);
    }

    void theEqualErrorRateIsWhereTheRatesMeet() {
        QCOMPARE(equalErrorRate(tradeOff({{1, 1}, {9, 9}}, {{0, 90}, {5, 10}})), 0.1);
        QCOMPARE(equalErrorRate(tradeOff({{9, 5}}, {{0, 5}})), 0.0);
        QVERIFY(std::isnan(equalErrorRate(tradeOff({{9, 5}}, {}))));
    }

    void whatIsNeverFoundStaysInTheDenominator() {
        const std::vector<CumulativePoint> cmc = cumulativeShares({1, INFINITY, 5, 1});
        QCOMPARE(shareWithin(cmc, 0.5), 0.0);
        QCOMPARE(shareWithin(cmc, 1), 0.5);
        QCOMPARE(shareWithin(cmc, 1000), 0.75);
        QCOMPARE(histogramOf({{noScore, 1}, {-1, 1}, {4, 1}, {7.9, 1}}, 4),
                 (std::map<int, double>{{-1, 0.25}, {1, 0.5}}));
    }
};

WHORL_TEST(ErrorRatesTest)

} // namespace whorl

#include "error_rates_test.moc"
