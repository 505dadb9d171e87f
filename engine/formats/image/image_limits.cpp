#include "engine/formats/image/image_limits.h"

#include "engine/formats/image/image_text.h"

namespace whorl {

void checkImageSize(std::int64_t width, std::int64_t height) {
    if (width <= 0 || height <= 0)
        fail(ImageText::tr("an image of %1 × %2 has no pixels").arg(width).arg(height));
    if (width > maxImageSide || height > maxImageSide || width * height > maxImagePixels)
        fail(ImageText::tr("the image is %1 × %2 pixels; the limit is %3 megapixels, and %4 pixels a side")
                 .arg(width)
                 .arg(height)
                 .arg(maxImagePixels / 1'000'000)
                 .arg(maxImageSide));
}

void checkPage(int page, int pageCount) {
    if (page < 0 || page >= pageCount)
        fail(ImageText::tr("there is no page %1: the last is page %2").arg(page + 1LL).arg(pageCount));
}

} // namespace whorl
