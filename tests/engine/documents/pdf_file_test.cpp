#include "engine/documents/drawing.h"
#include "engine/documents/pdf_file.h"
#include "tests/support/error_of.h"
#include "tests/support/pdf_reading.h"
#include "tests/support/says.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_registry.h"

#include <random>

namespace whorl::test {

class PdfFileTest : public QObject {
    Q_OBJECT

private slots:
    void lengthsAreTrueOnEveryPaper() {
        const ScratchFolder folder;
        PdfFile pdf("Lengths", {60, 90});
        pdf.painter().fillRect(QRectF(20, 30, 10, 40), Qt::black);
        pdf.newPage({120, 80});
        pdf.painter().fillRect(QRectF(20, 30, 10, 40), Qt::black);
        pdf.save(folder.path("a.pdf"), Overwrite::No);
        for (const int number : {1, 2}) {
            const QImage page = pdfPage(folder.path("a.pdf"), number, 254);
            QVERIFY(std::abs(page.width() - (number == 1 ? 600 : 1200)) <= 2);
            QRect ink;
            for (int y = 0; y < page.height(); ++y)
                for (int x = 0; x < page.width(); ++x)
                    if (qGray(page.pixel(x, y)) < 128)
                        ink |= QRect(x, y, 1, 1);
            QVERIFY(std::abs(ink.width() - 100) <= 1 && std::abs(ink.height() - 400) <= 1);
            QVERIFY(std::abs(ink.left() - 200) <= 2 && std::abs(ink.top() - 300) <= 2);
        }
    }

    void imagesKeepEveryPixel() {
        const ScratchFolder folder;
        std::mt19937 random(1);
        QList<QImage> drawn;
        PdfFile pdf("Images");
        for (const int channels : {1, 3}) {
            Raster raster = blankRaster(67, 45, channels, 8);
            std::ranges::generate(raster.bytes.cells(), std::ref(random));
            drawn.append(drawableImage(raster));
            pdf.drawImage(QRectF(10, 10, 2, 2), drawn.back());
            pdf.newPage();
        }
        pdf.save(folder.path("a.pdf"), Overwrite::No);
        const QList<QImage> stored = pdfImages(folder.path("a.pdf"));
        QCOMPARE(stored.size(), 2);
        for (const int i : {0, 1})
            QCOMPARE(stored[i].convertToFormat(QImage::Format_RGB32),
                     drawn[i].convertToFormat(QImage::Format_RGB32));
    }

    void greyIsStoredAsGreyAndOnlyOnce() {
        GreyImage noise(200, 200);
        std::ranges::generate(noise.cells(), std::mt19937(1));
        PdfFile pdf("Images");
        for (const int top : {10, 60, 110})
            pdf.drawImage(QRectF(10, top, 40, 40), drawableImage(noise));
        const std::size_t size = pdf.finish().size();
        QVERIFY(size > noise.cells().size() && size < 1.2 * noise.cells().size());
    }

    void textStaysText() {
        const ScratchFolder folder;
        const QString typed =
            QString::fromUtf8("<b>=1+1</b> '; -- %1 &amp; (office) Žofie Ελένη Иван 王小明");
        PdfFile pdf(typed);
        const double line = pdf.drawText({10, 10}, 190, typed);
        pdf.drawText({10, 20}, 190, QString::fromUtf8("unassigned \U000E0FFF"));
        QVERIFY(pdf.textHeight(30, typed) > 2 * line);
        QVERIFY(pdf.textHeight(30, QString(64, u'a')) > 2 * line);
        pdf.save(folder.path("a.pdf"), Overwrite::No);
        WHORL_VERIFY_SAYS(pdfText(folder.path("a.pdf")), typed);
        WHORL_VERIFY_SAYS(pdfText(folder.path("a.pdf")), "unassigned [U+E0FFF]");
    }

    void replacesAFileOnlyWhenTold() {
        const ScratchFolder folder;
        const QString path = folder.write("a.pdf", "earlier");
        PdfFile pdf("Title");
        WHORL_VERIFY_SAYS(errorOf([&] { pdf.save(path, Overwrite::No); }), "already exists");
        QCOMPARE(contentOf(path), "earlier");
        pdf.save(path, Overwrite::Yes);
        QVERIFY(contentOf(path).startsWith("%PDF"));
    }
};

WHORL_TEST(PdfFileTest)

} // namespace whorl::test

#include "pdf_file_test.moc"
