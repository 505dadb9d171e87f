#include "tests/engine/formats/image/example_images.h"
#include "tests/engine/formats/image/example_tiff.h"
#include "tests/support/error_of.h"
#include "tests/support/test_registry.h"

namespace whorl {

class TiffFormsTest : public QObject {
    Q_OBJECT

    using Tags = test::TiffTags;

    static Bytes pixelsOf(QSize size, const Tags& tags, const std::vector<Bytes>& blocks) {
        TiffFile tiff;
        test::addTiffPage(tiff, size, tags, blocks);
        const Raster raster = decodeRaster(tiff.finish()).raster;
        const Raster narrow = toEightBits(raster);
        return {narrow.bytes.cells().begin(), narrow.bytes.cells().end()};
    }

private slots:
    void packedAndInvertedSamples() {
        const Tags fax{{TIFFTAG_BITSPERSAMPLE, 1},
                       {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISWHITE},
                       {TIFFTAG_COMPRESSION, COMPRESSION_CCITTFAX4}};
        QCOMPARE(pixelsOf({3, 1}, fax, {{0xA0}}), (Bytes{0, 255, 0}));
        QCOMPARE(pixelsOf({3, 1}, {{TIFFTAG_BITSPERSAMPLE, 4}}, {{0x0F, 0x30}}), (Bytes{0, 255, 51}));
        QCOMPARE(pixelsOf({2, 1}, {{TIFFTAG_BITSPERSAMPLE, 12}}, {{0xFF, 0xF3, 0x33}}), (Bytes{255, 51}));
        const Tags twelveInSixteen{{TIFFTAG_BITSPERSAMPLE, 16},
                                   {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISWHITE}};
        QCOMPARE(pixelsOf({2, 1}, twelveInSixteen, {{0xFF, 0x0F, 0x33, 0x03}}), (Bytes{0, 204}));
    }

    void colourInPlanesInksAndLuma() {
        const Tags planes{{TIFFTAG_SAMPLESPERPIXEL, 3},
                          {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_RGB},
                          {TIFFTAG_PLANARCONFIG, PLANARCONFIG_SEPARATE}};
        QCOMPARE(pixelsOf({2, 1}, planes, {{1, 2}, {3, 4}, {5, 6}}), (Bytes{1, 3, 5, 2, 4, 6}));
        const Tags inks{{TIFFTAG_SAMPLESPERPIXEL, 4}, {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_SEPARATED}};
        QCOMPARE(pixelsOf({2, 1}, inks, {{255, 0, 0, 0, 0, 0, 0, 155}}), (Bytes{0, 255, 255, 100, 100, 100}));
        const Tags subsampled{{TIFFTAG_SAMPLESPERPIXEL, 3}, {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_YCBCR}};
        QCOMPARE(pixelsOf({2, 2}, subsampled, {{1, 2, 3, 4, 128, 128}}),
                 (Bytes{1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4}));
    }

    void tilesAreCutAtTheEdge() {
        Bytes expected(16, 10);
        expected.push_back(20);
        QCOMPARE(pixelsOf({17, 1}, {{TIFFTAG_TILEWIDTH, 16}, {TIFFTAG_TILELENGTH, 16}},
                          {Bytes(256, 10), Bytes(256, 20)}),
                 expected);
    }

