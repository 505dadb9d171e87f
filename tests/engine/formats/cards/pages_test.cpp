#include "engine/formats/image/image_file.h"
#include "engine/formats/image/pages.h"
#include "engine/formats/io/file.h"
#include "tests/engine/formats/image/example_tiff.h"
#include "tests/support/error_of.h"
#include "tests/support/says.h"
#include "tests/support/test_registry.h"

#include <QRandomGenerator>

namespace whorl {

class PagesTest : public QObject {
    Q_OBJECT

    static GreyImage noise(int seed, int width = 50, int height = 30) {
        QRandomGenerator random(seed);
        GreyImage image(width, height);
        std::ranges::generate(image.cells(), [&] { return random.bounded(256); });
        return image;
    }

    static QByteArray stream(const QByteArray& entries, const QByteArray& data) {
        return "<<" + entries + "/Length " + QByteArray::number(data.size()) + ">>\nstream\n" + data +
               "\nendstream";
    }

    static QByteArray imageObject(const GreyImage& image, const QByteArray& filter = {},
                                  const QByteArray& coded = {}) {
        return stream("/Subtype/Image/ColorSpace/DeviceGray/BitsPerComponent 8/Width " +
                          QByteArray::number(image.width()) + "/Height " +
                          QByteArray::number(image.height()) + filter,
                      filter.isEmpty() ? asText(image.cells()).toByteArray() : coded);
    }

    /// Every page has all the images, as /I0, /I1…, among its resources.
    static Bytes pdfOf(const QByteArrayList& images, const QByteArrayList& contents,
                       const QByteArray& pageEntries = {}, const QByteArray& trailer = {}) {
        QByteArrayList objects = QByteArrayList{"<</Type/Catalog/Pages 2 0 R>>", {}} + images;
        QByteArray names, kids;
        for (int image = 0; image < images.size(); ++image)
            names += "/I" + QByteArray::number(image) + ' ' + QByteArray::number(image + 3) + " 0 R";
        for (const QByteArray& content : contents) {
            objects << stream({}, content);
            objects << "<</Type/Page/Parent 2 0 R/Contents " + QByteArray::number(objects.size()) + " 0 R" +
                           pageEntries + ">>";
            kids += QByteArray::number(objects.size()) + " 0 R ";
        }
        objects[1] = "<</Type/Pages/MediaBox[0 0 612 792]/Resources<</XObject<<" + names + ">>>>/Kids[" +
                     kids + "]/Count " + QByteArray::number(contents.size()) + ">>";
        QByteArray file = "%PDF-1.4\n",
                   table = "xref\n0 " + QByteArray::number(objects.size() + 1) + "\n0000000000 65535 f \n";
        for (int index = 0; index < objects.size(); ++index) {
            table += QByteArray::number(file.size()).rightJustified(10, '0') + " 00000 n \n";
            file += QByteArray::number(index + 1) + " 0 obj\n" + objects[index] + "\nendobj\n";
        }
        file += table + "trailer<</Root 1 0 R/Size " + QByteArray::number(objects.size() + 1) + trailer +
                ">>\nstartxref\n" + QByteArray::number(file.size()) + "\n%%EOF\n";
        return {file.begin(), file.end()};
    }

    /// 50 × 30 pixels at 600 ppi.
    static QByteArray drawn(int image) {
        return "q 6 0 0 3.6 10 10 cm /I" + QByteArray::number(image) + " Do Q";
    }

private slots:
    void aPdfGivesItsScanAsStoredAtItsOwnResolution() {
        const GreyImage image = noise(1);
        const Bytes jpeg = encodeImage(image, ImageFormat::Jpeg, 72);
        const QByteArray deflated = qCompress(asText(image.cells()).toByteArray()).mid(4);
        const Bytes file = pdfOf(
            {imageObject(image, "/Filter/FlateDecode", deflated),
             imageObject(image, "/Filter[/ASCIIHexDecode/DCTDecode]", asText(jpeg).toByteArray().toHex())},
            {drawn(0), drawn(1)});
        const DecodedImage first = decodeImage(file), second = decodeImage(file, {.page = 1});
        QVERIFY(first.grey == image && !first.info.lossy);
        QVERIFY(second.grey == decodeImage(jpeg).grey && second.info.lossy);
        QCOMPARE(second.info.ppi, 600);
        QCOMPARE(countImagePages(file), 2);
    }

    void aPdfPageIsReadAsItIsShown() {
        const GreyImage image = noise(1), lower = noise(2);
        QCOMPARE(decodeImage(pdfOf({imageObject(image)}, {drawn(0)}, "/Rotate 90")).grey(29, 0), image(0, 0));
        QCOMPARE(decodeImage(pdfOf({imageObject(image)}, {drawn(0)}, "/Rotate -90")).grey(0, 49),
                 image(0, 0));
        QCOMPARE(decodeImage(pdfOf({imageObject(image)}, {"1 0 0 -1 0 99 cm " + drawn(0)})).grey(0, 29),
                 image(0, 0));
        const GreyImage joined = decodeImage(pdfOf({imageObject(image), imageObject(lower)},
                                                   {drawn(1) + " 1 0 0 1 0 3.6 cm " + drawn(0)}))
                                     .grey;
        QCOMPARE(joined.height(), 60);
        QVERIFY(joined(7, 29) == image(7, 29) && joined(7, 30) == lower(7, 0));
    }

