#pragma once

#include "engine/core/bytes.h"
#include "engine/matching/descriptor.h"
#include "engine/matching/exact_math.h"

#include <cstring>

namespace whorl {

/// How many of a print's minutiae, the best, get a descriptor.
inline constexpr int mostDescribed = 128;

struct PlacedMinutia {
    Point position;
    ByteAngle direction = 0;
};

/// A view of PrintTemplate::screening: a 16-bit count; x, y (16 bits each) and direction of each minutia;
/// then the descriptors in blocks of 32, byte 0 of all of them, byte 1 of all of them, and so on.
class ScreeningRecord {
public:
    static constexpr int blockSize = 32;

    static Bytes encode(const std::vector<Minutia>& minutiae, const std::vector<Descriptor>& descriptors);
    /// Throws Error if the size does not fit the count.
    explicit ScreeningRecord(ByteView bytes);

    int size() const { return size_; }
    Point position(int index) const {
        std::array<std::int16_t, 2> place{};
        std::memcpy(place.data(), &places_[index * placeBytes], sizeof place);
        return {static_cast<float>(place[0]), static_cast<float>(place[1])};
    }
    ByteAngle direction(int index) const { return places_[index * placeBytes + 4]; }
    PlacedMinutia placed(int index) const { return {position(index), direction(index)}; }
    Descriptor descriptor(int index) const;
    /// The index's descriptor byte, followed by the same byte of the rest of its block.
    const std::uint8_t* plane(int index, int byte) const { return planes_.data() + planeOffset(index, byte); }

private:
    static constexpr int placeBytes = 5;
    static std::size_t planeOffset(int index, int byte) {
        return (index / blockSize * sizeof(Descriptor) + byte) * blockSize + index % blockSize;
    }
    static std::size_t planeBytes(int count) {
        return planeOffset((count + blockSize - 1) / blockSize * blockSize, 0);
    }

    int size_ = 0;
    ByteView places_;
    ByteView planes_;
};

struct PrintTemplate;

/// A template of features whose first minutiae, best first, have these descriptors already.
PrintTemplate describedTemplate(const PrintFeatures& features, const std::vector<Descriptor>& descriptors);

} // namespace whorl