    void transparencyShowsWhite() {
        TiffFile tiff;
        const std::uint16_t alpha = EXTRASAMPLE_UNASSALPHA;
        TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, 2);
        TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, 1, &alpha);
        test::addTiffPage(tiff, {3, 1}, {}, {{7, 255, 0, 0, 0, 51}});
        QVERIFY(std::ranges::equal(decodeImage(tiff.finish()).grey.cells(), Bytes{7, 255, 204}));
    }

    void pagesHaveTheirOwnTagsAndThumbnailsAreNoPages() {
        TiffFile tiff;
        test::addTiffPage(tiff, {2, 1}, {}, {{1, 1}});
        test::addTiffPage(tiff, {1, 1}, {{TIFFTAG_SUBFILETYPE, FILETYPE_REDUCEDIMAGE}}, {{2}});
        TIFFSetField(tiff, TIFFTAG_XRESOLUTION, 197.0);
        TIFFSetField(tiff, TIFFTAG_YRESOLUTION, 394.0);
        test::addTiffPage(tiff, {3, 2},
                          {{TIFFTAG_RESOLUTIONUNIT, RESUNIT_CENTIMETER}, {TIFFTAG_ORIENTATION, 6}},
                          {Bytes(6, 3)});
        const Bytes file = tiff.finish();
        QCOMPARE(readImageInfo(file).pageCount, 2);
        QCOMPARE(readImageInfo(file).ppi, std::nullopt);
        QCOMPARE(readImageInfo(file, {.page = 1}).ppi, 500);
        QCOMPARE(decodeImage(file, {.page = 1}).grey, GreyImage(1, 3, 3));
        QVERIFY(test::errorOf([&] { decodeImage(file, {.page = 2}); }).contains("no page 3"));
        QVERIFY(
            test::errorOf([&] { decodeImage(ByteView(file).first(file.size() / 2)); }).contains("cut short"));
    }

    void anUnknownCamerasPreviewIsNotTakenForItsPicture() {
        TiffFile tiff;
        const toff_t subdirectory = 0;
        TIFFSetField(tiff, TIFFTAG_SUBIFD, 1, &subdirectory);
        test::addTiffPage(tiff, {1, 1}, {{TIFFTAG_SUBFILETYPE, FILETYPE_REDUCEDIMAGE}}, {{1}});
        test::addTiffPage(tiff, {2, 2}, {{TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_CFA}}, {Bytes(4)});
        QVERIFY(test::errorOf([&] { decodeImage(tiff.finish()); }).contains("RAW"));
    }

    void aDngIsDevelopedInColourAtSixteenBits() {
        // Dark on the left, and red on the right.
        Raster sensor = blankRaster(64, 48, 1, 16);
        for (int y = 0; y < 48; ++y)
            for (int x = 0; x < 64; ++x)
                reinterpret_cast<std::uint16_t*>(sensor.bytes.row(y))[x] =
                    x >= 32 && x % 2 + y % 2 == 0 ? 40'000 : 2000;
        TiffFile tiff;
        TIFFSetField(tiff, TIFFTAG_DNGVERSION, Bytes{1, 4, 0, 0}.data());
        TIFFSetField(tiff, TIFFTAG_UNIQUECAMERAMODEL, "Generated camera");
        TIFFSetField(tiff, TIFFTAG_CFAREPEATPATTERNDIM, std::array<std::uint16_t, 2>{2, 2}.data());
        TIFFSetField(tiff, TIFFTAG_CFAPATTERN, 4, Bytes{0, 1, 1, 2}.data());
        TIFFSetField(tiff, TIFFTAG_ASSHOTNEUTRAL, 3, std::array{1.0F, 1.0F, 1.0F}.data());
        TIFFSetField(tiff, TIFFTAG_XRESOLUTION, 300.0);
        test::addTiffPage(
            tiff, {64, 48},
            {{TIFFTAG_BITSPERSAMPLE, 16}, {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_CFA}, {TIFFTAG_ORIENTATION, 6}},
            {{sensor.bytes.cells().begin(), sensor.bytes.cells().end()}});
        const DecodedRaster decoded = decodeRaster(tiff.finish());
        QCOMPARE(decoded.info.format, ImageFormat::CameraRaw);
        QCOMPARE(decoded.info.ppi, std::nullopt);
        QCOMPARE(decoded.raster.pixelBytes(), 6);
        QCOMPARE(QSize(decoded.raster.width(), decoded.raster.height()), QSize(48, 64));
        const Raster shown = toEightBits(decoded.raster);
        QVERIFY(shown.bytes(3 * 24, 10) < 100 && shown.bytes(3 * 24, 50) > 200 &&
                shown.bytes(3 * 24 + 2, 50) < 100);
    }
};

WHORL_TEST(TiffFormsTest)

} // namespace whorl

#include "tiff_forms_test.moc"
