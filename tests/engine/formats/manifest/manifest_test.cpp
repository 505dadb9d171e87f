#include "engine/formats/manifest/manifest.h"

#include "engine/formats/io/file.h"
#include "engine/formats/manifest/position_names.h"
#include "tests/support/error_of.h"
#include "tests/support/test_registry.h"

#include <QStringEncoder>

#include <random>

namespace whorl {

class ManifestTest : public QObject {
    Q_OBJECT
    static std::vector<ManifestRow> parse(const QByteArray& text, ManifestUse use = ManifestUse::Enrolment) {
        return parseManifest(asBytes(text), "/lab", use);
    }

private slots:
    void readsAsSpreadsheetsSave_data() {
        QTest::addColumn<QByteArray>("text");
        const QString clean = "file,subject,position,ppi\nscans/ä.png,007,7,1000\n";
        const auto row = [](const char* name, const QByteArray& text) { QTest::newRow(name) << text; };
        row("clean", clean.toUtf8());
        row("semicolons", clean.toUtf8().replace(',', ';'));
        row("tabs", clean.toUtf8().replace(',', '\t'));
        row("byte-order mark", "\xEF\xBB\xBF" + clean.toUtf8().replace("\n", "\r\n"));
        row("carriage returns", clean.toUtf8().replace('\n', '\r').chopped(1));
        for (const auto encoding : {QStringConverter::Utf16LE, QStringConverter::Utf16BE})
            row(QStringConverter::nameForEncoding(encoding),
                QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(clean));
        row("header case and order",
            " DPI ;Notes;Subject ID;FILE;Position\n1.000;\"a;\nb\";007;scans\\ä.png;Left index\n");
        row("titles and empty rows",
            "sep=,\nFile\nCards, 5\" wide\n,,,\n" + clean.toUtf8().replace("\n", "\n\n,,,\n"));
        row("typed values", "file;subject;position;ppi;\n scans/ä.png ;\"=\"\"007\"\"\";07;1000,0 ppi;\n");
        row("exponent", clean.toUtf8().replace("1000", "1.000E+03"));
        row("another encoding in a column of notes",
            "file,subject,position,ppi,notes\nscans/ä.png,007,7,1000,\xFC\n");
    }

    void readsAsSpreadsheetsSave() {
        QFETCH(QByteArray, text);
        const auto rows = parse(text);
        QCOMPARE(rows.size(), 1U);
        QCOMPARE(rows[0],
                 (ManifestRow{"/lab/scans/ä.png", "007", Position::LeftIndex, 1000, {}, rows[0].line}));
    }

    void aSearchNeedsOnlyFiles() {
        const auto rows = parse("file\n/else/a, b.png\n", ManifestUse::Search);
        QCOMPARE(rows.at(0), (ManifestRow{"/else/a, b.png", {}, {}, {}, {}, 2}));
        QCOMPARE(parse("query,file\nq1,a.png\n", ManifestUse::Search).at(0).query, "q1");
    }

    void errorsNameLineAndCause_data() {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("message");
        QTest::newRow("position") << "a,1,toe,500" << "line 4: \"toe\" is not a position";
        QTest::newRow("ppi") << "a,1,1,5" << "line 4: \"5\" is not a resolution";
        QTest::newRow("subject") << "a,,1,500" << "line 4: no subject";
        QTest::newRow("file") << ",1,1,500" << "line 4: no file";
        QTest::newRow("shifted") << "a,b,1,1,500,note" << "line 4: more cells";
        QTest::newRow("quote") << "a,1,1,500,\"note\nb,2,2,500" << "line 4: a quotation mark";
        QTest::newRow("encoding") << "a,Müller,1,500" << "CSV UTF-8";
        QTest::newRow("long") << QString(2'000'000, ',') << "line 4: the row is over";
    }

    void errorsNameLineAndCause() {
        QFETCH(QString, rows);
        QFETCH(QString, message);
        const QString error = test::errorOf(
            [&] { parse("file,subject,position,ppi,notes\r\nok,1,1,500,\"x\ny\"\n" + rows.toLatin1()); });
        QVERIFY2(error.contains(message), qPrintable(error));
    }

    void aDoubtfulHeaderIsRefused() {
        QVERIFY(test::errorOf([] { parse("a.png,1,1,500\n"); }).contains("no header"));
        QVERIFY(test::errorOf([] { parse("file,ppi\na,500\n"); }).contains("\"subject\" column"));
        QVERIFY(test::errorOf([] { parse("file,subject,Subject\na,1,2\n"); }).contains("columns 2 and 3"));
    }

    void anyQuotedTextSurvives() {
        const QString alphabet = "ab0 ,;|\"'=#ß中";
        for (unsigned seed = 0; seed < 300; ++seed) {
            std::mt19937 random(seed);
            QString subject = "0";
            for (unsigned count = random() % 12; count > 0; --count)
                subject += alphabet[static_cast<qsizetype>(random() % alphabet.size())];
            subject = subject.trimmed();
            const QChar delimiter = QString(",;\t")[seed % 3];
            const QString text = QString("subject%1file\n\"%2\"%1a.png\n")
                                     .arg(delimiter)
                                     .arg(QString(subject).replace("\"", "\"\""));
            QCOMPARE(parse(text.toUtf8()).at(0).subject, subject);
        }
    }

    void positionsGoByCodeOrName() {
        for (const Position position : namedPositions()) {
            QCOMPARE(positionFromText(positionKey(position)), position);
            QCOMPARE(positionFromText(positionName(position).toUpper()), position);
        }
        for (const char* text :
             {"left-index", "LeftIndex", "leftindex", "L index finger", "index, left", "7.0"})
            QCOMPARE(positionFromText(text), Position::LeftIndex);
        for (const char* text : {"", "index", "left", "-1", "7.5", "255", "1000", "left right thumb"})
            QVERIFY2(!positionFromText(text), text);
    }
};

WHORL_TEST(ManifestTest)

} // namespace whorl

#include "manifest_test.moc"
