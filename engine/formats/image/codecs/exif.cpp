#include "engine/formats/image/codecs/exif.h"

#include <libexif/exif-data.h>

#include <memory>

namespace whorl {

std::optional<Resolution> resolutionIn(int unit, double x, double y) {
    if (unit != 2 && unit != 3)
        return std::nullopt;
    const double scale = unit == 3 ? centimetresPerInch : 1;
    return Resolution{x * scale, y * scale};
}

void applyExif(ByteView block, StoredImage& image) {
    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> exif(exif_data_new(), exif_data_unref);
    // Otherwise libexif adds the tags that it misses, 72 ppi among them.
    exif_data_unset_option(exif.get(), EXIF_DATA_OPTION_FOLLOW_SPECIFICATION);
    exif_data_unset_option(exif.get(), EXIF_DATA_OPTION_IGNORE_UNKNOWN_TAGS);
    exif_data_load_data(exif.get(), block.data(), block.size());
    const ExifByteOrder order = exif_data_get_byte_order(exif.get());
    const auto number = [&](ExifTag tag, double otherwise) -> double {
        const ExifEntry* entry = exif_content_get_entry(exif->ifd[EXIF_IFD_0], tag);
        if (!entry || !entry->data || entry->size < exif_format_get_size(entry->format))
            return otherwise;
        if (entry->format == EXIF_FORMAT_SHORT)
            return exif_get_short(entry->data, order);
        if (entry->format == EXIF_FORMAT_LONG)
            return exif_get_long(entry->data, order);
        if (entry->format != EXIF_FORMAT_RATIONAL)
            return otherwise;
        const ExifRational ratio = exif_get_rational(entry->data, order);
        return ratio.denominator != 0 ? double(ratio.numerator) / ratio.denominator : otherwise;
    };
    const auto code = [&](ExifTag tag, int otherwise) {
        return int(std::min(number(tag, otherwise), 255.0));
    };

    image.orientation = code(EXIF_TAG_ORIENTATION, 1);
    if (!image.resolution || image.resolution->x < minTaggedPpi) {
        const double x = number(EXIF_TAG_X_RESOLUTION, 0);
        image.resolution =
            resolutionIn(code(EXIF_TAG_RESOLUTION_UNIT, 2), x, number(EXIF_TAG_Y_RESOLUTION, x));
    }
    for (const ExifTag tag : {EXIF_TAG_EXPOSURE_TIME, EXIF_TAG_FNUMBER, EXIF_TAG_SHUTTER_SPEED_VALUE,
                              EXIF_TAG_APERTURE_VALUE, EXIF_TAG_ISO_SPEED_RATINGS})
        image.fromCamera |= exif_data_get_entry(exif.get(), tag) != nullptr;
}

} // namespace whorl
