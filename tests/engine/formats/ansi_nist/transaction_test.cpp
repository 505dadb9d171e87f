#include "engine/formats/ansi_nist/contents.h"
#include "engine/formats/io/file.h"
#include "tests/engine/formats/ansi_nist/example_transactions.h"
#include "tests/support/error_of.h"
#include "tests/support/test_registry.h"

namespace whorl::ansi_nist {

class TransactionTest : public QObject {
    Q_OBJECT
    static QByteArray exampleFile() {
        return asText(writeTransaction(test::exampleOfEveryLayout())).toByteArray();
    }
    static QString errorReading(const QByteArray& file) {
        return test::errorOf([&] { readTransaction(asBytes(file)); });
    }

private slots:
    void writesTheTraditionalEncoding() {
        const Transaction transaction{
            {test::exampleRecord(1, {{2, "0500"}}), test::exampleRecord(7, {{2, "1"}}, Bytes{'x'})}};
        const QByteArray expected = QByteArray("1.001:35|1.002:0500|1.003:1,1;7,01\x1c")
                                        .replace('|', '\x1d')
                                        .replace(';', '\x1e')
                                        .replace(',', '\x1f') +
                                    QByteArray::fromHex("00000006 01 78");
        QCOMPARE(asText(writeTransaction(transaction)).toByteArray(), expected);
    }

    void everyLayoutAndUnknownRecordReadsBack() {
        const Transaction original = test::exampleOfEveryLayout();
        const Transaction back = readTransaction(writeTransaction(original));
        QVERIFY(
            std::ranges::equal(std::span(original.records).subspan(1), std::span(back.records).subspan(1)));
    }

    void lengthsCountTheirOwnDigits() {
        for (int size = 0; size < 1100; ++size) {
            const Record record = test::exampleRecord(99, {{2, "01"}}, Bytes(size, 0x1c));
            QCOMPARE(readTransaction(writeTransaction(test::exampleTransaction({record}))).records.at(2),
                     record);
        }
    }

    void textCannotBreakTheStructure() {
        const Field hostile = Field::fromText(18, Subfields{{"a\x1d"
                                                             "2.019:b\x1c",
                                                             "c\x1e\x1f"},
                                                            {"ü"}});
        const Transaction back = readTransaction(writeTransaction(test::exampleTransaction({}, {hostile})));
        QCOMPARE(back.records.at(1).fields.size(), 2U);
        QCOMPARE(back.records[1].subfields(18), (Subfields{{"a 2.019:b ", "c  "}, {"ü"}}));
        QCOMPARE(back.records[0].find(15)->text(), "3, UTF-8");
        QVERIFY(test::errorOf([] { checkRouting({"CAR", "A\x1d", "B"}); }).contains("ORI"));
        QVERIFY(test::errorOf([] { checkRouting({"CAR\n", "A", "B"}); }).contains("TOT"));
    }

    void everyTruncationNamesItsRecord() {
        const QByteArray file = exampleFile();
        for (qsizetype size = 6; size < file.size(); ++size) {
            const QString error = errorReading(file.first(size));
            QVERIFY2(error.startsWith("record ") && error.contains("byte"), qPrintable(error));
        }
    }

    void paddingIsPassedOverButAnUnlistedRecordIsNot() {
        QCOMPARE(errorReading(exampleFile() + QByteArray("\r\n\0\0", 4)), "");
        QVERIFY(errorReading(exampleFile() + "14.001:9\x1c").contains("after the last record"));
    }

    void damagedFilesAreRefusedOrStillWriteBack() {
        const QByteArray whole = exampleFile();
        int refused = 0;
        for (unsigned seed = 0; seed < 1000; ++seed) {
            std::mt19937 random(seed);
            QByteArray file = whole;
            file[static_cast<qsizetype>(random() % file.size())] = "\x1c\x1d\x1e\x1f"
                                                                   "09:.\xff"[random() % 9];
            if (!errorReading(file).isEmpty()) {
                ++refused;
                continue;
            }
            const Bytes again = writeTransaction(readTransaction(asBytes(file)));
            QCOMPARE(writeTransaction(readTransaction(again)), again);
        }
        QVERIFY(refused > 100 && refused < 900);
    }

    void limitsAreStated() {
        const auto errorWith = [](const std::vector<Field>& fields) {
            return test::errorOf(
                [&] { readTransaction(writeTransaction(test::exampleTransaction({}, fields))); });
        };
        QVERIFY(errorWith({{18, QByteArray(maxItems, '\x1f')}})
                    .contains("field 2.018 takes the file past the limit"));
        QVERIFY(errorWith(std::vector<Field>(maxFieldsPerRecord, {18, "x"})).contains("fields"));
    }
};

WHORL_TEST(TransactionTest)

} // namespace whorl::ansi_nist

#include "transaction_test.moc"
