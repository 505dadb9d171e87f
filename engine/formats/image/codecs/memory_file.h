#pragma once

#include "engine/core/bytes.h"

#include <algorithm>

namespace whorl {

/// Bytes behind the read, write and seek callbacks that libtiff and OpenJPEG ask for.
struct MemoryFile {
    ByteView content = {};
    Bytes written = {};
    std::uint64_t position = 0;

    static MemoryFile& of(void* handle) { return *static_cast<MemoryFile*>(handle); }

    std::size_t read(void* out, std::size_t count) {
        const ByteView rest = content.subspan(std::min<std::uint64_t>(position, content.size()));
        count = std::min(count, rest.size());
        std::copy_n(rest.begin(), count, static_cast<std::uint8_t*>(out));
        position += count;
        return count;
    }

    std::size_t write(const void* bytes, std::size_t count) {
        written.resize(std::max<std::uint64_t>(written.size(), position + count));
        std::copy_n(static_cast<const std::uint8_t*>(bytes), count, written.data() + position);
        content = written;
        position += count;
        return count;
    }
};

} // namespace whorl
