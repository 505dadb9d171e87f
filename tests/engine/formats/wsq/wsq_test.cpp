#include "engine/formats/wsq/segments.h"
#include "engine/formats/wsq/symbols.h"
#include "engine/formats/wsq/wsq.h"
#include "tests/engine/formats/image/example_images.h"
#include "tests/support/error_of.h"
#include "tests/support/instruction_sets.h"
#include "tests/support/test_registry.h"

namespace whorl::wsq {

class WsqTest : public QObject {
    Q_OBJECT

    /// 64 × 64 pixels whose lowest band, of 2 × 2, is all that is coded. A restart marker follows each group.
    static Bytes handMade(const FilterBank& filters, const std::vector<std::vector<int>>& groups) {
        SymbolCounts counts{};
        std::fill(counts.begin() + 1, counts.end() - 1, 1);
        const HuffmanCode code = bestHuffmanCode(counts);
        Quantiser quantiser{0.5, {}};
        quantiser.bands[0] = {32, 32};
        ByteWriter out;
        writeMarker(out, StartOfImage);
        writeFrame(out, {64, 64, 100, 1});
        writeFilters(out, filters);
        writeQuantiser(out, quantiser);
        writeHuffmanTable(out, 5, code);
        writeBlockHeader(out, 5);
        for (std::size_t group = 0; group < groups.size(); ++group) {
            if (group > 0)
                out.u16(0xFF00 + FirstRestart + group - 1);
            CodedBitWriter bits(maxHuffmanBits * groups[group].size());
            for (const int bin : groups[group])
                bits.put(code[bin + DirectBinZero - 1].bits, code[bin + DirectBinZero - 1].length);
            bits.finish(out);
        }
        writeMarker(out, EndOfImage);
        return out.finish();
    }

private slots:
    void anySizeSurvivesAtAHighBitrate() {
        std::mt19937 random(1);
        for (int round = 0; round < 150; ++round) {
            const int limit = round < 50 ? 8 : 140;
            GreyImage image(1 + random() % limit, 1 + random() % limit);
            // Random columns plus random rows have nothing in the four bands that are never coded.
            const GreyImage noise = test::noiseRaster(round, limit, 2, 1, 8).bytes;
            for (int y = 0; y < image.height(); ++y)
                for (int x = 0; x < image.width(); ++x)
                    image(x, y) = noise(x, 0) / 2 + noise(y, 1) / 2;
            const GreyImage decoded = decode(encode(image, 6, 500));
            QCOMPARE(QSize(decoded.width(), decoded.height()), QSize(image.width(), image.height()));
            QVERIFY2(test::psnr(decoded, image) > 50,
                     qPrintable(QString("%1 × %2").arg(image.width()).arg(image.height())));
        }
    }

    void blankImagesAreExact() {
        // The sum of the largest overflows 32 bits.
        for (const GreyImage& image :
             {GreyImage(300, 300, 0), GreyImage(1, 1, 77), GreyImage(4200, 4100, 255)})
            QCOMPARE(decode(encode(image, usualBitrate, {})), image);
    }

    void aSparseImageAtTheHighestBitrateDoesNotOverflow() {
        GreyImage image(700, 700, 255);
        for (int y = 0; y < 60; ++y)
            std::fill_n(image.row(y), 60, 0);
        QVERIFY(test::psnr(decode(encode(image, maxBitrate, {})), image) > 50);
    }

    void theResolutionIsKeptOrLeftOut() {
        const GreyImage image = test::exampleImage(2, 40, 40);
        QCOMPARE(readHeader(encode(image, 1, 1000)).ppi, 1000);
        QCOMPARE(readHeader(encode(image, 1, {})).ppi, std::nullopt);
    }

    void dataAfterTheEndIsIgnored() {
        Bytes file = encode(test::exampleImage(3, 40, 40), 1, 500);
        const GreyImage expected = decode(file);
        file.insert(file.end(), {0xFF, 0xA3, 1, 2});
        QCOMPARE(decode(file), expected);
    }

    void restartMarkersAndEvenFiltersAreRead() {
        const FilterBank haar{{std::sqrt(0.5F)}, {-std::sqrt(0.5F)}, true};
        const GreyImage image = decode(handMade(haar, {{10, -20, 30}, {74}}));
        QCOMPARE((Bytes{image(31, 31), image(32, 0), image(0, 32), image(63, 63)}),
                 (Bytes{110, 80, 130, 174}));
        QCOMPARE(decode(handMade(standardFilters(), {{5}, {5, 5}, {5}})), GreyImage(64, 64, 105));
    }

    void tooFewOrTooManyCoefficientsAreAnError() {
        QVERIFY(test::errorOf([] {
                    decode(handMade(standardFilters(), {{1, 1, 1}}));
                }).contains("fewer coefficients"));
        const QString message = test::errorOf([] { decode(handMade(standardFilters(), {{1, 1, 1, 1, 1}})); });
        QVERIFY(message.contains("more coefficients") && message.contains("at byte"));
    }

    void huffmanCodesStayWithinSixteenBitsAndDecode() {
        std::mt19937 random(4);
        for (int round = 0; round < 50; ++round) {
            SymbolCounts counts{};
            for (int symbol = 0; symbol <= 5 * round; ++symbol)
                counts[symbol] = std::int64_t{1} << random() % 40;
            const HuffmanCode code = bestHuffmanCode(counts);
            QCOMPARE(std::ssize(code), 5 * round + 1);
            const HuffmanDecoder decoder(code);
            for (const HuffmanCodeword& word : code) {
                QVERIFY(word.length <= maxHuffmanBits);
                QCOMPARE(decoder.find(std::uint32_t{word.bits} << (32 - word.length)).symbol, word.symbol);
            }
            QCOMPARE(decoder.find(0xFFFFFFFF).length, 0);
        }
    }

    void everyInstructionSetGivesTheSameBytes_data() { test::addInstructionSetRows(); }
    void everyInstructionSetGivesTheSameBytes() {
        const GreyImage image = test::exampleImage(5, 277, 131);
        const Bytes file = encode(image, 2.25, 500);
        const GreyImage decoded = decode(file);
        WHORL_USE_ROWS_INSTRUCTION_SET();
        QVERIFY(encode(image, 2.25, 500) == file);
        QVERIFY(decode(file) == decoded);
    }
};

WHORL_TEST(WsqTest)

} // namespace whorl::wsq

#include "wsq_test.moc"
