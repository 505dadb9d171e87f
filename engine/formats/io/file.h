#pragma once

#include "engine/core/bytes.h"

#include <QString>

// Whole files in and out. Every Error from here names the file and the cause.
namespace whorl {

/// Room for an uncompressed 16-bit colour image at the pixel limit.
constexpr std::int64_t maxFileBytes = 2'000'000'000;

/// Refuses a missing, unreadable or empty file, a folder or device, and one over `limit` before reading it.
Bytes readFile(const QString& path, std::int64_t limit = maxFileBytes);

enum class Overwrite { No, Yes };

/// Throws if writeFile() would refuse because `path` exists: call it ahead of long work.
void checkOverwrite(const QString& path, Overwrite overwrite);

/// Throws if `path` is, by any name, the file that the output is made from.
void checkNotOriginal(const QString& path, const QString& original);

/// After a crash or a full disk `path` is either as it was or complete.
void writeFile(const QString& path, ByteView content, Overwrite overwrite);

inline ByteView asBytes(QByteArrayView text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), static_cast<std::size_t>(text.size())};
}

inline QByteArrayView asText(ByteView bytes) {
    return {bytes.data(), static_cast<qsizetype>(bytes.size())};
}

} // namespace whorl
