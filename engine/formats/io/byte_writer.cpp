#include "engine/formats/io/byte_writer.h"

#include "engine/formats/io/failure.h"

#include <QCoreApplication>

namespace whorl {

void ByteWriter::number(std::uint64_t value, std::size_t byteCount) {
    bytes_.resize(size() + byteCount);
    patch(size() - byteCount, value, byteCount);
}

void ByteWriter::append(ByteView bytes) {
    bytes_.insert(bytes_.end(), bytes.begin(), bytes.end());
}

void ByteWriter::text(std::string_view characters) {
    bytes_.insert(bytes_.end(), characters.begin(), characters.end());
}

void ByteWriter::patch(std::size_t offset, std::uint64_t value, std::size_t byteCount) {
    if (byteCount < sizeof value && value >> 8 * byteCount != 0)
        fail(QCoreApplication::translate("ByteWriter", "the format has no room for the value %1, at byte %2")
                 .arg(static_cast<qint64>(value))
                 .arg(offset));
    for (std::size_t i = 0; i < byteCount; ++i, value >>= 8)
        bytes_.at(offset + (order_ == std::endian::big ? byteCount - 1 - i : i)) = value & 0xFF;
}

} // namespace whorl
