#include "engine/formats/image/codecs/codecs.h"
#include "engine/formats/image/codecs/exif.h"
#include "engine/formats/image/codecs/tiff_file.h"
#include "engine/formats/image/image_text.h"

namespace whorl {
namespace {

/// A larger strip is read a row at a time.
constexpr std::int64_t maxWholeStripBytes = 16 << 20;
constexpr int photometricLinearRaw = 34892;

bool isThumbnail(const TiffFile& tiff) {
    return tiff.field<std::uint32_t>(TIFFTAG_SUBFILETYPE) & (FILETYPE_REDUCEDIMAGE | FILETYPE_MASK);
}

bool hasExposureData(const TiffFile& tiff) {
    toff_t exif = 0;
    float value = 0;
    return TIFFGetField(tiff, TIFFTAG_EXIFIFD, &exif) && TIFFReadEXIFDirectory(tiff, exif) &&
           (TIFFGetField(tiff, EXIFTAG_EXPOSURETIME, &value) || TIFFGetField(tiff, EXIFTAG_FNUMBER, &value));
}

void readTiffPalette(TiffFile& tiff, PixelLayout& layout) {
    std::array<const std::uint16_t*, 3> map{};
    tiff.check(layout.bits <= 16 && TIFFGetField(tiff, TIFFTAG_COLORMAP, &map[0], &map[1], &map[2]));
    const int count = 1 << layout.bits;
    // Some writers leave the entries at 8 bits.
    const auto wide = [&](const std::uint16_t* levels) {
        return *std::max_element(levels, levels + count) > 255;
    };
    const int shift = std::ranges::any_of(map, wide) ? 8 : 0;
    layout.palette.resize(count);
    for (int entry = 0; entry < count; ++entry)
        for (int channel = 0; channel < 3; ++channel)
            layout.palette[entry][channel] = map[channel][entry] >> shift;
}

/// None for the rare colour spaces that are left to libtiff's own conversion.
std::optional<PixelLayout> tiffLayout(TiffFile& tiff) {
    using enum PixelLayout::Colour;
    PixelLayout layout{Grey, tiff.field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL),
                       tiff.field<std::uint16_t>(TIFFTAG_BITSPERSAMPLE)};
    const auto kind = tiff.field<std::uint16_t>(TIFFTAG_SAMPLEFORMAT);
    if (kind != SAMPLEFORMAT_UINT && kind != SAMPLEFORMAT_VOID)
        fail(ImageText::tr(
            "signed and floating-point pixels are not supported; save the image with 8 or 16 bits"));
    switch (tiff.field<std::uint16_t>(TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK)) {
    case PHOTOMETRIC_MINISBLACK:
        break;
    case PHOTOMETRIC_MINISWHITE:
        layout.colour = WhiteIsZero;
        break;
    case PHOTOMETRIC_PALETTE:
        layout.colour = Palette;
        readTiffPalette(tiff, layout);
        break;
    case PHOTOMETRIC_SEPARATED:
        layout.colour = Cmyk;
        break;
    case PHOTOMETRIC_YCBCR:
        if (tiff.field<std::uint16_t>(TIFFTAG_COMPRESSION) != COMPRESSION_JPEG ||
            tiff.field<std::uint16_t>(TIFFTAG_PLANARCONFIG) != PLANARCONFIG_CONTIG)
            return std::nullopt;
        TIFFSetField(tiff, TIFFTAG_JPEGCOLORMODE, JPEGCOLORMODE_RGB);
        [[fallthrough]];
    case PHOTOMETRIC_RGB:
        layout.colour = Rgb;
        break;
    default:
        return std::nullopt;
    }
    std::uint16_t extraCount = 0;
    const std::uint16_t* extras = nullptr;
    if (TIFFGetField(tiff, TIFFTAG_EXTRASAMPLES, &extraCount, &extras) && extraCount > 0 &&
        extras[0] != EXTRASAMPLE_UNSPECIFIED)
        layout.alpha = extras[0] == EXTRASAMPLE_ASSOCALPHA ? PixelLayout::Alpha::Premultiplied
                                                           : PixelLayout::Alpha::Straight;
    return layout;
}

StoredImage describeTiff(const TiffFile& tiff) {
    StoredImage image{tiff.field<std::uint32_t>(TIFFTAG_IMAGEWIDTH),
                      tiff.field<std::uint32_t>(TIFFTAG_IMAGELENGTH)};
    const auto x = tiff.field<float>(TIFFTAG_XRESOLUTION);
    const auto y = tiff.field<float>(TIFFTAG_YRESOLUTION);
    image.resolution = resolutionIn(tiff.field<std::uint16_t>(TIFFTAG_RESOLUTIONUNIT), x, y > 0 ? y : x);
    image.orientation = tiff.field<std::uint16_t>(TIFFTAG_ORIENTATION);
    const auto compression = tiff.field<std::uint16_t>(TIFFTAG_COMPRESSION);
    image.lossy = compression == COMPRESSION_JPEG || compression == COMPRESSION_OJPEG ||
                  compression == COMPRESSION_WEBP;
    return image;
}

/// The strips or tiles of a page, each with its planes interleaved.
class TiffBlocks {
public:
    TiffBlocks(TiffFile& tiff, const StoredImage& image)
        : tiff_(tiff),
          tiled_(TIFFIsTiled(tiff)),
          sampleBytes_(image.layout.bits / 8),
          planes_(tiff.field<std::uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE
                      ? image.layout.samples
                      : 1),
          byRow_(!tiled_ && planes_ == 1 && TIFFStripSize(tiff) > maxWholeStripBytes) {
        if (planes_ > 1 && image.layout.bits % 8 != 0)
            fail(ImageText::tr("separate colour planes are supported at 8 and 16 bits only"));
        const std::int64_t stripRows =
            std::min<std::int64_t>(image.height, tiff.field<std::uint32_t>(TIFFTAG_ROWSPERSTRIP));
        const std::int64_t columns = tiled_ ? tiff.field<std::uint32_t>(TIFFTAG_TILEWIDTH) : image.width;
        const std::int64_t rows = tiled_   ? tiff.field<std::uint32_t>(TIFFTAG_TILELENGTH)
                                  : byRow_ ? 1
                                           : stripRows;
        checkImageSize(columns, rows);
        width_ = columns;
        const int rowBytes = (columns * image.layout.samples * image.layout.bits + 7) / 8;
        tiff.check((tiled_ ? TIFFTileRowSize(tiff) : TIFFScanlineSize(tiff)) * planes_ == rowBytes);
        pixels_ = Grid<std::uint8_t>(rowBytes, rows);
        plane_.resize(planes_ > 1 ? pixels_.cells().size() / planes_ : 0);
    }

