#include "engine/matching/probe.h"
#include "tests/engine/matching/generated_templates.h"
#include "tests/support/error_of.h"
#include "tests/support/test_registry.h"

#include <random>

namespace whorl {

class PrintTemplateTest : public QObject {
    Q_OBJECT
private slots:
    void keepsEveryFeature() {
        const PrintFeatures features = test::generatedFeatures(1, 0);
        QVERIFY(!features.minutiae.empty());
        QVERIFY(templateFeatures(makeTemplate(features).detail) == features);
    }

    void aPrintWithoutMinutiaeScoresZero() {
        const PrintTemplate empty = makeTemplate({}), print = test::generatedTemplate(1, 0);
        QCOMPARE(Probe(empty).compare(print).score, 0);
        QCOMPARE(Probe(print).compare(empty).score, 0);
        QCOMPARE(Probe(empty).screen(print.screening), 0);
        QCOMPARE(Probe(print).screen(empty.screening), 0);
    }

    void refusesEveryTruncation() {
        const PrintTemplate whole = test::generatedTemplate(1, 0);
        const Probe probe(whole);
        for (std::size_t size = 0; size < whole.detail.size(); size += 1 + size / 20)
            QVERIFY(!test::errorOf([&] { templateFeatures(ByteView(whole.detail).first(size)); }).isEmpty());
        for (std::size_t size = 0; size < whole.screening.size(); size += 1 + size / 20)
            QVERIFY(!test::errorOf([&] { probe.screen(ByteView(whole.screening).first(size)); }).isEmpty());
    }

    void damageGivesAnErrorOrAFiniteScore() {
        const PrintTemplate whole = test::generatedTemplate(1, 0);
        const Probe probe(whole);
        std::mt19937 random(1);
        int refused = 0;
        for (int trial = 0; trial < 400; ++trial) {
            PrintTemplate damaged = whole;
            for (int hit = 0; hit < 4; ++hit) {
                Bytes& bytes = random() % 2 == 0 ? damaged.screening : damaged.detail;
                bytes[random() % std::min<std::size_t>(bytes.size(), 800)] =
                    static_cast<std::uint8_t>(random());
            }
            double scores = 0;
            refused += test::errorOf([&] {
                           scores = probe.compare(damaged).score + Probe(damaged).compare(whole).score;
                       }).isEmpty()
                           ? 0
                           : 1;
            QVERIFY(std::isfinite(scores));
        }
        QVERIFY(refused > 0 && refused < 400);
    }
};

WHORL_TEST(PrintTemplateTest)

} // namespace whorl

#include "print_template_test.moc"
