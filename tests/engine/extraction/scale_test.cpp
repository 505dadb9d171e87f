#include "engine/extraction/extractor.h"
#include "engine/extraction/resample.h"
#include "engine/synthesis/finger.h"
#include "tests/support/test_registry.h"

namespace whorl {

class ScaleTest : public QObject {
    Q_OBJECT
private slots:
    void halvesWithNistsGaussian() {
        GreyImage dot(40, 40);
        dot(20, 20) = 255;
        const GreyImage half = toWorkingScale(dot, 1000);
        const auto tap = [](int offset) {
            return std::exp(-offset * offset / (2 * 0.8475 * 0.8475)) / (0.8475 * std::sqrt(2 * pi));
        };
        QCOMPARE(half.width(), 20);
        QVERIFY(std::abs(half(10, 10) - 255 * tap(0) * tap(0)) <= 1);
        QVERIFY(std::abs(half(11, 10) - 255 * tap(2) * tap(0)) <= 1);
    }

    void otherResolutionsKeepTheirSizeInInches() {
        QCOMPARE(toWorkingScale(GreyImage(600, 1200), 600).height(), 1000);
        QCOMPARE(toWorkingScale(GreyImage(300, 600), 300).height(), 1000);
    }

    void queriesOnlyATagThatIsPlainlyWrong_data() {
        QTest::addColumn<double>("truth");
        QTest::addColumn<double>("tag");
        for (const auto& [truth, tag] :
             {std::pair{500, 500}, {1000, 1000}, {600, 500}, {1000, 500}, {500, 1000}, {1200, 300}})
            QTest::addRow("%d tagged %d", truth, tag) << 1.0 * truth << 1.0 * tag;
    }
    void queriesOnlyATagThatIsPlainlyWrong() {
        QFETCH(const double, truth);
        QFETCH(const double, tag);
        const GreyImage image = GeneratedFinger(1).impression({.ppi = truth}).image;
        const auto suggested = contradictedPpi(image, tag, extractFeatures(image, tag));
        QCOMPARE(suggested.has_value(), std::abs(std::log2(truth / tag)) >= 1);
        QVERIFY(std::abs(suggested.value_or(truth) / truth - 1) < 0.3);
    }

    void aBlankImageSuggestsNothing() { QVERIFY(!ppiFromRidgeSpacing(GreyImage(500, 500, 240))); }
};

WHORL_TEST(ScaleTest)

} // namespace whorl

#include "scale_test.moc"
