#include "engine/evaluation/fidelity.h"
#include "engine/evaluation/minutia_survival.h"
#include "engine/evaluation/spectrum.h"
#include "engine/evaluation/statistics.h"
#include "tests/support/test_registry.h"

#include <random>

namespace whorl {
namespace {

GreyImage noiseImage(int width, int height, unsigned seed, int spread = 256) {
    std::mt19937 random(seed);
    GreyImage image(width, height);
    for (std::uint8_t& pixel : image.cells())
        pixel = 128 - spread / 2 + random() % spread;
    return image;
}

GreyImage stripeImage(double cyclesPerMillimetre, double ppi, double amplitude) {
    GreyImage image(300, 300);
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            image(x, y) = std::lround(
                128 + amplitude * std::sin((0.6 * x + 0.8 * y) * 25.4 / ppi * cyclesPerMillimetre * 2 * pi));
    return image;
}

/// The paper's formula, window by window.
double similarityByDefinition(const GreyImage& a, const GreyImage& b) {
    double sum = 0;
    for (int top = 0; top + 11 <= a.height(); ++top)
        for (int left = 0; left + 11 <= a.width(); ++left) {
            double all = 0, x = 0, y = 0, xx = 0, yy = 0, xy = 0;
            for (int v = 0; v < 11; ++v)
                for (int u = 0; u < 11; ++u) {
                    const double weight = std::exp(-((u - 5) * (u - 5) + (v - 5) * (v - 5)) / 4.5);
                    const double p = a(left + u, top + v), q = b(left + u, top + v);
                    all += weight, x += weight * p, y += weight * q;
                    xx += weight * p * p, yy += weight * q * q, xy += weight * p * q;
                }
            x /= all, y /= all;
            sum += (2 * x * y + 6.5025) * (2 * (xy / all - x * y) + 58.5225) /
                   ((x * x + y * y + 6.5025) * ((xx + yy) / all - x * x - y * y + 58.5225));
        }
    return sum / (a.width() - 10) / (a.height() - 10);
}

} // namespace

class FidelityTest : public QObject {
    Q_OBJECT
private slots:
    void psnrFollowsTheError() {
        const GreyImage grey(20, 10, 100), lighter(20, 10, 105);
        QCOMPARE(meanSquaredError(grey, lighter), 25.0);
        QVERIFY(std::abs(psnrOf(25) - 34.1514) < 1e-4);
        QVERIFY(std::isinf(psnrOf(meanSquaredError(grey, grey))));
        QCOMPARE(amplifiedDifference(grey, lighter, 8), GreyImage(20, 10, 168));
        QCOMPARE(amplifiedDifference(lighter, grey, 64), GreyImage(20, 10, 0));
    }

    void similarityIsThatOfItsDefinitionAcrossStrips() {
        const GreyImage original = noiseImage(23, 300, 1, 60);
        GreyImage copy = noiseImage(23, 300, 2, 40);
        for (int y = 0; y < copy.height(); ++y)
            for (int x = 0; x < copy.width(); ++x)
                copy(x, y) = original(x, y) + (copy(x, y) - 108) * y / 200;
        QVERIFY(std::abs(structuralSimilarity(original, copy) - similarityByDefinition(original, copy)) <
                1e-5);
        QVERIFY(structuralSimilarity(original, copy) < 0.95);
        QVERIFY(std::isnan(structuralSimilarity(GreyImage(10, 50), GreyImage(10, 50))));
    }

    void theSpectrumPeaksAtTheRidgesAtAnyResolution() {
        for (const double ppi : {500, 1000}) {
            const Spectrum full = ridgeSpectrum(stripeImage(2, ppi, 100), ppi);
            const Spectrum half = ridgeSpectrum(stripeImage(2, ppi, 50), ppi);
            const std::size_t peak = std::ranges::max_element(full) - full.begin();
            QCOMPARE(bandFrequency(peak), 2.0);
            QVERIFY(std::abs(full[peak] - half[peak] - 6.02) < 0.05);
        }
        QCOMPARE(spectrumError({3, NAN, -3}), 3.0);
    }

    void whiteNoiseHasItsVarianceInEveryBand() {
        for (const double power : ridgeSpectrum(noiseImage(600, 600, 3), 500))
            QVERIFY(std::abs(power - 10 * std::log10(256 * 256 / 12.0)) < 0.7);
    }

    void minutiaeSurviveWithinTheTolerance() {
        const float degree = pi / 180;
        const std::vector<Minutia> original{{{0, 0}, 359 * degree}, {{100, 0}, 0}, {{200, 0}, 0}};
        const std::vector<Minutia> copy{
            {{6, 8}, 18 * degree}, {{110.5F, 0}, 0}, {{200, 0}, 21 * degree}, {{300, 0}, 0}};
        const MinutiaSurvival survival = minutiaSurvival(original, copy);
        QCOMPARE(survival.kept, std::vector{copy[0]});
        QCOMPARE(survival.counts(), (SurvivalCounts{1, 2, 3}));
        QCOMPARE(survival.counts().accuracy(), 0.25);
        QCOMPARE(survival.counts().recall(), 1 / 3.0);
        QCOMPARE(minutiaSurvival(original, {}).counts().accuracy(), 0.0);
    }

    void pairingIsOneToOneAndLeavesNoneThatCouldBePaired() {
        const std::vector<Minutia> two{{{0, 0}}, {{9, 0}}};
        QCOMPARE(minutiaSurvival(two, std::vector<Minutia>{{{4, 0}}}).counts(), (SurvivalCounts{1, 1, 0}));
        QCOMPARE(minutiaSurvival(two, std::vector<Minutia>{{{1, 0}}, {{-8, 0}}}).counts(),
                 (SurvivalCounts{2, 0, 0}));
    }

    void bytesForAQualityAreNeverExtrapolated() {
        const std::vector<RatePoint> curve{{4000, 34}, {1000, 30}};
        QCOMPARE(bytesForQuality(curve, 32), 2000.0);
        QVERIFY(std::isnan(bytesForQuality(curve, 29)));
        QVERIFY(std::isnan(bytesForQuality(curve, 35)));
        QCOMPARE(quantileOf({30, 10, 20}, 0.25), 15.0);
    }
};

WHORL_TEST(FidelityTest)

} // namespace whorl

#include "fidelity_test.moc"
