#include "engine/formats/image/image_file.h"
#include "engine/formats/io/file.h"
#include "tests/engine/formats/image/example_images.h"
#include "tests/support/error_of.h"
#include "tests/support/test_registry.h"

namespace whorl {

class ImageFileTest : public QObject {
    Q_OBJECT

    using enum ImageFormat;

    static std::vector<Bytes> oneOfEachFormat() {
        const GreyImage image = test::exampleImage(1, 24, 20);
        std::vector<Bytes> files = test::unusualBmpFiles();
        files.push_back(test::losslessJpeg({1, 8, image}, 4, 3));
        for (const ImageFormat format : {Png, Tiff, Jpeg, Bmp, Pgm, Jpeg2000, Jpeg2000Codestream, Wsq})
            files.push_back(encodeImage(image, format, 500));
        return files;
    }

    /// A JPEG with an EXIF block of these tags, each of one short number.
    static Bytes jpegWithExif(const GreyImage& image, std::initializer_list<std::pair<int, int>> tags) {
        const Bytes plain = encodeImage(image, Jpeg, 500);
        ByteWriter out;
        out.u32(0xFFD8FFE1);
        out.u16(22 + 12 * tags.size());
        out.text({"Exif\0\0MM\0*\0\0\0\x08", 14});
        out.u16(tags.size());
        for (const auto& [tag, value] : tags)
            for (const int word : {tag, 3, 0, 1, value, 0})
                out.u16(word);
        out.u32(0);
        out.append(ByteView(plain).subspan(2));
        return out.finish();
    }

private slots:
    void aJpeg2000PageIsWholeAcrossItsBands() {
        GreyImage page(4000, 3600, 200);
        for (int y = 0; y < page.height(); ++y)
            for (int x = 0; x < 40; ++x)
                page(x, y) = x * y % 251;
        QVERIFY(decodeImage(encodeImage(page, Jpeg2000, 1000)).grey == page);
    }

    void losslessFormatsKeepEveryPixelAndTheResolution() {
        std::mt19937 random(1);
        for (int round = 0; round < 40; ++round) {
            const Raster raster = test::noiseRaster(round, 1 + random() % 70, 1 + random() % 70,
                                                    round % 2 ? 3 : 1, round % 4 < 2 ? 8 : 16);
            const std::optional<double> ppi =
                round % 3 ? std::optional(250.0 + random() % 2000) : std::nullopt;
            for (const ImageFormat format : {Png, Tiff, Jpeg2000, Jpeg2000Codestream, Bmp, Pgm}) {
                if ((format == Bmp && raster.bits == 16) || (format == Pgm && raster.channels == 3))
                    continue;
                const Bytes file = encodeImage(raster, format, ppi);
                const DecodedRaster decoded = decodeRaster(file);
                QVERIFY2(decoded.raster == raster, qPrintable(imageFormatName(format)));
                QCOMPARE(decoded.info.format, format);
                QCOMPARE(decoded.info.ppi,
                         format == Pgm || format == Jpeg2000Codestream ? std::nullopt : ppi);
                QVERIFY(!decoded.info.lossy);
                QCOMPARE(decodeImage(file).grey, toGrey(raster));
                QCOMPARE(readImageInfo(file).width, raster.width());
            }
        }
    }

    void losslessJpegIsExactWithEveryPredictor() {
        for (int round = 0; round < 56; ++round) {
            const Raster raster = test::noiseRaster(round, 1 + round % 13, 1 + round % 23, round & 1 ? 3 : 1,
                                                    round & 2 ? 16 : 8);
            const DecodedRaster decoded = decodeRaster(test::losslessJpeg(raster, 1 + round % 7, round % 3));
            QCOMPARE(decoded.raster, raster);
            QCOMPARE(decoded.info.ppi, 500);
            QCOMPARE(decoded.info.format, LosslessJpeg);
        }
    }

    void unusualBmpAndPgmFormsGiveTheSamePicture() {
        GreyImage expected(4, 2, 255);
        expected(0, 0) = expected(2, 0) = 0;
        for (const auto& files : {test::unusualBmpFiles(), test::unusualPgmFiles()})
            for (const Bytes& file : files)
                QCOMPARE(decodeImage(file).grey, expected);
    }

    void twelveBitsStoredInSixteenAreStretched() {
        const GreyImage image = test::exampleImage(2, 30, 30);
        Raster raster = blankRaster(30, 30, 1, 16);
        std::ranges::transform(image.cells(), reinterpret_cast<std::uint16_t*>(raster.bytes.row(0)),
                               [](int level) { return level * 4095 / 255; });
        for (const ImageFormat format : {Png, Tiff, Pgm, Jpeg2000})
            QCOMPARE(decodeImage(encodeImage(raster, format, 500)).grey, image);
    }

