#include "engine/extraction/extractor.h"
#include "engine/morphology/morphology.h"
#include "engine/synthesis/finger.h"
#include "tests/support/test_registry.h"

#include <algorithm>

namespace whorl {

class PoresTest : public QObject {
    Q_OBJECT
private slots:
    void generatedPoresAreFoundAndToldApart_data() {
        QTest::addColumn<double>("ppi");
        QTest::addColumn<bool>("inked");
        QTest::addColumn<bool>("lightRidges");
        QTest::newRow("live scan") << 1000.0 << false << false;
        QTest::newRow("inked") << 1000.0 << true << false;
        QTest::newRow("1200 ppi") << 1200.0 << false << false;
        QTest::newRow("light on dark") << 1000.0 << false << true;
    }

    void generatedPoresAreFoundAndToldApart() {
        QFETCH(double, ppi);
        QFETCH(bool, inked);
        QFETCH(bool, lightRidges);
        GeneratedPrint print = GeneratedFinger(11).impression(
            {.look = inked ? ImpressionLook::Inked : ImpressionLook::LiveScan, .ppi = ppi, .damage = 0.2F});
        ExtractionStages stages;
        const PrintFeatures features = extractFeatures(print.image, ppi, {.stages = &stages});
        if (lightRidges)
            for (std::uint8_t& grey : print.image.cells())
                grey = 255 - grey;
        const RidgeDetail detail = describeRidges(print.image, ppi, features, stages.enhanced);
        QVERIFY(detail.poresResolvable);

        double found = 0;
        double rightKind = 0;
        for (const Pore& truth : print.pores) {
            const auto match = std::ranges::find_if(detail.pores, [&](const Pore& pore) {
                return length(pore.position - truth.position) < 2.5F;
            });
            if (match != detail.pores.end()) {
                ++found;
                rightKind += match->open == truth.open ? 1 : 0;
            }
        }
        const double precision = found / detail.pores.size();
        const double recall = found / print.pores.size();
        qInfo("precision %.3f, recall %.3f, right kind %.3f", precision, recall, rightKind / found);
        QVERIFY(precision > 0.85);
        QVERIFY(recall > 0.75);
        QVERIFY(rightKind / found > 0.85);
    }
};

WHORL_TEST(PoresTest)

} // namespace whorl

#include "pores_test.moc"
