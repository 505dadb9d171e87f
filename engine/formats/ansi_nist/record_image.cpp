#include "engine/formats/ansi_nist/record_image.h"

#include "engine/formats/ansi_nist/image_description.h"
#include "engine/formats/ansi_nist/names.h"
#include "engine/formats/io/byte_writer.h"
#include "engine/formats/io/failure.h"

#include <QCoreApplication>

#include <array>

namespace whorl::ansi_nist {
namespace {

struct RecordImage {
    Q_DECLARE_TR_FUNCTIONS(RecordImage)
};

/// Group 4 facsimile data is what a TIFF strip holds, so a header makes it an image file.
Bytes facsimileAsTiff(const ImageDescription& image) {
    constexpr int entryCount = 6;
    constexpr int dataOffset = 8 + 2 + entryCount * 12 + 4;
    const std::array<std::pair<int, std::int64_t>, entryCount> entries = {{
        {256, image.width},
        {257, image.height},
        {259, 4}, // Compression: Group 4
        {262, 0}, // PhotometricInterpretation: white is zero
        {273, dataOffset},
        {279, std::ssize(image.payload)},
    }};
    ByteWriter tiff;
    tiff.text("MM");
    tiff.u16(42);
    tiff.u32(8);
    tiff.u16(entryCount);
    for (const auto& [tag, value] : entries) {
        tiff.u16(tag);
        tiff.u16(4); // LONG
        tiff.u32(1);
        tiff.u32(value);
    }
    tiff.u32(0);
    tiff.append(image.payload);
    return tiff.finish();
}

/// Bare samples of two bytes, high byte first, are what a PGM or PPM file holds.
Bytes deepPixelsAsPgm(const ImageDescription& image) {
    const bool colour = image.bits == 48;
    ByteWriter file;
    file.text(QString("P%1 %2 %3 %4\n")
                  .arg(colour ? 6 : 5)
                  .arg(image.width)
                  .arg(image.height)
                  .arg((1 << (colour ? 16 : image.bits)) - 1)
                  .toStdString());
    file.append(image.payload);
    return file.finish();
}

EmbeddedImage embed(const ImageDescription& image) {
    using enum ImageDescription::Coding;
    EmbeddedImage embedded;
    embedded.options.resolution = image.resolution;
    const std::int64_t pixels = std::int64_t{image.width} * image.height;
    const bool bareBytes = image.coding == Bare && pixels == std::ssize(image.payload);
    // Senders mislabel the compression, so a signature counts for more, unless the size proves bare pixels.
    const bool imageFile = !bareBytes && detectImageFormat(image.payload);
    if (!imageFile && image.coding == ImageFile)
        fail(RecordImage::tr(
            "the image data is not WSQ, JPEG, JPEG 2000 or PNG. It may be damaged or encrypted."));
    if (!imageFile && (image.width <= 0 || image.height <= 0))
        fail(RecordImage::tr("the image's width or height is missing."));

    if (!imageFile && image.coding == Facsimile) {
        embedded.file = facsimileAsTiff(image);
    } else if (!imageFile && !bareBytes && ((image.bits > 8 && image.bits <= 16) || image.bits == 48)) {
        embedded.file = deepPixelsAsPgm(image);
    } else {
        embedded.file.assign(image.payload.begin(), image.payload.end());
        if (!imageFile)
            embedded.options.rawSize = QSize(image.width, image.height);
    }
    return embedded;
}

template <class Use>
auto withEmbeddedImage(const Transaction& transaction, int record, Use use) {
    return naming(recordPlace(record, recordAt(transaction, record).type), [&] {
        const auto image = describeImage(transaction, record);
        if (!image)
            fail(RecordImage::tr("the record holds no image."));
        return use(embed(*image));
    });
}

} // namespace

bool hasImage(const Transaction& transaction, int record) {
    return describeImage(transaction, record).has_value();
}

EmbeddedImage embeddedImage(const Transaction& transaction, int record) {
    return withEmbeddedImage(transaction, record, [](EmbeddedImage image) { return image; });
}

DecodedImage recordImage(const Transaction& transaction, int record) {
    return withEmbeddedImage(transaction, record, [](const EmbeddedImage& image) {
        return decodeImage(image.file, image.options);
    });
}

DecodedRaster recordRaster(const Transaction& transaction, int record) {
    return withEmbeddedImage(transaction, record, [](const EmbeddedImage& image) {
        return decodeRaster(image.file, image.options);
    });
}

} // namespace whorl::ansi_nist
