#include "engine/compression/range_coder.h"
#include "engine/compression/rate_control.h"
#include "tests/support/error_of.h"
#include "tests/support/test_registry.h"

#include <cmath>
#include <random>

namespace whorl {

class RangeCoderTest : public QObject {
    Q_OBJECT
private slots:
    void symbolsComeBackInTheBitsThatTheirOddsPromise() {
        for (unsigned seed = 0; seed < 200; ++seed) {
            std::mt19937 random(seed);
            std::vector<std::uint32_t> weights(2 + random() % 300);
            for (std::uint32_t& weight : weights)
                weight = random() >> random() % 32;
            const Distribution odds(weights);
            std::vector<int> symbols(random() % 400);
            RangeEncoder encoder;
            double promised = 0;
            for (int& symbol : symbols) {
                // The last symbol, again and again, makes the longest carries.
                symbol = seed % 4 == 0 ? odds.symbols() - 1 : static_cast<int>(random() % weights.size());
                encoder.put(odds, symbol);
                encoder.putBits(symbol % 8, 3);
                promised += odds.bits(symbol) + 3;
            }
            QVERIFY(std::abs(encoder.bits() - promised) < 0.01);
            const Bytes bytes = std::move(encoder).finish();
            QVERIFY(8.0 * bytes.size() <= promised + 8.01);
            RangeDecoder decoder(bytes);
            for (const int symbol : symbols) {
                QCOMPARE(decoder.take(odds), symbol);
                QCOMPARE(decoder.takeBits(3), symbol % 8U);
            }
            QCOMPARE(test::errorOf([&] { decoder.finish(); }), QString());
        }
    }

    void bytesTooFewOrTooManyAreNoticed() {
        const Bytes three{1, 2, 3};
        RangeDecoder decoder(three);
        QVERIFY(!test::errorOf([&] { decoder.finish(); }).isEmpty());
        decoder.takeBits(20);
        QVERIFY(!test::errorOf([&] { decoder.takeBits(20); }).isEmpty());
    }

    void aGuidedSearchFindsTheSameSettingInFewerTries() {
        int tries = 0;
        const auto encode = [&](int setting) {
            ++tries;
            return Bytes(static_cast<std::size_t>(100 * std::pow(1.06, setting)));
        };
        for (std::size_t limit = 50; limit < 6000; limit += 97) {
            const Bytes plain = largestThatFits(encode, 0, 63, limit, Job());
            tries = 0;
            QCOMPARE(largestThatFits(encode, 0, 63, 1.07, limit, Job()).size(), plain.size());
            QVERIFY(tries <= 5);
        }
    }
};

WHORL_TEST(RangeCoderTest)

} // namespace whorl

#include "range_coder_test.moc"
