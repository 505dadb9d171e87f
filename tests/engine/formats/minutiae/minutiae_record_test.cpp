#include "engine/formats/minutiae/minutiae_record.h"

#include "engine/formats/io/file.h"
#include "tests/engine/formats/minutiae/example_features.h"
#include "tests/support/error_of.h"
#include "tests/support/test_registry.h"

namespace whorl {

class MinutiaeRecordTest : public QObject {
    Q_OBJECT
    static constexpr float up = 1.5F * pi;

    /// An ending at (100, 50) whose ridge runs up the screen.
    static MinutiaeView knownView() {
        MinutiaeView view;
        view.position = Position::LeftIndex;
        view.features.width = 400;
        view.features.height = 500;
        view.features.quality = 80;
        view.features.minutiae = {{{100, 50}, up, MinutiaType::Ending, 60}};
        return view;
    }

    static QByteArray written(MinutiaeFormat format) {
        return asText(writeMinutiaeRecord(knownView(), format)).toByteArray();
    }
    static PrintFeatures read(const QByteArray& file, std::optional<double> ppi = {}) {
        return readMinutiaeRecord(asBytes(file), ppi).front().features;
    }

private slots:
    void isoCountsAnticlockwiseIn256ths() {
        const auto file = QByteArray::fromHex(
            "464d5200 20323000 00000024 0000 0190 01f4 00c5 00c5 0100 07005001 4064 0032 40 3c 0000");
        QCOMPARE(written(MinutiaeFormat::Iso19794), file);
        QVERIFY(test::isNear(read(file).minutiae.at(0), {100, 50}, up));
    }

    void ansiCountsAnticlockwiseInTwoDegrees() {
        const auto file = QByteArray::fromHex(
            "464d5200 20323000 0026 00000000 0000 0190 01f4 00c5 00c5 0100 07005001 4064 0032 2d 3c 0000");
        QCOMPARE(written(MinutiaeFormat::Ansi378), file);
        QVERIFY(test::isNear(read(file).minutiae.at(0), {100, 50}, up));
    }

    void xytCountsFromTheBottomAndPointsOutOfTheRidge() {
        QCOMPARE(written(MinutiaeFormat::Xyt), "100 450 270 60\n");
        const PrintFeatures features = read("\xEF\xBB\xBF 100\t450 270 60\r\n\r\n30 50 0\r\n");
        QVERIFY(test::isNear(features.minutiae.at(0), {100, 50}, up));
        QVERIFY(test::isNear(features.minutiae.at(1), {30, 450}, pi));
    }

    void mindtctsIncitsStyleXytIsNotMirrored() {
        QByteArray file;
        for (const int angle : {45, 5, 11, 17, 90, 129, 152, 174})
            file += "100 " + QByteArray::number(angle + 5) + " " + QByteArray::number(angle) + " 50\n";
        QVERIFY(test::isNear(read(file).minutiae.at(0), {100, 50}, up));
    }

    void otherResolutionsComeTo500Ppi() {
        const QByteArray file =
            written(MinutiaeFormat::Iso19794).replace(18, 4, QByteArray::fromHex("018a018a"));
        QVERIFY(test::isNear(read(file).minutiae.at(0), {49.75F, 24.75F}, up));
        QCOMPARE(read(file).width, 200);
        QVERIFY(test::isNear(read(file, 500).minutiae.at(0), {100, 50}, up));
    }

    void aRecordWithoutResolutionNeedsOne() {
        const QByteArray file = written(MinutiaeFormat::Iso19794).replace(18, 4, QByteArray(4, 0));
        QVERIFY(test::errorOf([&] { read(file); }).contains("resolution"));
        QCOMPARE(read(file, 500).width, 400);
    }

    void whatIsWrittenReadsBack() {
        for (unsigned seed = 0; seed < 40; ++seed)
            for (const auto format :
                 {MinutiaeFormat::Iso19794, MinutiaeFormat::Ansi378, MinutiaeFormat::Xyt}) {
                const PrintFeatures features = test::exampleFeatures(seed, 1 + 6 * seed);
                const Bytes file = writeMinutiaeRecord({features}, format);
                QCOMPARE(detectMinutiaeFormat(file), format);
                const PrintFeatures back = readMinutiaeRecord(file).at(0).features;
                const Point shift{0, static_cast<float>(back.height - features.height)};
                // An .xyt has no height, so its minutiae may come back higher or lower as a whole.
                QVERIFY(test::sameMinutiae(features, back, 1.01F, 1.01F, shift));
            }
    }

    void theTallestPrintReadsBackFromXyt() {
        MinutiaeView view = knownView();
        view.features.height = 16'384;
        view.features.minutiae[0].position.y = 0;
        QCOMPARE(
            readMinutiaeRecord(writeMinutiaeRecord(view, MinutiaeFormat::Xyt)).at(0).features.minutiae.size(),
            1U);
    }

    void binaryRecordsTakeTheBest255() {
        const Bytes file = writeMinutiaeRecord({test::exampleFeatures(1, 300)}, MinutiaeFormat::Ansi378);
        const auto minutiae = readMinutiaeRecord(file).at(0).features.minutiae;
        QCOMPARE(minutiae.size(), 255U);
        QCOMPARE(minutiae.front().quality, 100);
    }

    void everyTruncationIsRefused() {
        for (const auto format : {MinutiaeFormat::Iso19794, MinutiaeFormat::Ansi378}) {
            const Bytes file = writeMinutiaeRecord({test::exampleFeatures(1, 50)}, format);
            for (std::size_t size = 4; size < file.size(); ++size)
                QVERIFY(
                    test::errorOf([&] { readMinutiaeRecord(ByteView(file).first(size)); }).contains("byte"));
        }
    }

    void faultsAreNamed() {
        QVERIFY(test::errorOf([] { read("1 2 3 4\n5 6\n"); }).contains("line 2"));
        QVERIFY(test::errorOf([] {
                    read(QByteArray("1 2 3 4\n").repeated(maxRecordMinutiae + 1));
                }).contains("minutiae"));
        QVERIFY(test::errorOf([] {
                    read(written(MinutiaeFormat::Iso19794).replace(4, 3, "030"));
                }).contains("edition"));
    }
};

WHORL_TEST(MinutiaeRecordTest)

} // namespace whorl

#include "minutiae_record_test.moc"
