#include "engine/matching/gallery.h"

namespace whorl {

void Gallery::add(ByteView screening, std::int64_t group) {
    records_.insert(records_.end(), screening.begin(), screening.end());
    starts_.push_back(records_.size());
    groups_.push_back(group);
}

ByteView Gallery::screening(std::size_t entry) const {
    return ByteView(records_).subspan(starts_[entry], starts_[entry + 1] - starts_[entry]);
}

} // namespace whorl
