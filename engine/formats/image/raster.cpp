#include "engine/formats/image/raster.h"

#include "engine/formats/image/raster_mat.h"

#include <algorithm>
#include <limits>

namespace whorl {
namespace {

template <class Sample>
GreyImage greyFrom(const Raster& raster) {
    constexpr unsigned step = std::numeric_limits<Sample>::max() / 255;
    GreyImage grey(raster.width(), raster.height());
    const auto* in = reinterpret_cast<const Sample*>(raster.bytes.row(0));
    const int channels = raster.channels;
    for (std::uint8_t& out : grey.cells()) {
        out = ((channels == 3 ? luma(in[0], in[1], in[2]) : in[0]) + step / 2) / step;
        in += channels;
    }
    return grey;
}

} // namespace

GreyImage toGrey(const Raster& raster) {
    return raster.bits == 8 ? greyFrom<std::uint8_t>(raster) : greyFrom<std::uint16_t>(raster);
}

Raster toEightBits(const Raster& raster) {
    Raster result = blankRaster(raster.width(), raster.height(), raster.channels, 8);
    asMat(raster).convertTo(asMat(result), CV_8U, raster.bits == 8 ? 1 : 1.0 / 257);
    return result;
}

} // namespace whorl
