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
    /// Up to 32 bits.
    void put(std::uint32_t value, int count) {
        window_ = window_ << count | value;
        held_ += count;
        if (held_ >= 32) {
            held_ -= 32;
            words_.push_back(qToBigEndian(static_cast<quint32>(window_ >> held_)));
        }
    }

    /// Pads the last byte with ones.
    void finish(ByteWriter& writer);

private:
    std::vector<quint32> words_;
    std::uint64_t window_ = 0;
    int held_ = 0;
};

} // namespace whorl
