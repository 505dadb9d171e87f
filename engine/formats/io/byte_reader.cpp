#include "engine/formats/io/byte_reader.h"

#include "engine/formats/io/failure.h"

#include <QCoreApplication>

namespace whorl {

bool ByteReader::startsWith(std::string_view signature) const {
    return ByteReader(*this).text(remaining()).starts_with(signature);
}

std::uint64_t ByteReader::number(std::size_t byteCount) {
    const ByteView digits = take(byteCount);
    std::uint64_t value = 0;
    for (std::size_t i = 0; i < byteCount; ++i)
        value = value << 8 | digits[order_ == std::endian::big ? i : byteCount - 1 - i];
    return value;
}

ByteView ByteReader::take(std::size_t count) {
    if (count > remaining())
        fail(QCoreApplication::translate("ByteReader", "cut short or damaged: %1 bytes needed and %2 left")
                 .arg(count)
                 .arg(remaining()));
    position_ += count;
    return bytes_.subspan(position_ - count, count);
}

std::string_view ByteReader::text(std::size_t count) {
    return {reinterpret_cast<const char*>(take(count).data()), count};
}

ByteReader ByteReader::section(std::size_t count) {
    const std::size_t start = offset();
    ByteReader part(take(count), order_);
    part.origin_ = start;
    return part;
}

void ByteReader::fail(const QString& cause) const {
    whorl::fail(
        QCoreApplication::translate("ByteReader", "%1, at byte %2").arg(cause, QString::number(offset())));
}

} // namespace whorl