    void eachExifOrientationIsUndone() {
        GreyImage stored(16, 8, 255);
        stored(0, 0) = 0;
        const std::array<QPoint, 8> corners{
            {{0, 0}, {15, 0}, {15, 7}, {0, 7}, {0, 0}, {7, 0}, {7, 15}, {0, 15}}};
        for (int code = 1; code <= 8; ++code) {
            const Bytes file = jpegWithExif(stored, {{0x112, code}});
            const GreyImage upright = decodeImage(file).grey;
            QCOMPARE(readImageInfo(file).width, code < 5 ? 16 : 8);
            QVERIFY(upright(corners[code - 1].x(), corners[code - 1].y()) < 64);
        }
    }

    void aScreensOrACamerasTagIsNoTag() {
        const GreyImage image = test::exampleImage(3, 16, 16);
        QCOMPARE(readImageInfo(encodeImage(image, Png, 249)).ppi, std::nullopt);
        QCOMPARE(readImageInfo(encodeImage(image, Png, 250)).ppi, 250);
        QCOMPARE(readImageInfo(encodeImage(image, Jpeg, std::nullopt)).ppi, std::nullopt);
        QCOMPARE(readImageInfo(jpegWithExif(image, {{0x112, 1}})).ppi, 500);
        QCOMPARE(readImageInfo(jpegWithExif(image, {{0x829A, 1}})).ppi, std::nullopt);
    }

    void unequalAxesMeetNear500Ppi() {
        const Bytes file = encodeImage(test::exampleImage(4, 60, 60), Png, std::nullopt);
        const auto check = [&](Resolution tag, double ppi, QSize size) {
            const DecodedImage decoded = decodeImage(file, {.resolution = tag});
            QCOMPARE(decoded.info.ppi, ppi);
            QCOMPARE(QSize(decoded.grey.width(), decoded.grey.height()), size);
        };
        check({500, 1000}, 500, {60, 30});
        check({1200, 600}, 600, {30, 60});
        check({300, 600}, 500, {100, 50});
    }

    void rawPixelsNeedTheirExactSize() {
        const GreyImage image = test::exampleImage(5, 12, 10);
        const Bytes file = encodeImage(image, RawGrey, std::nullopt);
        QCOMPARE(decodeImage(file, {.rawSize = QSize(12, 10)}).grey, image);
        QVERIFY(test::errorOf([&] { decodeImage(file, {.rawSize = QSize(12, 9)}); }).contains("108 bytes"));
        QVERIFY(test::errorOf([&] { decodeImage(file); }).contains("need their size"));
    }

    void noTruncationGivesOtherPixels() {
        for (const Bytes& file : oneOfEachFormat()) {
            const DecodedImage whole = decodeImage(file);
            for (std::size_t size = 0; size < file.size(); ++size) {
                DecodedImage cut;
                if (!test::errorOf([&] { cut = decodeImage(ByteView(file).first(size)); }).isEmpty())
                    continue;
                // Only an end marker may go unmissed.
                const QString place = QString("%1 at %2").arg(imageFormatName(whole.info.format)).arg(size);
                QVERIFY2(size + 4 >= file.size() && cut.grey == whole.grey && cut.info.ppi == whole.info.ppi,
                         qPrintable(place));
            }
        }
    }

    void corruptionGivesAnErrorOrAnImageOfTheStatedSize() {
        std::mt19937 random(6);
        int refused = 0;
        for (const Bytes& file : oneOfEachFormat()) {
            for (int round = 0; round < 100; ++round) {
                Bytes damaged = file;
                damaged[random() % file.size()] ^= 1 << random() % 8;
                DecodedImage decoded;
                refused += !test::errorOf([&] { decoded = decodeImage(damaged); }).isEmpty();
                QCOMPARE(decoded.grey.width(), decoded.info.width);
                QCOMPARE(decoded.grey.height(), decoded.info.height);
            }
        }
        QVERIFY(refused > 300);
    }

    void anImagePastTheLimitIsRefusedByItsHeader() {
        for (const Bytes& file :
             {test::bmpFile(20'000, 15'001, 24, 0, {}, {}), test::bmpFile(70'000, 1, 24, 0, {}, {})})
            QVERIFY(test::errorOf([&] { decodeImage(file); }).contains("the limit is 300 megapixels"));
        QVERIFY(
            test::errorOf([] { decodeImage(asBytes("P5 99999 99999 255 ")); }).contains("300 megapixels"));
    }
};

WHORL_TEST(ImageFileTest)

} // namespace whorl

#include "image_file_test.moc"
