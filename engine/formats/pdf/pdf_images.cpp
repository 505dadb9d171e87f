#include "engine/formats/pdf/pdf_images.h"

#include "engine/formats/image/codecs/codecs.h"
#include "engine/formats/image/codecs/tiff_file.h"
#include "engine/formats/image/image_text.h"

#include <qpdf/Pipeline.hh>
#include <qpdf/QPDF.hh>

#include <algorithm>

namespace whorl {
namespace {

class PdfImageFinder : public QPDFObjectHandle::ParserCallbacks {
public:
    struct Found {
        std::vector<PlacedPdfImage> images;
        int objects = 0;
    };

    PdfImageFinder(const QPDFObjectHandle& resources, const QPDFMatrix& placement, int depth, Found& found)
        : resources_(resources), placements_{placement}, depth_(depth), found_(found) {}

    void handleObject(QPDFObjectHandle object) override {
        constexpr int mostObjects = 2'000'000;
        if (++found_.objects > mostObjects)
            fail(ImageText::tr("the PDF page is a drawing, not a scan"));
        if (!object.isOperator())
            return operands_.push_back(object);
        const std::string name = object.getOperatorValue();
        if (name == "q")
            placements_.push_back(placements_.back());
        else if (name == "Q" && placements_.size() > 1)
            placements_.pop_back();
        else if (name == "cm")
            concatenate(placements_.back(), QPDFObjectHandle::newArray(operands_));
        else if (name == "Do" && !operands_.empty() && operands_.back().isName())
            draw(resources_.getKeyIfDict("/XObject").getKeyIfDict(operands_.back().getName()));
        operands_.clear();
    }

    void handleEOF() override {}

private:
    static void concatenate(QPDFMatrix& placement, QPDFObjectHandle matrix) {
        if (matrix.isMatrix())
            placement.concat(QPDFMatrix(matrix.getArrayAsMatrix()));
    }

    void draw(QPDFObjectHandle object) {
        constexpr int deepestForm = 8;
        if (object.isImage(false)) {
            found_.images.push_back({object, placements_.back()});
        } else if (object.isFormXObject() && depth_ < deepestForm) {
            QPDFMatrix placement = placements_.back();
            concatenate(placement, object.getDict().getKey("/Matrix"));
            QPDFObjectHandle own = object.getDict().getKey("/Resources");
            PdfImageFinder inner(own.isDictionary() ? own : resources_, placement, depth_ + 1, found_);
            object.parseAsContents(&inner);
        }
    }

    QPDFObjectHandle resources_;
    std::vector<QPDFMatrix> placements_;
    std::vector<QPDFObjectHandle> operands_;
    int depth_;
    Found& found_;
};

/// Hands whole rows to a sink, and stops a stream that inflates past its image.
class PdfRows : public Pipeline {
public:
    explicit PdfRows(PixelSink& sink)
        : Pipeline("rows", nullptr),
          sink_(sink),
          rowBytes_((sink.image().width * sink.image().layout.samples * sink.image().layout.bits + 7) / 8) {}

    bool whole() const { return y_ == sink_.image().height; }

    void write(const unsigned char* data, std::size_t count) override {
        while (count > 0) {
            if (whole())
                throw std::length_error("more rows than the image has");
            const std::size_t taken = std::min(count, rowBytes_ - row_.size());
            row_.insert(row_.end(), data, data + taken);
            data += taken;
            count -= taken;
            if (row_.size() == rowBytes_)
                putRow();
        }
    }

    void finish() override {}

private:
    void putRow() {
        if (sink_.image().layout.bits == 16 && std::endian::native == std::endian::little)
            for (std::size_t at = 0; at < row_.size(); at += 2)
                std::swap(row_[at], row_[at + 1]);
        sink_.putRow(y_++, row_.data());
        row_.clear();
    }

