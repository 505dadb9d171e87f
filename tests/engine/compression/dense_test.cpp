#include "engine/compression/dense.h"
#include "tests/support/error_of.h"
#include "tests/support/instruction_sets.h"
#include "tests/support/says.h"
#include "tests/support/test_registry.h"

#include <random>

namespace whorl {

class DenseTest : public QObject {
    Q_OBJECT
private slots:
    void productsAreExact_data() { test::addInstructionSetRows(); }

    void productsAreExact() {
        WHORL_USE_ROWS_INSTRUCTION_SET();
        for (unsigned seed = 0; seed < 60; ++seed) {
            std::mt19937 random(seed);
            const int inputs = 2 + 2 * static_cast<int>(random() % 20), outputs = 32, rows = 1 + seed % 9,
                      shift = seed % 25;
            const auto then = static_cast<Dense::Then>(seed % 3);
            std::vector<std::int16_t> weights(inputs * outputs), biases(outputs), in(rows * inputs),
                out(rows * outputs);
            for (auto* values : {&weights, &biases, &in})
                std::ranges::generate(*values, [&] { return static_cast<std::int16_t>(random()); });
            for (std::int16_t& weight : weights)
                weight = static_cast<std::int16_t>(weight * 19 / (10 * inputs));
            // The largest sum that there can be.
            std::fill_n(weights.begin(), inputs, -Dense::maxWeightSum / inputs);
            std::fill_n(in.begin(), inputs, INT16_MIN);

            Dense(inputs, shift, weights, biases)
                .apply({in.data(), inputs}, {out.data(), outputs}, rows, then);
            for (int i = 0; i < rows * outputs; ++i) {
                std::int64_t sum = 1 << shift >> 1;
                for (int input = 0; input < inputs; ++input)
                    sum += weights[i % outputs * inputs + input] * in[i / outputs * inputs + input];
                sum = (sum >> shift) + biases[i % outputs];
                const std::array expected{sum, std::max<std::int64_t>(sum, 0), std::abs(sum)};
                QCOMPARE(out[i], saturated(expected[seed % 3]));
            }
        }
    }

    void weightsThatCouldOverflowAreRefused() {
        WHORL_VERIFY_SAYS(test::errorOf([] { return Dense(4, 0, std::vector<std::int16_t>(64, 20'000)); }),
                          "overflow");
    }
};

WHORL_TEST(DenseTest)

} // namespace whorl

#include "dense_test.moc"
