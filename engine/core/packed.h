#pragma once

#include "engine/core/bytes.h"
#include "engine/core/error.h"

#include <bit>
#include <cstring>

// Plain values in the byte strings that Whorl makes for itself: templates and model weights.
namespace whorl {

static_assert(std::endian::native == std::endian::little, "packed values are little-endian");

template <class T>
void packAll(Bytes& bytes, std::span<const T> values) {
    // Not insert(), on which GCC 12 raises false overflow warnings.
    const std::size_t start = bytes.size();
    bytes.resize(start + values.size_bytes());
    if (!values.empty())
        std::memcpy(bytes.data() + start, values.data(), values.size_bytes());
}

template <class T>
void pack(Bytes& bytes, T value) {
    packAll(bytes, std::span<const T>(&value, 1));
}

/// Takes `count` bytes off the front.
inline ByteView unpackBytes(ByteView& bytes, std::size_t count) {
    if (bytes.size() < count)
        throw Error("stored data ends too early");
    const ByteView front = bytes.first(count);
    bytes = bytes.subspan(count);
    return front;
}

template <class T>
void unpackAll(ByteView& bytes, std::span<T> values) {
    if (!values.empty())
        std::memcpy(values.data(), unpackBytes(bytes, values.size_bytes()).data(), values.size_bytes());
}

template <class T>
T unpack(ByteView& bytes) {
    T value;
    unpackAll(bytes, std::span<T>(&value, 1));
    return value;
}

} // namespace whorl
