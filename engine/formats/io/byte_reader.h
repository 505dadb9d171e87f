#pragma once

#include "engine/core/bytes.h"

#include <QString>

#include <bit>
#include <string_view>

namespace whorl {

/// The bounded reader that all of our parsers use. Reading past the end throws an Error naming the byte
/// offset.
class ByteReader {
public:
    explicit ByteReader(ByteView bytes, std::endian order = std::endian::big)
        : bytes_(bytes), order_(order) {}

    /// Counted from the start of the outermost reader.
    std::size_t offset() const { return origin_ + position_; }
    std::size_t remaining() const { return bytes_.size() - position_; }
    bool atEnd() const { return remaining() == 0; }
    /// What is left, without moving on.
    ByteView rest() const { return bytes_.subspan(position_); }
    bool startsWith(std::string_view signature) const;

    std::uint8_t u8() { return static_cast<std::uint8_t>(number(1)); }
    std::uint16_t u16() { return static_cast<std::uint16_t>(number(2)); }
    std::uint32_t u32() { return static_cast<std::uint32_t>(number(4)); }
    std::int32_t i32() { return static_cast<std::int32_t>(u32()); }
    /// An unsigned number of up to 8 bytes.
    std::uint64_t number(std::size_t byteCount);

    ByteView take(std::size_t count);
    std::string_view text(std::size_t count);
    void skip(std::size_t count) { take(count); }
    /// Takes `count` bytes as a reader of their own, whose errors still give offsets in the whole file.
    ByteReader section(std::size_t count);

    /// Throws an Error: `cause`, and the present offset.
    [[noreturn]] void fail(const QString& cause) const;

private:
    ByteView bytes_;
    std::endian order_;
    std::size_t position_ = 0;
    std::size_t origin_ = 0;
};

} // namespace whorl
