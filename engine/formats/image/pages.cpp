#include "engine/formats/image/pages.h"

#include "engine/formats/image/codecs/codecs.h"
#include "engine/formats/image/codecs/tiff_file.h"
#include "engine/formats/pdf/pdf_scan.h"

namespace whorl {
namespace {

template <class... Values>
void copyTiffField(const TiffFile& from, const TiffFile& to, std::uint32_t tag, Values... values) {
    if (TIFFGetField(from, tag, &values...))
        TIFFSetField(to, tag, values...);
}

void copyTiffFields(const TiffFile& from, const TiffFile& to) {
    using Shorts = std::uint16_t*;
    const bool tiled = TIFFIsTiled(from);
    for (const int tag : {TIFFTAG_IMAGEWIDTH, TIFFTAG_IMAGELENGTH,
                          tiled ? TIFFTAG_TILEWIDTH : TIFFTAG_ROWSPERSTRIP, TIFFTAG_TILELENGTH})
        copyTiffField(from, to, tag, std::uint32_t{});
    // The compression comes ahead of the fields that only some compressions have.
    for (const int tag :
         {TIFFTAG_BITSPERSAMPLE, TIFFTAG_SAMPLESPERPIXEL, TIFFTAG_COMPRESSION, TIFFTAG_PHOTOMETRIC,
          TIFFTAG_PLANARCONFIG, TIFFTAG_FILLORDER, TIFFTAG_ORIENTATION, TIFFTAG_RESOLUTIONUNIT,
          TIFFTAG_SAMPLEFORMAT, TIFFTAG_YCBCRPOSITIONING, TIFFTAG_PREDICTOR})
        copyTiffField(from, to, tag, std::uint16_t{});
    copyTiffField(from, to, TIFFTAG_GROUP3OPTIONS, std::uint32_t{});
    for (const int tag : {TIFFTAG_XRESOLUTION, TIFFTAG_YRESOLUTION})
        copyTiffField(from, to, tag, float{});
    for (const int tag : {TIFFTAG_MAKE, TIFFTAG_MODEL, TIFFTAG_SOFTWARE, TIFFTAG_DATETIME})
        copyTiffField(from, to, tag, static_cast<char*>(nullptr));
    for (const int tag : {TIFFTAG_JPEGTABLES, TIFFTAG_ICCPROFILE})
        copyTiffField(from, to, tag, std::uint32_t{}, static_cast<void*>(nullptr));
    for (const int tag : {TIFFTAG_REFERENCEBLACKWHITE, TIFFTAG_YCBCRCOEFFICIENTS})
        copyTiffField(from, to, tag, static_cast<float*>(nullptr));
    copyTiffField(from, to, TIFFTAG_YCBCRSUBSAMPLING, std::uint16_t{}, std::uint16_t{});
    copyTiffField(from, to, TIFFTAG_EXTRASAMPLES, std::uint16_t{}, Shorts{});
    copyTiffField(from, to, TIFFTAG_COLORMAP, Shorts{}, Shorts{}, Shorts{});
}

Bytes copyTiffPage(ByteView file, int page) {
    TiffFile from(file);
    from.check(from != nullptr);
    const std::vector<toff_t> pages = findTiffPages(from);
    checkPage(page, static_cast<int>(pages.size()));
    from.check(TIFFSetSubDirectory(from, pages[page]));
    // The withdrawn kind of JPEG points all over its file, and libtiff cannot write it.
    if (from.field<std::uint16_t>(TIFFTAG_COMPRESSION) == COMPRESSION_OJPEG) {
        const DecodedRaster decoded = decodeRaster(file, {.page = page});
        return writeTiff(decoded.raster, decoded.info.ppi);
    }
    TiffFile to(TIFFIsBigEndian(from) ? std::endian::big : std::endian::little);
    copyTiffFields(from, to);
    const bool tiled = TIFFIsTiled(from);
    std::uint64_t total = 0;
    for (std::uint32_t block = 0; block < (tiled ? TIFFNumberOfTiles(from) : TIFFNumberOfStrips(from));
         ++block) {
        const std::uint64_t size = TIFFGetStrileByteCount(from, block);
        from.check(size <= file.size() - total);
        total += size;
        Bytes coded(size);
        const auto count = static_cast<tmsize_t>(size);
        from.check((tiled ? TIFFReadRawTile : TIFFReadRawStrip)(from, block, coded.data(), count) == count);
        to.check((tiled ? TIFFWriteRawTile : TIFFWriteRawStrip)(to, block, coded.data(), count) == count);
    }
    return to.finish();
}

} // namespace

int countImagePages(ByteView file) {
    return detectImageFormat(file) == ImageFormat::Pdf ? countPdfPages(file) : readImageInfo(file).pageCount;
}

Bytes copyImagePage(ByteView file, int page) {
    return detectImageFormat(file) == ImageFormat::Pdf ? copyPdfPage(file, page) : copyTiffPage(file, page);
}

} // namespace whorl
