#include "engine/formats/image/codec_list.h"
#include "tests/engine/formats/image/example_images.h"
#include "tests/support/instruction_sets.h"
#include "tests/support/test_registry.h"

namespace whorl {

class SearchKernelTest : public QObject {
    Q_OBJECT
private slots:
    // The encoder's costs are sums of floats, so its choices may differ a little.
    void everyInstructionSetEncodesAsWell_data() { test::addInstructionSetRows(); }
    void everyInstructionSetEncodesAsWell() {
        const GreyImage image = test::exampleImage(5, 131, 97);
        const auto quality = [&] {
            const Bytes file = codecNamed("sparse")->compressToSize(image, 500, 1200, Job());
            return test::psnr(decodeImage(file).grey, image);
        };
        static const double usual = quality();
        WHORL_USE_ROWS_INSTRUCTION_SET();
        QCOMPARE_LT(std::abs(quality() - usual), 0.15);
    }
};

WHORL_TEST(SearchKernelTest)

} // namespace whorl

#include "search_kernel_test.moc"
