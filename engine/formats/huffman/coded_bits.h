#pragma once

#include "engine/formats/io/byte_reader.h"
#include "engine/formats/io/byte_writer.h"

#include <QtEndian>

// Marker segments and entropy-coded data, which WSQ takes from JPEG (ITU-T T.81, annex B).
namespace whorl {

/// The byte after 0xFF and any fill.
int readMarker(ByteReader& reader);

/// The content of the segment whose marker was just read.
ByteReader readSegment(ByteReader& reader);

/// The bits up to the next marker, highest first, without the zeros that were stuffed after each 0xFF.
class CodedBits {
public:
    /// Leaves `reader` at that marker.
    explicit CodedBits(ByteReader& reader);

    /// Negative once more was taken than there is. Stop then: peek() only pads a little with zeros.
    std::int64_t left() const { return size_ - position_; }
    /// The next 32 bits.
    std::uint32_t peek() const {
        return qFromBigEndian<quint64>(&bytes_[position_ >> 3]) << (position_ & 7) >> 32;
    }
    void skip(int count) { position_ += count; }
    /// Up to 16 bits.
    unsigned take(int count) {
        const unsigned value = peek() >> 16 >> (16 - count);
        skip(count);
        return value;
    }

    /// Names the byte in the file that is being read.
    [[noreturn]] void fail(const QString& cause) const;

private:
    ByteReader start_;
    Bytes bytes_;
    std::int64_t size_ = 0;
    std::int64_t position_ = 0;
};

/// The reverse of CodedBits.
class CodedBitWriter {
public:
    /// No more than `maxBits` may be put.
    explicit CodedBitWriter(std::size_t maxBits) : bytes_(maxBits / 8 + 2 * sizeof window_) {}

    /// Up to 32 bits. Storing the whole window each time is quicker than asking whether a byte is full.
    void put(std::uint32_t value, int count) {
        window_ = window_ << count | value;
        held_ += count;
        qToBigEndian<quint64>(window_ << 1 << (63 - held_), &bytes_[size_]);
        size_ += held_ / 8;
        held_ %= 8;
    }

    /// Pads the last byte with ones.
    void finish(ByteWriter& writer) {
        put(0x7F, 7);
        writeStuffed(writer, ByteView(bytes_).first(size_));
    }

private:
    static void writeStuffed(ByteWriter& writer, ByteView rest);

    Bytes bytes_;
    std::size_t size_ = 0;
    std::uint64_t window_ = 0;
    unsigned held_ = 0;
};

} // namespace whorl
