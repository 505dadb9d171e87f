#include "engine/workflows/figures/figure_export.h"

#include "engine/formats/csv/csv_writer.h"
#include "engine/formats/manifest/csv_rows.h"
#include "tests/support/error_of.h"
#include "tests/support/pdf_reading.h"
#include "tests/support/says.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_registry.h"

#include <QRandomGenerator>
#include <QXmlStreamReader>

namespace whorl::test {
namespace {

Figures exampleFigures() {
    FigureTable table{"means", "Means", {}, {{"name", "Name"}, {"rate", "Rate", 1, true}}};
    for (int row = 0; row < 90; ++row)
        table.rows.push_back({{QStringLiteral("=row%1").arg(row), row / 100.0}});
    const Plot plot{"curve",  "A <b> & curve",
                    {},       {"Ratio"},
                    {"PSNR"}, {{"<WSQ>", SeriesKind::Line, {{10, 35.5, 34, 37}, {20, 31}}}}};
    return {"Title", {"A note."}, {table}, {plot}};
}

} // namespace

class FigureExportTest : public QObject {
    Q_OBJECT
private slots:
    void textNeverRunsAsAFormulaAndNumbersStayNumbers() {
        QCOMPARE(csvText({{"=1+1", "\t@x", "-5", -5, -0.25, double{NAN}, QVariant(), "a,\"b\""}}),
                 "\"'=1+1\",\"'\t@x\",\"'-5\",-5,-0.25,,,\"a,\"\"b\"\"\"\r\n");
        QVERIFY(csvText({{"é"}}).startsWith("\xEF\xBB\xBF"));
    }

    void anyTextIsReadBack() {
        QRandomGenerator random(3);
        const QString letters = QStringLiteral("ab ,;\"\n'");
        for (int round = 0; round < 200; ++round) {
            QStringList cells(3, QStringLiteral("x"));
            for (QString& cell : cells)
                for (int length = random.bounded(8); length > 0; --length)
                    cell.insert(random.bounded(cell.size() + 1), letters[random.bounded(letters.size())]);
            QList<QStringList> read;
            forEachCsvRow(csvText({QVariant(cells).toList()}), ',', [&](const CsvRow& row) {
                read.append(row.cells);
                return true;
            });
            QCOMPARE(read, QList<QStringList>{cells});
        }
    }

    void aFolderGetsEveryKindOfFile() {
        const ScratchFolder folder;
        exportFigures(exampleFigures(), folder.path("out"), Overwrite::No);
        QVERIFY(contentOf(folder.path("out/means.csv"))
                    .startsWith("\"name\",\"rate\"\r\n\"'=row0\",0\r\n\"'=row1\",0.01\r\n"));
        QVERIFY(contentOf(folder.path("out/curve.csv"))
                    .endsWith("\"<WSQ>\",10,35.5,34,37\r\n\"<WSQ>\",20,31,,\r\n"));

        QXmlStreamReader svg(contentOf(folder.path("out/curve.svg")));
        QStringList texts;
        while (!svg.atEnd())
            if (svg.readNext() == QXmlStreamReader::Characters)
                texts << svg.text().toString();
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        QVERIFY(texts.contains("<WSQ>") && texts.contains("A <b> & curve"));

        const QString pdf = pdfText(folder.path("out/figures.pdf"));
        for (const char* words : {"A note.", "=row0 0.0%", "=row89 89.0%", "A <b> & curve", "page 2"})
            WHORL_VERIFY_SAYS(pdf, words);
    }

    void nothingIsReplacedWithoutLeave() {
        const ScratchFolder folder;
        folder.write("curve.svg", "mine");
        WHORL_VERIFY_SAYS(errorOf([&] { exportFigures(exampleFigures(), folder.path("."), Overwrite::No); }),
                          "curve.svg: already exists");
        QCOMPARE(QDir(folder.path(".")).entryList(QDir::Files), QStringList{"curve.svg"});
        WHORL_VERIFY_SAYS(errorOf([&] {
                              exportFigure(exampleFigures(), "means", folder.path("curve.svg"),
                                           Overwrite::Yes);
                          }),
                          "must end in");
        QCOMPARE(contentOf(folder.path("curve.svg")), "mine");
    }
};

WHORL_TEST(FigureExportTest)

} // namespace whorl::test

#include "figure_export_test.moc"
