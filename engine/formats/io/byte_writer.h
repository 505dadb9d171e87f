#pragma once

#include "engine/core/bytes.h"

#include <bit>
#include <string_view>
#include <utility>

namespace whorl {

/// Builds a binary file. A number too large for its field throws an Error, and is never cut.
class ByteWriter {
public:
    explicit ByteWriter(std::endian order = std::endian::big) : order_(order) {}

    void u8(std::uint64_t value) { number(value, 1); }
    void u16(std::uint64_t value) { number(value, 2); }
    void u32(std::uint64_t value) { number(value, 4); }
    void number(std::uint64_t value, std::size_t byteCount);
    void append(ByteView bytes);
    void text(std::string_view characters);
    /// Fills in a field written earlier, such as a length.
    void patch(std::size_t offset, std::uint64_t value, std::size_t byteCount);

    std::size_t size() const { return bytes_.size(); }
    /// Hands over the bytes, and leaves the writer empty.
    Bytes finish() { return std::exchange(bytes_, {}); }

private:
    Bytes bytes_;
    std::endian order_;
};

} // namespace whorl
