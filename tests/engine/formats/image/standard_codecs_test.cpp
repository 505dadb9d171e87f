#include "engine/formats/image/standard_codecs.h"
#include "tests/engine/formats/image/example_images.h"
#include "tests/support/test_registry.h"

namespace whorl {

class StandardCodecsTest : public QObject {
    Q_OBJECT
private slots:
    void filesComeJustUnderTheirLimit() {
        const GreyImage image = test::exampleImage(1, 301, 263);
        for (const Codec* codec : {&wsqCodec(), &jpegCodec(), &jpeg2000Codec()}) {
            double lastPsnr = 99;
            for (const std::size_t limit : {16'000, 8000, 4000}) {
                const Bytes file = codec->compressToSize(image, 500, limit, Job());
                QVERIFY2(file.size() <= limit && file.size() > 0.9 * limit,
                         qPrintable(QString::number(file.size())));
                const DecodedImage decoded = decodeImage(file);
                QCOMPARE(imageFormatName(decoded.info.format).toStdString(), codec->name());
                QCOMPARE(decoded.info.ppi, 500);
                QVERIFY(decoded.info.lossy);
                const double quality = test::psnr(decoded.grey, image);
                QVERIFY(quality > 18 && quality < std::exchange(lastPsnr, quality));
            }
        }
    }

    void anImpossibleLimitGivesTheSmallestFile() {
        for (const Codec* codec : {&wsqCodec(), &jpegCodec(), &jpeg2000Codec()}) {
            const Bytes file = codec->compressToSize(test::exampleImage(2, 64, 64), {}, 40, Job());
            QVERIFY(file.size() > 40 && file.size() < 1000);
            QCOMPARE(decodeImage(file).info.ppi, std::nullopt);
        }
    }
};

WHORL_TEST(StandardCodecsTest)

} // namespace whorl

#include "standard_codecs_test.moc"
