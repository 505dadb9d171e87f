#pragma once

#include <array>
#include <span>

// The traditional encoding's punctuation and fixed headers, for the reader and the writer.
namespace whorl::ansi_nist {

inline constexpr char recordEnd = '\x1c';
inline constexpr char fieldEnd = '\x1d';
inline constexpr char subfieldEnd = '\x1e';
inline constexpr char itemEnd = '\x1f';

inline constexpr int lengthField = 1;
inline constexpr int contentField = 3;
inline constexpr int taggedDataField = 999;

constexpr bool isBinaryType(int type) {
    return type >= 3 && type <= 8;
}

/// A field in a binary record's header: `count` numbers of `bytes` bytes each.
struct HeaderField {
    int number = 0;
    int bytes = 1;
    int count = 1;
};

/// What follows the four bytes of length. After its designation, Type 7 is the sender's to define.
inline std::span<const HeaderField> binaryHeader(int type) {
    static constexpr auto print = std::to_array<HeaderField>({{2}, {3}, {4, 1, 6}, {5}, {6, 2}, {7, 2}, {8}});
    static constexpr auto signature = std::to_array<HeaderField>({{2}, {3}, {4}, {5}, {6, 2}, {7, 2}});
    if (type == 8)
        return signature;
    return std::span(print).first(type == 7 ? 1 : print.size());
}

} // namespace whorl::ansi_nist
