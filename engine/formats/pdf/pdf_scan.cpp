#include "engine/formats/pdf/pdf_scan.h"

#include "engine/formats/image/image_text.h"
#include "engine/formats/io/file.h"
#include "engine/formats/pdf/pdf_images.h"

#include <qpdf/QPDF.hh>
#include <qpdf/QPDFLogger.hh>
#include <qpdf/QPDFPageDocumentHelper.hh>
#include <qpdf/QPDFWriter.hh>

#include <algorithm>
#include <cmath>

namespace whorl {
namespace {

[[noreturn]] void failForEncryption() {
    fail(ImageText::tr(
        "the PDF is encrypted; save a copy without its password or restrictions, and use that"));
}

/// Runs `work` on the document's pages, and turns qpdf's complaints into Errors.
template <class Work>
auto withPdfPages(ByteView file, const Work& work) {
    // qpdf would mend a file that is cut short, and lose pages without a word.
    if (!asText(file.last(std::min<std::size_t>(file.size(), 2048))).contains("%%EOF"))
        failDamaged("PDF", ImageText::tr("its end is missing"));
    // Some warnings pass by a document's own setting, to standard error.
    [[maybe_unused]] static const bool silenced = [] {
        const auto logger = QPDFLogger::defaultLogger();
        logger->setError(logger->discard());
        return true;
    }();
    try {
        QPDF document;
        document.setSuppressWarnings(true);
        document.processMemoryFile("", asText(file).data(), file.size());
        if (document.isEncrypted())
            failForEncryption();
        std::vector<QPDFPageObjectHelper> pages = QPDFPageDocumentHelper(document).getAllPages();
        if (pages.empty())
            fail(ImageText::tr("the PDF has no pages"));
        if (pages.size() > maxImagePages)
            fail(ImageText::tr("the file has more than %1 pages, which is the limit").arg(maxImagePages));
        return work(pages);
    } catch (const Error&) {
        throw;
    } catch (const QPDFExc& error) {
        if (error.getErrorCode() == qpdf_e_password || error.getErrorCode() == qpdf_e_unsupported)
            failForEncryption();
        failDamaged("PDF", QString::fromStdString(error.getMessageDetail()));
    } catch (const std::runtime_error& error) {
        failDamaged("PDF", messageOf(error));
    } catch (const std::logic_error& error) {
        failDamaged("PDF", messageOf(error));
    }
}

/// The page's scan, as strips from the first row down. Most scanners write one. Stamps and logos are left
/// out.
std::vector<PlacedPdfImage> stripsOfScan(std::vector<PlacedPdfImage> images) {
    const auto width = [](const PlacedPdfImage& image) {
        return std::hypot(image.placement.a, image.placement.b);
    };
    if (images.empty())
        fail(ImageText::tr("the PDF page holds no scanned image"));
    const QPDFMatrix widest = std::ranges::max(images, {}, width).placement;
    std::erase_if(images,
                  [&](const auto& image) { return width(image) < std::hypot(widest.a, widest.b) / 3; });
    // An image's first row is at the top of its unit square.
    const auto level = [&](const PlacedPdfImage& image, double y) {
        const QPDFMatrix& at = image.placement;
        return -((at.e + y * at.c) * widest.c + (at.f + y * at.d) * widest.d) /
               std::hypot(widest.c, widest.d);
    };
    if (!(std::abs(widest.a * widest.d - widest.b * widest.c) > 0))
        fail(ImageText::tr("the PDF page holds no scanned image"));
    std::ranges::sort(images, {}, [&](const PlacedPdfImage& image) { return level(image, 1); });
    constexpr double widestGapInches = 0.01;
    for (std::size_t strip = 1; strip < images.size(); ++strip)
        if (std::abs(level(images[strip], 1) - level(images[strip - 1], 0)) > widestGapInches)
            fail(ImageText::tr("the PDF page is made of several images, and is not one scan; scan it again "
                               "without high compression, or to TIFF"));
    return images;
}

/// The EXIF code for an image that is placed so.
int orientationOf(const QPDFMatrix& at) {
    if (std::abs(at.a) >= std::abs(at.b))
        return at.d < 0 ? (at.a > 0 ? 1 : 2) : (at.a > 0 ? 4 : 3);
    return at.b > 0 ? (at.c < 0 ? 5 : 6) : (at.c < 0 ? 8 : 7);
}

void readPdfPage(QPDFPageObjectHelper& page, int pageCount, PixelSink& sink) {
    const std::vector<PlacedPdfImage> strips = stripsOfScan(imagesOnPdfPage(page));
    StoredImage whole{.orientation = orientationOf(strips.front().placement), .pageCount = pageCount};
    double inchesHigh = 0;
    for (const auto& [stream, placement] : strips) {
        PixelSink strip(PixelSink::Keep::Nothing);
        readPdfImage(stream, strip);
        if (whole.width > 0 &&
            (strip.image().width != whole.width || strip.channels() != whole.layout.samples))
            failDamaged("PDF", ImageText::tr("the strips of its image do not fit together"));
        whole.width = strip.image().width;
        whole.height += strip.image().height;
        whole.layout = PixelLayout::plain(strip.channels(), 8);
        whole.lossy |= strip.image().lossy;
        inchesHigh += std::hypot(placement.c, placement.d);
    }
    const QPDFMatrix& first = strips.front().placement;
    const Resolution ppi{static_cast<double>(whole.width) / std::hypot(first.a, first.b),
                         static_cast<double>(whole.height) / inchesHigh};
    // Page sizes are rounded, which must not make square pixels look oblong.
    whole.resolution = std::abs(ppi.x / ppi.y - 1) < 0.005 ? Resolution{ppi.x, ppi.x} : ppi;
    if (!sink.begin(whole))
        return;

    Raster joined;
    int y = 0;
    for (const PlacedPdfImage& image : strips) {
        PixelSink strip(sink.keep());
        readPdfImage(image.stream, strip);
        Raster rows = strip.finish();
        if (rows.bits != 8)
            rows = toEightBits(rows);
        if (strips.size() == 1)
            return sink.putAll(std::move(rows));
        if (y == 0)
            joined = blankRaster(rows.width(), static_cast<int>(whole.height), rows.channels, 8);
        std::ranges::copy(rows.bytes.cells(), joined.bytes.row(y));
        y += rows.height();
    }
    sink.putAll(std::move(joined));
}

} // namespace

void readPdf(ByteView file, int page, PixelSink& sink) {
    withPdfPages(file, [&](std::vector<QPDFPageObjectHelper>& pages) {
        checkPage(page, static_cast<int>(pages.size()));
        readPdfPage(pages[page], static_cast<int>(pages.size()), sink);
    });
}

int countPdfPages(ByteView file) {
    return withPdfPages(file, [](const auto& pages) { return static_cast<int>(pages.size()); });
}

Bytes copyPdfPage(ByteView file, int page) {
    return withPdfPages(file, [&](std::vector<QPDFPageObjectHelper>& pages) {
        checkPage(page, static_cast<int>(pages.size()));
        // Pages may share one list of all the file's images, and notes may lead to other pages.
        pages[page].removeUnreferencedResources();
        for (const char* key : {"/Annots", "/B", "/PieceInfo"})
            pages[page].getObjectHandle().removeKey(key);
        QPDF copy;
        copy.emptyPDF();
        QPDFPageDocumentHelper(copy).addPage(pages[page], false);
        QPDFWriter writer(copy);
        writer.setOutputMemory();
        writer.setDeterministicID(true);
        writer.setStreamDataMode(qpdf_s_preserve);
        writer.write();
        const std::shared_ptr<Buffer> written = writer.getBufferSharedPointer();
        return Bytes(written->getBuffer(), written->getBuffer() + written->getSize());
    });
}

} // namespace whorl