    int width() const { return width_; }
    int height() const { return pixels_.height(); }

    const Grid<std::uint8_t>& read(int x, int y, int rows) {
        const std::int64_t size = std::int64_t{pixels_.width()} / planes_ * rows;
        for (int plane = 0; plane < planes_; ++plane) {
            std::uint8_t* out = planes_ > 1 ? plane_.data() : pixels_.row(0);
            if (byRow_)
                tiff_.check(TIFFReadScanline(tiff_, out, y, 0) == 1);
            else if (tiled_)
                tiff_.check(TIFFReadEncodedTile(tiff_, TIFFComputeTile(tiff_, x, y, 0, plane), out, size) ==
                            size);
            else
                tiff_.check(TIFFReadEncodedStrip(tiff_, TIFFComputeStrip(tiff_, y, plane), out, size) ==
                            size);
            for (std::int64_t at = 0; planes_ > 1 && at < size; at += sampleBytes_)
                std::copy_n(out + at, sampleBytes_, pixels_.row(0) + at * planes_ + plane * sampleBytes_);
        }
        return pixels_;
    }

private:
    TiffFile& tiff_;
    bool tiled_;
    int sampleBytes_;
    int planes_;
    bool byRow_;
    int width_ = 0;
    Grid<std::uint8_t> pixels_;
    Bytes plane_;
};

void readTiffBlocks(TiffFile& tiff, PixelSink& sink) {
    const int width = sink.image().width;
    const int height = sink.image().height;
    TiffBlocks blocks(tiff, sink.image());
    for (int y = 0; y < height; y += blocks.height()) {
        for (int x = 0; x < width; x += blocks.width()) {
            const int rows = std::min(blocks.height(), height - y);
            const Grid<std::uint8_t>& block = blocks.read(x, y, rows);
            for (int row = 0; row < rows; ++row)
                sink.put(x, y + row, std::min(blocks.width(), width - x), block.row(row));
        }
    }
}

void readTiffAsRgba(TiffFile& tiff, PixelSink& sink) {
    Grid<std::uint32_t> pixels(sink.image().width, sink.image().height);
    // Asking for the file's own orientation leaves the rows as stored.
    tiff.check(TIFFReadRGBAImageOriented(tiff, pixels.width(), pixels.height(), pixels.row(0),
                                         sink.image().orientation, 1));
    for (int y = 0; y < pixels.height(); ++y)
        sink.putRow(y, pixels.row(y));
}

} // namespace

