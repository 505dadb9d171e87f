#pragma once

#include "engine/core/bytes.h"

#include <functional>

namespace whorl {

/// Where a search gets the screening records of its entries. Any number of threads may call it.
class ScreeningSource {
public:
    using Visitor = std::function<void(std::size_t index, ByteView screening)>;

    virtual ~ScreeningSource() = default;
    /// Entries of one group (a subject) share one place in a candidate list.
    virtual std::int64_t group(std::size_t entry) const = 0;
    /// Passes over an entry that has gone. The index is into `entries`.
    virtual void visit(std::span<const std::size_t> entries, const Visitor& visitor) const = 0;
};

/// Screening records in memory. Entries count from 0 as they are added.
class Gallery : public ScreeningSource {
public:
    void add(ByteView screening, std::int64_t group) {
        records_.emplace_back(screening.begin(), screening.end());
        groups_.push_back(group);
    }

    std::size_t size() const { return groups_.size(); }
    std::int64_t group(std::size_t entry) const override { return groups_[entry]; }
    void visit(std::span<const std::size_t> entries, const Visitor& visitor) const override {
        for (std::size_t i = 0; i < entries.size(); ++i)
            visitor(i, records_[entries[i]]);
    }

private:
    std::vector<Bytes> records_;
    std::vector<std::int64_t> groups_;
};

} // namespace whorl
