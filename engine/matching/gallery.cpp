#include "engine/matching/gallery.h"

namespace whorl {

void Gallery::add(ByteView screening, std::int64_t group) {
    constexpr std::size_t blockBytes = std::size_t{1} << 20;
    if (blocks_.empty() || blocks_.back().size() + screening.size() > blockBytes)
        blocks_.emplace_back().reserve(blockBytes);
    Bytes& block = blocks_.back();
    places_.push_back({static_cast<std::uint32_t>(blocks_.size() - 1),
                       static_cast<std::uint32_t>(block.size()),
                       static_cast<std::uint32_t>(screening.size())});
    block.insert(block.end(), screening.begin(), screening.end());
    groups_.push_back(group);
}

ByteView Gallery::screening(std::size_t entry) const {
    const Place& place = places_[entry];
    return ByteView(blocks_[place.block]).subspan(place.start, place.size);
}

} // namespace whorl
