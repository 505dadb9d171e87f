#include "engine/formats/ansi_nist/outgoing.h"

#include "engine/formats/ansi_nist/contents.h"
#include "engine/formats/image/codecs/codecs.h"
#include "tests/engine/formats/ansi_nist/example_transactions.h"
#include "tests/engine/formats/image/example_images.h"
#include "tests/support/test_registry.h"

namespace whorl::ansi_nist {

class OutgoingTest : public QObject {
    Q_OBJECT
    static OutgoingSample sampleAt(double ppi, Position position, bool mark) {
        OutgoingSample sample;
        sample.ppi = ppi;
        sample.position = position;
        sample.mark = mark;
        return sample;
    }

private slots:
    void imagesTakeTheRightRecord_data() {
        QTest::addColumn<ImageFormat>("format");
        QTest::addColumn<int>("ppi");
        QTest::addColumn<Position>("position");
        QTest::addColumn<QString>("wish");
        QTest::addColumn<QString>("expected");
        using enum ImageFormat;
        const Position finger = Position::LeftIndex;
        QTest::newRow("bare") << Png << 500 << finger << "" << "4 0";
        QTest::newRow("WSQ") << Wsq << 500 << finger << "" << "4 1 unchanged";
        QTest::newRow("WSQ, Type 14") << Wsq << 500 << finger << "no Type 4" << "14 WSQ20 unchanged";
        QTest::newRow("JPEG 2000") << Jpeg2000 << 500 << finger << "compress" << "14 JP2L unchanged";
        QTest::newRow("1000 ppi") << Tiff << 1000 << finger << "" << "14 PNG";
        QTest::newRow("not scaled up") << Bmp << 300 << finger << "" << "14 PNG";
        QTest::newRow("thumbs") << Bmp << 500 << Position::PlainThumbs << "" << "14 PNG";
        QTest::newRow("palm") << Bmp << 500 << Position::UnknownPalm << "" << "15 PNG";
        QTest::newRow("iris") << Jpeg << 0 << Position::LeftIris << "compress" << "17 PNG";
        QTest::newRow("mark") << Bmp << 500 << finger << "mark, compress" << "13 PNG";
        QTest::newRow("lossy mark") << Wsq << 500 << finger << "mark" << "13 PNG";
        QTest::newRow("compressed") << Png << 500 << finger << "compress" << "4 1 lossy";
        QTest::newRow("compressed at 1000") << Png << 1000 << finger << "compress" << "14 JP2 lossy";
        QTest::newRow("not compressed twice") << Jpeg << 500 << finger << "compress" << "4 0";
    }

    void imagesTakeTheRightRecord() {
        QFETCH(ImageFormat, format);
        QFETCH(int, ppi);
        QFETCH(Position, position);
        QFETCH(QString, wish);
        const Bytes file = encodeImage(test::exampleStripes(128, 96), format, {});
        const Record record = imageRecord(sampleAt(ppi, position, wish.contains("mark")), {file, {}},
                                          {wish.contains("compress"), !wish.contains("no Type 4")});
        const Transaction back = readTransaction(writeTransaction(test::exampleTransaction({record})));
        const DecodedImage image = recordImage(back, 2);
        const char* kept = record.data == file                    ? " unchanged"
                           : image.grey == decodeImage(file).grey ? ""
                                                                  : " lossy";
        QTEST(QString("%1 %2%3").arg(record.type).arg(record.item(record.type == 4 ? 8 : 11), kept),
              "expected");
        QCOMPARE(image.grey.width(), 128);
        QCOMPARE(image.info.ppi.value_or(0), ppi);
        QCOMPARE(samplesOf(back).at(0).position, position);
    }

    void unequalPixelsAreSentAsTheyAre() {
        const GreyImage stored = test::exampleStripes(90, 180);
        const EmbeddedImage file{encodeImage(stored, ImageFormat::Png, {}),
                                 {.resolution = Resolution{300, 600}}};
        const OutgoingSample sample = sampleAt(500, Position::RightRing, false);
        const Record image = imageRecord(sample, file, {});
        QCOMPARE(image.type, 14);
        QCOMPARE(decodeImage(*image.data).grey, stored);
        const PrintFeatures features = test::exampleFeatures(1, 20);
        const Record minutiae = minutiaeRecord(sample, features, &image);
        QCOMPARE((QStringList{image.item(9), image.item(10), minutiae.item(131), minutiae.item(132)}),
                 (QStringList{"300", "600", "300", "600"}));
        QVERIFY(test::sameMinutiae(features, recordMinutiae(test::exampleTransaction({minutiae}), 2).features,
                                   1, 1.01F));
    }

    void aCutDownJpeg2000IsNeverCalledLossless() {
        const Raster raster = test::noiseRaster(1, 128, 96, 1, 8);
        const OutgoingSample mark = sampleAt(500, Position::Unknown, true);
        const Bytes whole = encodeImage(raster, ImageFormat::Jpeg2000, {});
        const Record sent = imageRecord(mark, {whole, {}}, {});
        QVERIFY(sent.item(11) == "JP2L" && sent.data == whole && !sent.find(20));

        // A stream that lacks coding passes, and whose header is made to name the reversible wavelet.
        Bytes cut = writeJpeg2000(raster, 3000, {});
        const Bytes codingStyle{0xFF, 0x52, 0, 12};
        std::ranges::search(cut, codingStyle).begin()[13] = 1;
        QVERIFY(!readImageInfo(cut).lossy && readImageInfo(cut).mayBeLossy);
        const Record decoded = imageRecord(mark, {cut, {}}, {});
        QVERIFY(decoded.item(11) == "PNG" && decoded.item(20).contains("with loss"));
        QCOMPARE(imageRecord(sampleAt(500, Position::Unknown, false), {cut, {}}, {}).item(11), "JP2");
    }

    void aLosslessJpegThatDropsBitsIsLossy() {
        Bytes file = test::losslessJpeg(test::noiseRaster(1, 16, 16, 1, 8), 1);
        QVERIFY(!readImageInfo(file).lossy);
        const Bytes startOfScan{0xFF, 0xDA, 0, 8};
        std::ranges::search(file, startOfScan).begin()[9] = 2;
        QVERIFY(readImageInfo(file).lossy);
    }

    void minutiaeReadBackAtAnyResolution() {
        for (unsigned seed = 0; seed < 30; ++seed) {
            const PrintFeatures features = test::exampleFeatures(seed, 1 + 3 * seed);
            const OutgoingSample sample =
                sampleAt(500 + 100 * (seed % 7), Position::RightRing, seed % 2 == 1);
            const Bytes file = writeTransaction(test::exampleTransaction({minutiaeRecord(sample, features)}));
            const MinutiaeView back = recordMinutiae(readTransaction(file), 2);
            QVERIFY(test::sameMinutiae(features, back.features, 0.71F, 1.01F));
            QCOMPARE(back.features.singularPoints.size(), 2U);
            QCOMPARE(back.position, Position::RightRing);
        }
    }
};

WHORL_TEST(OutgoingTest)

} // namespace whorl::ansi_nist

#include "outgoing_test.moc"
