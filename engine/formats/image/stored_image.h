#pragma once

#include "engine/formats/image/image_file.h"

#include <array>

namespace whorl {

constexpr double inchesPerMetre = 1 / 0.0254;
constexpr double centimetresPerInch = 2.54;

/// How a reader's rows are laid out.
struct PixelLayout {
    enum class Colour { Grey, WhiteIsZero, Rgb, Cmyk, InvertedCmyk, Palette };
    /// Alpha is the first sample after the colour.
    enum class Alpha { None, Straight, Premultiplied };

    Colour colour = Colour::Grey;
    /// For each pixel, those that are passed over included.
    int samples = 1;
    /// For each sample, packed from the high bit down; 16 is in the processor's byte order.
    int bits = 8;
    Alpha alpha = Alpha::None;
    /// Full scale, if it is less than the bits hold.
    int maxValue = 0;
    std::vector<std::array<std::uint8_t, 3>> palette = {};

    static PixelLayout plain(int channels, int bits) {
        return {channels == 1 ? Colour::Grey : Colour::Rgb, channels, bits};
    }
};

/// What a file's headers say of an image, before it is turned or resampled.
struct StoredImage {
    std::int64_t width = 0;
    std::int64_t height = 0;
    PixelLayout layout = {};
    std::optional<Resolution> resolution = {};
    /// The EXIF and TIFF code, 1 to 8.
    int orientation = 1;
    bool lossy = false;
    bool fromCamera = false;
    int pageCount = 1;
};

inline StoredImage lossyGreyImage(int width, int height, std::optional<double> ppi) {
    return {.width = width,
            .height = height,
            .resolution = ppi ? std::optional(Resolution{*ppi, *ppi}) : std::nullopt,
            .lossy = true};
}

} // namespace whorl
