#pragma once

#include "engine/core/bytes.h"

namespace whorl {

/// The screening records of many prints, packed together in memory. Entries count from 0 as they are added.
class Gallery {
public:
    /// Entries with the same `group` (a subject) share one place in a candidate list.
    void add(ByteView screening, std::int64_t group);

    std::size_t size() const { return groups_.size(); }
    ByteView screening(std::size_t entry) const;
    std::int64_t group(std::size_t entry) const { return groups_[entry]; }

private:
    struct Place {
        std::uint32_t block;
        std::uint32_t start;
        std::uint32_t size;
    };

    /// Blocks that never grow, so that loading copies nothing twice and needs no more than it keeps.
    std::vector<Bytes> blocks_;
    std::vector<Place> places_;
    std::vector<std::int64_t> groups_;
};

} // namespace whorl
