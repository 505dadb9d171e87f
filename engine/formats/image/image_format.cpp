#include "engine/formats/image/image_format.h"

#include "engine/formats/image/codecs/codecs.h"
#include "engine/formats/image/codecs/jp2_boxes.h"
#include "engine/formats/io/byte_reader.h"
#include "engine/formats/sparse/sparse_file.h"

#include <QFileInfo>

#include <algorithm>

namespace whorl {
namespace {

struct FormatEntry {
    ImageFormat format;
    const char* name;
    const char* endings;
    /// How many of the endings, from the first, can be written.
    int written;
};

constexpr std::array formatTable{
    FormatEntry{ImageFormat::Png, "png", "png", 1},
    FormatEntry{ImageFormat::Tiff, "tiff", "tif tiff", 2},
    FormatEntry{ImageFormat::Jpeg, "jpeg", "jpg jpeg jpe jpb", 2},
    FormatEntry{ImageFormat::LosslessJpeg, "lossless-jpeg", "jpl ljpg", 0},
    FormatEntry{ImageFormat::Bmp, "bmp", "bmp dib", 1},
    FormatEntry{ImageFormat::Pgm, "pgm", "pgm ppm pbm pnm", 1},
    FormatEntry{ImageFormat::Jpeg2000, "jpeg2000", "jp2 jpf jpx", 1},
    FormatEntry{ImageFormat::Jpeg2000Codestream, "jpeg2000", "j2k j2c jpc", 3},
    FormatEntry{ImageFormat::Wsq, "wsq", "wsq", 1},
    FormatEntry{ImageFormat::Avif, "avif", "avif", 0},
    FormatEntry{ImageFormat::Sparse, "sparse", "sparse", 0},
    FormatEntry{ImageFormat::SparseClassic, "sparse-classic", "sparse", 0},
    FormatEntry{ImageFormat::CameraRaw, "camera-raw", "dng nef nrw cr2 cr3 crw arw raf orf rw2 pef srw mrw",
                0},
    FormatEntry{ImageFormat::Pdf, "pdf", "pdf", 0},
    FormatEntry{ImageFormat::RawGrey, "raw", "raw gray grey", 3},
};

const FormatEntry& entryFor(ImageFormat format) {
    return *std::ranges::find(formatTable, format, &FormatEntry::format);
}

} // namespace

std::optional<ImageFormat> detectImageFormat(ByteView file) {
    using namespace std::string_view_literals;
    const auto has = [&](std::initializer_list<std::string_view> signatures, std::size_t offset = 0) {
        const ByteReader reader(file.subspan(std::min(offset, file.size())));
        return std::ranges::any_of(signatures, [&](std::string_view one) { return reader.startsWith(one); });
    };
    if (has({"\x89PNG"}))
        return ImageFormat::Png;
    if (has({"\xFF\xA0\xFF"}))
        return ImageFormat::Wsq;
    if (const std::optional<SparseMethod> method = detectSparseFile(file))
        return method == SparseMethod::Classic ? ImageFormat::SparseClassic : ImageFormat::Sparse;
    if (has({"ftypavif", "ftypavis"}, 4))
        return ImageFormat::Avif;
    if (has({"\xFF\xD8\xFF"}))
        return isLosslessJpeg(file) ? ImageFormat::LosslessJpeg : ImageFormat::Jpeg;
    if (has({jp2Signature}))
        return ImageFormat::Jpeg2000;
    if (has({jpeg2000CodestreamSignature}))
        return ImageFormat::Jpeg2000Codestream;
    if (has({"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv}))
        return wrapsCameraRaw(file) ? ImageFormat::CameraRaw : ImageFormat::Tiff;
    if (has({"%PDF-"}))
        return ImageFormat::Pdf;
    if (has({"BM"}) && has({"\0\0\0"sv}, 15))
        return ImageFormat::Bmp;
    if (has({"P1", "P2", "P3", "P4", "P5", "P6"}) && has({" ", "\n", "\r", "\t", "#"}, 2))
        return ImageFormat::Pgm;
    if (has({"IIRO", "IIRS", "MMOR", "IIU\0"sv, "FUJIFILM", "\0MRM"sv}) || has({"ftypcrx "}, 4) ||
        has({"HEAPCCDR"}, 6))
        return ImageFormat::CameraRaw;
    return std::nullopt;
}

std::optional<ImageFormat> imageFormatForWriting(const QString& path) {
    const QString ending = QFileInfo(path).suffix().toLower();
    for (const FormatEntry& entry : formatTable)
        if (imageFileEndings(entry.format).first(entry.written).contains(ending))
            return entry.format;
    return std::nullopt;
}

QString imageFormatName(ImageFormat format) {
    return QString::fromLatin1(entryFor(format).name);
}

QStringList imageFileEndings(ImageFormat format) {
    return QString::fromLatin1(entryFor(format).endings).split(u' ');
}

QStringList imageFileEndings() {
    QStringList endings;
    for (const FormatEntry& entry : formatTable)
        endings += imageFileEndings(entry.format);
    endings.removeDuplicates();
    return endings;
}

} // namespace whorl