std::vector<toff_t> findTiffPages(TiffFile& tiff) {
    const toff_t first = TIFFCurrentDirOffset(tiff);
    std::vector<toff_t> pages;
    for (int directories = 1;; ++directories) {
        if (!isThumbnail(tiff))
            pages.push_back(TIFFCurrentDirOffset(tiff));
        if (pages.size() > maxImagePages || directories > 3 * maxImagePages)
            fail(ImageText::tr("the file has more than %1 pages, which is the limit").arg(maxImagePages));
        if (TIFFLastDirectory(tiff))
            return pages.empty() ? std::vector{first} : pages;
        tiff.check(TIFFReadDirectory(tiff));
    }
}

bool wrapsCameraRaw(ByteView file) {
    const TiffFile tiff(file);
    // Some cameras write a first directory that describes no image at all.
    if (!tiff)
        return isCameraRaw(file);
    const auto photometric = tiff.field<std::uint16_t>(TIFFTAG_PHOTOMETRIC);
    std::uint16_t count = 0;
    const toff_t* subdirectories = nullptr;
    const bool canon = file.size() > 10 && file[8] == 'C' && file[9] == 'R' && file[10] == 2;
    return canon || photometric == PHOTOMETRIC_CFA || photometric == photometricLinearRaw ||
           (isThumbnail(tiff) && TIFFGetField(tiff, TIFFTAG_SUBIFD, &count, &subdirectories));
}

void readTiff(ByteView file, int page, PixelSink& sink) {
    TiffFile tiff(file);
    tiff.check(tiff != nullptr);
    const std::vector<toff_t> pages = findTiffPages(tiff);
    checkPage(page, pages.size());
    tiff.check(TIFFSetSubDirectory(tiff, pages[page]));
    StoredImage image = describeTiff(tiff);
    image.pageCount = pages.size();
    image.fromCamera = hasExposureData(tiff);
    tiff.check(TIFFSetSubDirectory(tiff, pages[page]));
    const std::optional<PixelLayout> layout = tiffLayout(tiff);
    image.layout = layout.value_or(PixelLayout{PixelLayout::Colour::Rgb, 4});
    if (!sink.begin(image))
        return;
    if (layout)
        readTiffBlocks(tiff, sink);
    else
        readTiffAsRgba(tiff, sink);
}

Bytes writeTiff(const Raster& raster, std::optional<double> ppi) {
    TiffFile tiff;
    TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, raster.width());
    TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, raster.height());
    TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, raster.channels);
    TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, raster.bits);
    TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, raster.channels == 1 ? PHOTOMETRIC_MINISBLACK : PHOTOMETRIC_RGB);
    TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
    TIFFSetField(tiff, TIFFTAG_COMPRESSION, COMPRESSION_LZW);
    TIFFSetField(tiff, TIFFTAG_PREDICTOR, PREDICTOR_HORIZONTAL);
    TIFFSetField(tiff, TIFFTAG_ROWSPERSTRIP, 64);
    TIFFSetField(tiff, TIFFTAG_RESOLUTIONUNIT, ppi ? RESUNIT_INCH : RESUNIT_NONE);
    if (ppi) {
        TIFFSetField(tiff, TIFFTAG_XRESOLUTION, *ppi);
        TIFFSetField(tiff, TIFFTAG_YRESOLUTION, *ppi);
    }
    // The predictor works in place, on a copy.
    Bytes row(raster.bytes.width());
    for (int y = 0; y < raster.height(); ++y) {
        std::copy_n(raster.bytes.row(y), row.size(), row.begin());
        tiff.check(TIFFWriteScanline(tiff, row.data(), y, 0) == 1);
    }
    return tiff.finish();
}

} // namespace whorl
