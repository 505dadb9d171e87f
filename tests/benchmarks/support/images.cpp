#include "tests/benchmarks/support/images.h"

namespace whorl::bench {

GreyImage tiled(std::span<const GreyImage> tiles, QSize size) {
    const int width = tiles.front().width(), height = tiles.front().height();
    const int across = (size.width() + width - 1) / width;
    GreyImage whole(size.width(), size.height());
    for (int y = 0; y < whole.height(); ++y)
        for (int x = 0; x < whole.width(); x += width)
            std::copy_n(tiles[(y / height * across + x / width) % tiles.size()].row(y % height),
                        std::min(width, whole.width() - x), whole.row(y) + x);
    return whole;
}

Raster tinted(const GreyImage& image) {
    Raster colour = blankRaster(image.width(), image.height(), 3, 8);
    std::uint8_t* out = colour.bytes.row(0);
    for (const int grey : image.cells())
        for (const int share : {255, 250, 232})
            *out++ = grey * share / 255;
    return colour;
}

} // namespace whorl::bench
