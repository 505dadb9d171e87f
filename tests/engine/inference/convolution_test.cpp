#include "engine/core/packed.h"
#include "engine/inference/convolution.h"
#include "tests/support/error_of.h"
#include "tests/support/instruction_sets.h"
#include "tests/support/test_registry.h"

#include <random>

namespace whorl {
namespace {

struct PlainLayer {
    int side, inputs, outputs;
    std::vector<float> values; // weights, then biases

    Bytes file() const {
        Bytes bytes;
        for (const int size : {side, inputs, outputs})
            pack(bytes, size);
        packAll<float>(bytes, values);
        return bytes;
    }

    float sumAt(const Tensor& input, int left, int top, int output) const {
        float sum = values[side * side * inputs * outputs + output];
        for (int tap = 0; tap < side * side * inputs; ++tap) {
            const int x = left + tap / inputs % side - (side - 1) / 2,
                      y = top + tap / inputs / side - (side - 1) / 2;
            if (x >= 0 && y >= 0 && x < input.width && y < input.height)
                sum += input.at(x, y)[tap % inputs] * values[tap * outputs + output];
        }
        return sum;
    }
};

} // namespace

class ConvolutionTest : public QObject {
    Q_OBJECT
private slots:
    void agreesWithThePlainSum_data() { test::addInstructionSetRows(); }
    void agreesWithThePlainSum() {
        WHORL_USE_ROWS_INSTRUCTION_SET();
        std::mt19937 random(1);
        const auto draw = [&] { return static_cast<float>(random() % 17) - 8; }; // whole numbers add exactly
        for (const auto& [side, stride] : {std::pair{1, 1}, {2, 2}, {3, 1}, {3, 2}, {8, 2}}) {
            PlainLayer plain{side, 3, 20, std::vector<float>((side * side * 3 + 1) * 20)};
            Tensor input(10, 14, 3);
            std::ranges::generate(plain.values, draw);
            std::ranges::generate(input.values, draw);
            const Layer layer = readModel(plain.file()).front();
            const Tensor linear = convolve(input, layer, stride, Activation::None);
            const Tensor rectified = convolve(input, layer, stride, Activation::Relu);
            const Tensor folded = convolve(input, layer, stride, Activation::Abs);
            QCOMPARE(linear.width, 10 / stride);
            for (int y = 0; y < 14 / stride; ++y)
                for (int x = 0; x < 10 / stride; ++x)
                    for (int c = 0; c < plain.outputs; ++c) {
                        const float sum = plain.sumAt(input, x * stride, y * stride, c);
                        QCOMPARE(linear.at(x, y)[c], sum);
                        QCOMPARE(rectified.at(x, y)[c], std::max(sum, 0.0F));
                        QCOMPARE(folded.at(x, y)[c], std::abs(sum));
                    }
        }
    }

    void refusesAModelCutShort() {
        const Bytes file = PlainLayer{1, 2, 2, {1, 2, 3, 4, 5}}.file();
        QVERIFY(test::errorOf([&] { readModel(file); }).contains("ends too early"));
    }
};

WHORL_TEST(ConvolutionTest)

} // namespace whorl

#include "convolution_test.moc"
