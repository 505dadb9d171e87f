#include "engine/formats/image/codecs/codecs.h"
#include "engine/formats/image/image_text.h"

namespace whorl {

void readRawGrey(ByteView file, QSize size, PixelSink& sink) {
    checkImageSize(size.width(), size.height());
    for (const PixelLayout& layout : {PixelLayout::plain(1, 8), PixelLayout::plain(3, 8),
                                      PixelLayout{PixelLayout::Colour::WhiteIsZero, 1, 1}}) {
        const std::size_t rowBytes = (size.width() * layout.samples * layout.bits + 7) / 8;
        if (rowBytes * size.height() != file.size())
            continue;
        if (sink.begin({size.width(), size.height(), layout}))
            for (int y = 0; y < size.height(); ++y)
                sink.putRow(y, &file[y * rowBytes]);
        return;
    }
    fail(ImageText::tr("%1 × %2 raw grey pixels take %3 bytes, but there are %4; check the size")
             .arg(size.width())
             .arg(size.height())
             .arg(size.width() * size.height())
             .arg(file.size()));
}

} // namespace whorl
