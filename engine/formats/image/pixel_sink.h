#pragma once

#include "engine/formats/image/stored_image.h"

namespace whorl {

/// Takes rows from any format's reader, as the file lays them out, and makes a plain Raster of them.
class PixelSink {
public:
    enum class Keep { Nothing, Grey, Everything };

    explicit PixelSink(Keep keep) : keep_(keep) {}

    /// Checks the limits. False tells the reader that the headers are all that is wanted.
    bool begin(StoredImage image);
    /// `count` pixels of row `y`, from column `x`.
    void put(int x, int y, int count, const void* pixels);
    void putRow(int y, const void* pixels) { put(0, y, static_cast<int>(image_.width), pixels); }
    /// For a reader that makes the whole image itself.
    void putAll(GreyImage grey) { raster_ = {1, 8, std::move(grey)}; }
    /// The same at 8 bits, with the channels that are kept.
    void putAll(Raster raster) { raster_ = std::move(raster); }
    /// With Keep::Grey, one channel of either depth.
    Raster finish();

    Keep keep() const { return keep_; }
    const StoredImage& image() const { return image_; }
    /// Of the image in full, whatever is kept.
    int channels() const { return channels_; }
    int bits() const { return image_.layout.bits > 8 ? 16 : 8; }

private:
    void allocate();
    void unpack(const std::uint8_t* packed, int count);
    template <class Sample>
    void convert(int count, Sample* out);
    void stretchUnusedBits();

    Keep keep_;
    StoredImage image_;
    int channels_ = 1;
    Raster raster_;
    /// A stored sample's value at the raster's depth.
    std::vector<std::uint16_t> levels_;
    std::vector<std::uint16_t> samples_;
    std::uint16_t usedBits_ = 0;
};

} // namespace whorl
