#include "engine/formats/image/pixel_sink.h"

#include "engine/formats/image/image_text.h"

#include <algorithm>
#include <cstring>
#include <limits>

namespace whorl {
namespace {

using Colour = PixelLayout::Colour;
using Alpha = PixelLayout::Alpha;
using Rgb = std::array<unsigned, 3>;

int colourSamples(Colour colour) {
    if (colour == Colour::Cmyk || colour == Colour::InvertedCmyk)
        return 4;
    return colour == Colour::Rgb ? 3 : 1;
}

bool showsColour(const PixelLayout& layout) {
    const auto tinted = [](const auto& entry) { return entry[0] != entry[1] || entry[1] != entry[2]; };
    return colourSamples(layout.colour) > 1 || std::ranges::any_of(layout.palette, tinted);
}

std::vector<std::uint16_t> scaledLevels(int storedBits, unsigned storedWhite, unsigned white) {
    std::vector<std::uint16_t> levels(1 << storedBits);
    for (unsigned value = 0; value < levels.size(); ++value)
        levels[value] = (std::min(value, storedWhite) * white + storedWhite / 2) / storedWhite;
    return levels;
}

template <unsigned white>
Rgb colourOf(const std::uint16_t* pixel, const PixelLayout& layout, const std::uint16_t* levels) {
    const auto grey = [](unsigned level) { return Rgb{level, level, level}; };
    switch (layout.colour) {
    case Colour::Grey:
        return grey(levels[pixel[0]]);
    case Colour::WhiteIsZero:
        return grey(white - levels[pixel[0]]);
    case Colour::Rgb:
        return {levels[pixel[0]], levels[pixel[1]], levels[pixel[2]]};
    case Colour::Palette: {
        if (pixel[0] >= layout.palette.size())
            fail(ImageText::tr("the image is damaged: it uses a colour that its palette lacks"));
        const auto& entry = layout.palette[pixel[0]];
        return {entry[0] * (white / 255), entry[1] * (white / 255), entry[2] * (white / 255)};
    }
    default:
        const auto light = [&](int ink) -> unsigned {
            return layout.colour == Colour::Cmyk ? white - levels[pixel[ink]] : levels[pixel[ink]];
        };
        return {light(0) * light(3) / white, light(1) * light(3) / white, light(2) * light(3) / white};
    }
}

} // namespace

bool PixelSink::begin(StoredImage image) {
    checkImageSize(image.width, image.height);
    image_ = std::move(image);
    const PixelLayout& layout = image_.layout;
    constexpr int maxSamples = 8;
    if (layout.bits < 1 || layout.bits > 16 || layout.samples > maxSamples ||
        layout.samples < colourSamples(layout.colour) + (layout.alpha == Alpha::None ? 0 : 1))
        fail(ImageText::tr("pixels of %1 × %2 bits are not supported; save the image with 8 or 16 bits")
                 .arg(layout.samples)
                 .arg(layout.bits));
    channels_ = showsColour(layout) ? 3 : 1;
    return keep_ != Keep::Nothing;
}

// Left until the first row, so that a header without data behind it costs nothing.
void PixelSink::allocate() {
    const PixelLayout& layout = image_.layout;
    raster_ = blankRaster(image_.width, image_.height, keep_ == Keep::Grey ? 1 : channels_, bits());
    const int storedWhite = layout.maxValue > 0 ? layout.maxValue : (1 << layout.bits) - 1;
    levels_ = scaledLevels(layout.bits, storedWhite, (1 << bits()) - 1);
}

void PixelSink::put(int x, int y, int count, const void* pixels) {
    if (raster_.bytes.empty())
        allocate();
    const PixelLayout& layout = image_.layout;
    const auto* in = static_cast<const std::uint8_t*>(pixels);
    std::uint8_t* out = raster_.bytes.row(y) + x * raster_.pixelBytes();
    const bool plain = layout.bits == 8 && levels_[254] == 254 && layout.samples == channels_ &&
                       (layout.colour == Colour::Grey || layout.colour == Colour::Rgb);
    if (plain && raster_.channels == channels_) {
        std::copy_n(in, count * channels_, out);
    } else if (plain) {
        for (int i = 0; i < count; ++i)
            out[i] = luma(in[3 * i], in[3 * i + 1], in[3 * i + 2]);
    } else {
        unpack(in, count * layout.samples);
        if (raster_.bits == 8)
            convert(count, out);
        else
            convert(count, reinterpret_cast<std::uint16_t*>(out));
    }
}

void PixelSink::unpack(const std::uint8_t* packed, int count) {
    const int depth = image_.layout.bits;
    samples_.resize(count);
    if (depth == 16) {
        std::memcpy(samples_.data(), packed, count * sizeof(std::uint16_t));
    } else if (depth == 8) {
        std::copy_n(packed, count, samples_.begin());
    } else {
        unsigned window = 0;
        int held = 0;
        for (std::uint16_t& sample : samples_) {
            for (; held < depth; held += 8)
                window = window << 8 | *packed++;
            held -= depth;
            sample = window >> held & ((1U << depth) - 1);
        }
    }
}

template <class Sample>
void PixelSink::convert(int count, Sample* out) {
    constexpr unsigned white = std::numeric_limits<Sample>::max();
    const PixelLayout& layout = image_.layout;
    const int alphaAt = colourSamples(layout.colour);
    const std::uint16_t* pixel = samples_.data();
    for (int i = 0; i < count; ++i, pixel += layout.samples) {
        Rgb colour = colourOf<white>(pixel, layout, levels_.data());
        if (const unsigned opacity = layout.alpha == Alpha::None ? white : levels_[pixel[alphaAt]];
            opacity != white) {
            for (unsigned& level : colour) {
                const unsigned own =
                    layout.alpha == Alpha::Straight ? (level * opacity + white / 2) / white : level;
                level = std::min(white, own + white - opacity);
            }
        }
        if (raster_.channels == 1)
            *out++ = luma(colour[0], colour[1], colour[2]);
        else
            out = std::ranges::copy(colour, out).out;
    }
    for (const std::uint16_t sample : samples_)
        usedBits_ |= sample;
}

// Scanners store 8, 10 or 12 bits in 16 without saying so, which would look black.
void PixelSink::stretchUnusedBits() {
    const PixelLayout& layout = image_.layout;
    constexpr unsigned white = 0xFFFF;
    if (layout.bits != 16 || levels_[white - 1] != white - 1 || usedBits_ >= 1 << 12 ||
        layout.alpha != Alpha::None || colourSamples(layout.colour) == 4 || layout.colour == Colour::Palette)
        return;
    const int depth = usedBits_ >= 1 << 10 ? 12 : usedBits_ >= 1 << 8 ? 10 : 8;
    const std::vector<std::uint16_t> stretched = scaledLevels(depth, (1 << depth) - 1, white);
    const unsigned flip = layout.colour == Colour::WhiteIsZero ? white : 0;
    const std::span samples(reinterpret_cast<std::uint16_t*>(raster_.bytes.row(0)),
                            raster_.bytes.cells().size() / 2);
    for (std::uint16_t& sample : samples)
        sample = stretched[sample ^ flip] ^ flip;
}

Raster PixelSink::finish() {
    stretchUnusedBits();
    return std::move(raster_);
}

} // namespace whorl
