#include "engine/formats/huffman/coded_bits.h"

#include <QCoreApplication>

#include <algorithm>
#include <cstring>

namespace whorl {
namespace {

std::size_t countBefore0xFF(ByteView bytes) {
    const void* found = bytes.empty() ? nullptr : std::memchr(bytes.data(), 0xFF, bytes.size());
    return found ? static_cast<const std::uint8_t*>(found) - bytes.data() : bytes.size();
}

} // namespace

int readMarker(ByteReader& reader) {
    if (reader.u8() != 0xFF)
        reader.fail(QCoreApplication::translate("Huffman", "the image is damaged: a marker is missing"));
    int marker = 0xFF;
    while (marker == 0xFF)
        marker = reader.u8();
    return marker;
}

ByteReader readSegment(ByteReader& reader) {
    const int length = reader.u16();
    if (length < 2)
        reader.fail(QCoreApplication::translate("Huffman", "the image is damaged: a segment has no length"));
    return reader.section(length - 2);
}

CodedBits::CodedBits(ByteReader& reader) : start_(reader) {
    for (;;) {
        const ByteView plain = reader.take(countBefore0xFF(reader.rest()));
        bytes_.insert(bytes_.end(), plain.begin(), plain.end());
        if (ByteReader(reader).u16() != 0xFF00)
            break;
        bytes_.push_back(0xFF);
        reader.skip(2);
    }
    size_ = 8 * bytes_.size();
    bytes_.resize(bytes_.size() + 16);
}

void CodedBits::fail(const QString& cause) const {
    const std::int64_t done = std::min(position_, size_) / 8;
    ByteReader place = start_;
    place.skip(done + std::count(bytes_.begin(), bytes_.begin() + done, 0xFF));
    place.fail(cause);
}

void CodedBitWriter::writeStuffed(ByteWriter& writer, ByteView rest) {
    while (!rest.empty()) {
        const std::size_t count = std::min(rest.size(), countBefore0xFF(rest) + 1);
        writer.append(rest.first(count));
        if (rest[count - 1] == 0xFF)
            writer.u8(0);
        rest = rest.subspan(count);
    }
}

} // namespace whorl