    void aBlackAndWhitePdfIsReadWhicheverWayItsBitsAreMeant() {
        // Group 4, one row of 16 pixels: horizontal mode, a white run of 4, a black one of 12, and the end.
        const QByteArray coded = QByteArray::fromHex("361c004004");
        const auto firstPixel = [&](const QByteArray& image, const QByteArray& coding) {
            const QByteArray entries = "/Subtype/Image/Width 16/Height 1" + image +
                                       "/Filter/CCITTFaxDecode/DecodeParms<</K -1/Columns 16" + coding + ">>";
            const GreyImage grey =
                decodeImage(pdfOf({stream(entries, coded)}, {"16 0 0 1 0 0 cm /I0 Do"})).grey;
            return grey(3, 0) == grey(0, 0) && grey(4, 0) != grey(0, 0) ? grey(0, 0) : -1;
        };
        const QByteArray grey = "/ColorSpace/DeviceGray/BitsPerComponent 1";
        QCOMPARE(firstPixel(grey, {}), 255);
        QCOMPARE(firstPixel(grey, "/BlackIs1 true"), 0);
        QCOMPARE(firstPixel(grey + "/Decode[1 0]", "/BlackIs1 true"), 255);
        QCOMPARE(firstPixel("/ImageMask true", {}), 255);
    }

    void aPdfThatIsNoPlainScanIsRefusedWithItsCause() {
        const QByteArrayList images{imageObject(noise(1)), imageObject(noise(2), "/Filter/JBIG2Decode", "x")};
        const auto refusal = [](const Bytes& file) { return test::errorOf([&] { decodeImage(file); }); };
        const QByteArray key = '<' + QByteArray(64, 'a') + '>';
        WHORL_VERIFY_SAYS(refusal(pdfOf(images, {drawn(0)}, {},
                                        "/ID[<01><01>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O" + key +
                                            "/U" + key + ">>")),
                          "encrypted");
        WHORL_VERIFY_SAYS(refusal(pdfOf(images, {"0 0 m 9 9 l S"})), "no scanned image");
        WHORL_VERIFY_SAYS(refusal(pdfOf(images, {drawn(1)})), "black and white");
        WHORL_VERIFY_SAYS(refusal(pdfOf(images, {drawn(0) + ' ' + drawn(0)})), "several images");
        Bytes cut = pdfOf(images, {drawn(0)});
        cut.resize(cut.size() - 30);
        WHORL_VERIFY_SAYS(refusal(cut), "cut short");
    }

    void aDamagedPdfIsReadOrRefused() {
        const Bytes whole = pdfOf({imageObject(noise(1, 5, 3))}, {drawn(0), drawn(0)}, "/Rotate 90");
        QRandomGenerator random(1);
        int refused = 0;
        for (int round = 0; round < 400; ++round) {
            Bytes file = whole;
            file[random.bounded(static_cast<int>(file.size()))] = "0159-/<[ x"[random.bounded(10)];
            refused += !test::errorOf([&] { decodeImage(copyImagePage(file, 1)); }).isEmpty();
        }
        QVERIFY(refused > 0 && refused < 400);
    }

    void aCopiedPageHasItsOwnBytesAndNoOthers() {
        const std::array images{noise(1), noise(2), noise(3)};
        TiffFile tiff(std::endian::big);
        for (const GreyImage& image : images)
            test::addTiffPage(tiff, {25, 30}, {{TIFFTAG_BITSPERSAMPLE, 16}},
                              {{image.cells().begin(), image.cells().end()}});
        const Bytes pdf = pdfOf({imageObject(images[0]), imageObject(images[1]), imageObject(images[2])},
                                {drawn(0), drawn(1), drawn(2)});
        for (const Bytes& file : {tiff.finish(), pdf}) {
            const Bytes page = copyImagePage(file, 1);
            QCOMPARE(countImagePages(page), 1);
            QVERIFY(decodeRaster(page).raster == decodeRaster(file, {.page = 1}).raster);
            QVERIFY(page.size() < 2 * images[1].cells().size());
            QVERIFY(page == copyImagePage(file, 1));
        }
        QVERIFY(asText(copyImagePage(pdf, 1)).contains(asText(images[1].cells())));
    }

    void aCopiedTiffPageKeepsItsCompression() {
        const GreyImage image = noise(1, 96, 32);
        for (const test::TiffTags& tags :
             {test::TiffTags{{TIFFTAG_COMPRESSION, COMPRESSION_LZW}, {TIFFTAG_PREDICTOR, 2}},
              {{TIFFTAG_COMPRESSION, COMPRESSION_ADOBE_DEFLATE},
               {TIFFTAG_TILEWIDTH, 32},
               {TIFFTAG_TILELENGTH, 32}},
              {{TIFFTAG_COMPRESSION, COMPRESSION_JPEG},
               {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_YCBCR},
               {TIFFTAG_JPEGCOLORMODE, JPEGCOLORMODE_RGB}}}) {
            test::TiffTags colour{{TIFFTAG_SAMPLESPERPIXEL, 3}, {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_RGB}};
            colour.insert(colour.end(), tags.begin(), tags.end());
            TiffFile tiff;
            for (int page = 0; page < 2; ++page)
                test::addTiffPage(tiff, {32, 32}, colour, {{image.cells().begin(), image.cells().end()}});
            const Bytes file = tiff.finish();
            QVERIFY(decodeRaster(copyImagePage(file, 1)).raster == decodeRaster(file, {.page = 1}).raster);
        }
    }
};

WHORL_TEST(PagesTest)

} // namespace whorl

#include "pages_test.moc"
