#include "engine/formats/ansi_nist/contents.h"

#include "tests/engine/formats/ansi_nist/example_transactions.h"
#include "tests/support/error_of.h"
#include "tests/support/test_registry.h"

namespace whorl::ansi_nist {

class ContentsTest : public QObject {
    Q_OBJECT
    const Transaction example_ = test::exampleOfEveryLayout();

    /// With an image of 400 × 500 pixels at 500 ppi.
    static PrintFeatures minutiaeOf(std::vector<std::pair<int, QByteArray>> fields) {
        fields.emplace_back(2, "01");
        const Record image = test::exampleRecord(
            13, {{2, "01"}, {6, "400"}, {7, "500"}, {8, "1"}, {9, "500"}, {10, "500"}}, Bytes{0});
        return recordMinutiae(test::exampleTransaction({test::exampleRecord(9, fields), image}), 2).features;
    }

private slots:
    void samplesBringTheirPositions() {
        QStringList found;
        for (const Sample& sample : samplesOf(example_))
            found += QString("%1:%2%3%4")
                         .arg(example_.records[sample.record].type)
                         .arg(codeOf(sample.position))
                         .arg(sample.mark ? " mark" : "", sample.hasImage ? "" : " bare");
        QCOMPARE(found, (QStringList{"3:2", "4:0", "6:2", "7:8 mark", "9:7 bare", "9:7 bare", "9:0 bare",
                                     "9:0 mark bare", "14:14", "17:1002"}));
    }

    void detailsAndMissingFingersAreFound() {
        QCOMPARE((Record{2, descriptiveFieldsOf(example_), {}}.item(18)), "S-0001");
        QCOMPARE(missingFingersOf(example_),
                 (std::vector<MissingFinger>{{Position::RightMiddle, "UP"}, {Position::LeftRing, "XX"}}));
        Transaction latin1 = test::exampleTransaction({}, {{18, "\xC4-1"}});
        latin1.records[0].fields.back() = Field::fromText(15, Subfields{{"001", "8-bit ASCII"}});
        QCOMPARE((Record{2, descriptiveFieldsOf(latin1), {}}.item(18)), "Ä-1");
    }

    void imagesBringTheirResolution() {
        QCOMPARE(recordImage(example_, 2).info.ppi, 250);
        QCOMPARE(recordImage(example_, 3).info.ppi, 500);
        QCOMPARE(recordImage(example_, 3).grey, GreyImage(4, 3, 0x1d));
        QCOMPARE(recordImage(example_, 5).grey, GreyImage(4, 3, 0));
        QCOMPARE(recordImage(example_, 11).info.ppi, 1000);
        QCOMPARE(recordRaster(example_, 11).raster.bits, 16);
        QCOMPARE(recordRaster(example_, 12).raster.channels, 3);
        QVERIFY(!recordImage(example_, 12).info.ppi);
        QVERIFY(!hasImage(example_, 13));
    }

    void facsimileCodingIsRead() {
        // Four white pixels and four black (001 1011 011), the same again (1 1), and the end of the block.
        const Record record = test::exampleRecord(5, {{2, "1"}, {5, "0"}, {6, "8"}, {7, "2"}, {8, "1"}},
                                                  Bytes{0x36, 0xf0, 0x01, 0x00, 0x10});
        const GreyImage image = recordImage(test::exampleTransaction({record}), 2).grey;
        QCOMPARE(image(3, 1), 255);
        QCOMPARE(image(4, 1), 0);
    }

    void aShortImageIsRefused() {
        Transaction damaged = example_;
        damaged.records[3].data->pop_back();
        QVERIFY(test::errorOf([&] { recordImage(damaged, 3); }).startsWith("record 4 (Type 4): "));
    }

    void everyBlockGivesTheSameMinutia_data() {
        QTest::addColumn<PrintFeatures>("features");
        // A bifurcation at (100, 50) that opens up the screen. A pixel is 5.08 hundredths of a millimetre.
        QTest::newRow("standard") << minutiaeOf({{12, "1,05082286270,0,B"}});
        QTest::newRow("IAFIS") << minutiaeOf({{23, "001,05080254090,00,B"}});
        QTest::newRow("INCITS 378") << minutiaeOf(
            {{130, "2"}, {131, "197"}, {132, "197"}, {137, "1,100,50,45,2,80"}});
        QTest::newRow("EFS") << minutiaeOf({{300, "1000,1000,500,200"}, {331, "8,54,90,B"}});
    }

    void everyBlockGivesTheSameMinutia() {
        QFETCH(PrintFeatures, features);
        QVERIFY(test::isNear(features.minutiae.at(0), {100, 50}, 1.5F * pi));
        QCOMPARE(features.minutiae[0].type, MinutiaType::Bifurcation);
    }

    void damagedMinutiaeNameTheirPlace() {
        QVERIFY(test::errorOf([] {
                    minutiaeOf({{331, "1,2,3,E;4,x,6,B"}});
                }).startsWith("record 3 (Type 9): field 9.331, subfield 2: "));
        QVERIFY(test::errorOf([] { minutiaeOf({{10, "2"}, {12, "1,05082286270,0,B"}}); }).contains("9.010"));
        QVERIFY(test::errorOf([] { minutiaeOf({{31, "a vendor's"}}); }).contains("no minutiae"));
    }
};

WHORL_TEST(ContentsTest)

} // namespace whorl::ansi_nist

#include "contents_test.moc"