    PixelSink& sink_;
    std::size_t rowBytes_;
    Bytes row_;
    int y_ = 0;
};

std::vector<QPDFObjectHandle> pdfItems(QPDFObjectHandle object) {
    return object.isNull() ? std::vector<QPDFObjectHandle>() : object.wrapInArray().getArrayAsVector();
}

[[noreturn]] void failForPdfColours() {
    fail(ImageText::tr("the PDF's image is neither grey, RGB nor CMYK; save the scan as TIFF"));
}

[[noreturn]] void failForPdfCoding() {
    fail(ImageText::tr("the PDF's image is pure black and white, which loses a print's detail; scan it "
                       "again in grey or colour"));
}

int pdfChannels(const QPDFObjectHandle& space) {
    std::vector<QPDFObjectHandle> items = pdfItems(space);
    const std::string name = !items.empty() && items[0].isName() ? items[0].getName() : "";
    if (name == "/ICCBased" && items.size() > 1 && items[1].isStream())
        return items[1].getDict().getKey("/N").getIntValueAsInt();
    return name.ends_with("Gray") ? 1 : name.ends_with("RGB") ? 3 : name.ends_with("CMYK") ? 4 : 0;
}

bool isPdfImageInverted(QPDFObjectHandle description) {
    std::vector<QPDFObjectHandle> range = pdfItems(description.getKey("/Decode"));
    return !range.empty() && range[0].getNumericValue() == 1;
}

bool isPdfTrue(QPDFObjectHandle object) {
    return object.isBool() && object.getBoolValue();
}

PixelLayout pdfPixelLayout(QPDFObjectHandle description) {
    using enum PixelLayout::Colour;
    const bool inverted = isPdfImageInverted(description);
    // A stencil paints where its bits are 0 (ISO 32000-1, 8.9.6.2).
    if (isPdfTrue(description.getKey("/ImageMask")))
        return {inverted ? WhiteIsZero : Grey, 1, 1};
    const int bits = description.getKey("/BitsPerComponent").getIntValueAsInt();
    std::vector<QPDFObjectHandle> space = pdfItems(description.getKey("/ColorSpace"));
    if (space.size() == 4 && space[0].isNameAndEquals("/Indexed")) {
        const std::size_t channels = pdfChannels(space[1]);
        if (channels != 1 && channels != 3)
            failForPdfColours();
        std::string table = space[3].isString() ? space[3].getStringValue() : "";
        if (space[3].isStream()) {
            const auto data = space[3].getStreamData();
            table.assign(data->getBuffer(), data->getBuffer() + data->getSize());
        }
        PixelLayout layout{Palette, 1, bits};
        for (std::size_t at = 0; at + channels <= table.size() && layout.palette.size() < 256; at += channels)
            layout.palette.push_back({static_cast<std::uint8_t>(table[at]),
                                      static_cast<std::uint8_t>(table[at + channels / 2]),
                                      static_cast<std::uint8_t>(table[at + channels - 1])});
        return layout;
    }
    const int channels = pdfChannels(description.getKey("/ColorSpace"));
    if (channels != 1 && channels != 3 && channels != 4)
        failForPdfColours();
    return {channels == 3   ? Rgb
            : channels == 1 ? (inverted ? WhiteIsZero : Grey)
                            : (inverted ? InvertedCmyk : Cmyk),
            channels, bits};
}

/// qpdf has no fax decoder, so the coded rows go to libtiff as the one strip of a file.
void readPdfFax(QPDFObjectHandle description, Buffer& coded, PixelSink& sink) {
    constexpr int usualColumns = 1728;
    std::vector<QPDFObjectHandle> allParameters = pdfItems(description.getKey("/DecodeParms"));
    QPDFObjectHandle parameters = allParameters.empty() ? QPDFObjectHandle::newNull() : allParameters.back();
    const auto number = [&](const char* key, int otherwise) {
        QPDFObjectHandle value = parameters.getKeyIfDict(key);
        return value.isInteger() ? value.getIntValueAsInt() : otherwise;
    };
    const PixelLayout layout = pdfPixelLayout(description);
    if (number("/K", 0) >= 0 || isPdfTrue(parameters.getKeyIfDict("/EncodedByteAlign")) ||
        layout.samples != 1)
        failForPdfCoding();
    const bool zeroIsBlack = layout.palette.empty() ? layout.colour == PixelLayout::Colour::Grey
                                                    : layout.palette.front()[1] < layout.palette.back()[1];
    // libtiff gives 0 for the coding's white runs, and a PDF does so only if BlackIs1 (ISO 32000-1, table
    // 11).
    const bool whiteRunsShowBlack = zeroIsBlack == isPdfTrue(parameters.getKeyIfDict("/BlackIs1"));
    const int height = description.getKey("/Height").getIntValueAsInt();
    const std::initializer_list<std::pair<std::uint32_t, int>> tags{
        {TIFFTAG_IMAGEWIDTH, number("/Columns", usualColumns)},
        {TIFFTAG_IMAGELENGTH, height},
        {TIFFTAG_BITSPERSAMPLE, 1},
        {TIFFTAG_COMPRESSION, COMPRESSION_CCITTFAX4},
        {TIFFTAG_PHOTOMETRIC, whiteRunsShowBlack ? PHOTOMETRIC_MINISBLACK : PHOTOMETRIC_MINISWHITE}};
    TiffFile tiff;
    for (const auto& [tag, value] : tags)
        TIFFSetField(tiff, tag, value);
    tiff.check(TIFFWriteRawStrip(tiff, 0, coded.getBuffer(), static_cast<tmsize_t>(coded.getSize())) > 0 &&
               TIFFWriteDirectory(tiff));
    readTiff(tiff.finish(), 0, sink);
}

} // namespace

std::vector<PlacedPdfImage> imagesOnPdfPage(QPDFPageObjectHelper& page) {
    constexpr double pointsPerInch = 72;
    QPDFObjectHandle turn = page.getAttribute("/Rotate", false);
    QPDFObjectHandle unit = page.getObjectHandle().getKey("/UserUnit");
    const double inches = (unit.isNumber() ? unit.getNumericValue() : 1) / pointsPerInch;
    QPDFMatrix shown;
    shown.rotatex90(turn.isInteger() ? (turn.getIntValueAsInt() % 360 + 360) % 360 : 0);
    shown.scale(inches, -inches);
    PdfImageFinder::Found found;
    PdfImageFinder finder(page.getAttribute("/Resources", false), shown, 0, found);
    page.parseContents(&finder);
    return found.images;
}

void readPdfImage(QPDFObjectHandle stream, PixelSink& sink) {
    QPDFObjectHandle description = stream.getDict();
    std::vector<QPDFObjectHandle> filters = pdfItems(description.getKey("/Filter"));
    const std::string last = filters.empty() ? "" : filters.back().getName();
    // JBIG2 may paint one patch of the page in place of another that looks like it.
    if (last == "/JBIG2Decode")
        failForPdfCoding();
    if (last == "/DCTDecode" || last == "/JPXDecode" || last == "/CCITTFaxDecode") {
        filters.pop_back();
        std::shared_ptr<Buffer> coded = stream.getRawStreamData();
        if (!filters.empty()) {
            QPDFObjectHandle wrapping = QPDFObjectHandle::newStream(&stream.getQPDF());
            wrapping.replaceStreamData(coded, QPDFObjectHandle::newArray(filters),
                                       QPDFObjectHandle::newNull());
            coded = wrapping.getStreamData(qpdf_dl_specialized);
        }
        if (last == "/CCITTFaxDecode")
            return readPdfFax(description, *coded, sink);
        return (last == "/DCTDecode" ? readJpeg : readJpeg2000)({coded->getBuffer(), coded->getSize()}, sink);
    }
    if (!sink.begin({description.getKey("/Width").getIntValue(), description.getKey("/Height").getIntValue(),
                     pdfPixelLayout(description)}))
        return;
    PdfRows rows(sink);
    bool decoded = false;
    stream.pipeStreamData(&rows, &decoded, 0, qpdf_dl_specialized, true);
    if (!rows.whole() || (!decoded && !filters.empty()))
        failDamaged("PDF", ImageText::tr("its pixels cannot all be decoded"));
}

} // namespace whorl
