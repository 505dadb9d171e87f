#include "engine/formats/ansi_nist/contents.h"
#include "engine/formats/ansi_nist/record_image.h"
#include "engine/formats/io/file.h"
#include "tests/engine/formats/minutiae/example_features.h"
#include "tests/support/test_registry.h"

#include <QDir>

namespace whorl::ansi_nist {

/// NIST's reference files.
class ReferenceRecordsTest : public QObject {
    Q_OBJECT
    static PrintFeatures minutiaeIn(const QString& name, int record) {
        return recordMinutiae(openTransaction(test::sharedData("ansi-nist/" + name)), record).features;
    }

private slots:
    void initTestCase() { WHORL_NEEDS_SHARED_DATA(); }

    void readThenWriteKeepsEverything_data() {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file : QDir(test::sharedData("ansi-nist")).entryInfoList(QDir::Files))
            QTest::newRow(qPrintable(file.fileName())) << file.filePath();
    }

    void readThenWriteKeepsEverything() {
        QFETCH(QString, path);
        const Bytes file = readFile(path);
        const Transaction transaction = readTransaction(file);
        const Bytes written = writeTransaction(transaction);
        QVERIFY(readTransaction(written) == transaction);
        // Only the spelling of tags may change: these have two-digit tags, or one with the wrong type.
        if (!path.contains("valid1.") && !path.endsWith("type9-13.an2k"))
            QVERIFY(written == file);
        for (const Sample& sample : samplesOf(transaction)) {
            if (sample.hasImage)
                QVERIFY(recordImage(transaction, sample.record).info.ppi >= 250);
            if (sample.minutiaeRecord)
                QVERIFY(!recordMinutiae(transaction, *sample.minutiaeRecord).features.minutiae.empty());
        }
    }

    void theSameMinutiaeInOtherBlocksAgree() {
        QVERIFY(test::sameMinutiae(minutiaeIn("type-9-13-std.an2", 2), minutiaeIn("type-9-13-9-14-m1.an2", 2),
                                   1.5F, 2));
        QVERIFY(test::sameMinutiae(minutiaeIn("type-9-4-iafis.an2", 2),
                                   minutiaeIn("type-9-13-9-14-m1.an2", 4), 1.5F, 2));
    }

    void isoAndAnsiRecordsOfOneFingerAgree() {
        const auto iso = readMinutiaeRecord(readFile(test::sharedData("other-formats/fmr.iso2005")));
        const auto ansi = readMinutiaeRecord(readFile(test::sharedData("other-formats/fmr.ansi2004")));
        QCOMPARE(iso.size(), 2U);
        QCOMPARE(ansi.size(), 3U);
        QCOMPARE(iso[0].position, Position::LeftIndex);
        QVERIFY(test::sameMinutiae(iso[0].features, ansi[0].features, 0, 2));
    }
};

WHORL_TEST(ReferenceRecordsTest)

} // namespace whorl::ansi_nist

#include "reference_records_test.moc"
