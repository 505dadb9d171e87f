#include "engine/matching/screening_record.h"

#include "engine/core/packed.h"
#include "engine/matching/template_damage.h"

namespace whorl {

Bytes ScreeningRecord::encode(const std::vector<Minutia>& minutiae,
                              const std::vector<Descriptor>& descriptors) {
    const int count = static_cast<int>(descriptors.size());
    Bytes bytes, planes(planeBytes(count));
    pack(bytes, static_cast<std::uint16_t>(count));
    for (int i = 0; i < count; ++i) {
        pack(bytes, static_cast<std::int16_t>(std::lround(minutiae[i].position.x)));
        pack(bytes, static_cast<std::int16_t>(std::lround(minutiae[i].position.y)));
        pack(bytes, toByteAngle(minutiae[i].direction));
        for (int byte = 0; byte < static_cast<int>(sizeof(Descriptor)); ++byte)
            planes[planeOffset(i, byte)] = descriptors[i][byte];
    }
    packAll<std::uint8_t>(bytes, planes);
    return bytes;
}

ScreeningRecord::ScreeningRecord(ByteView bytes) : size_(unpack<std::uint16_t>(bytes)) {
    places_ = unpackBytes(bytes, static_cast<std::size_t>(size_) * placeBytes);
    planes_ = bytes;
    requireSound(size_ <= mostDescribed && planes_.size() == planeBytes(size_));
}

Descriptor ScreeningRecord::descriptor(int index) const {
    Descriptor descriptor;
    for (int byte = 0; byte < static_cast<int>(descriptor.size()); ++byte)
        descriptor[byte] = *plane(index, byte);
    return descriptor;
}

} // namespace whorl
