#pragma once

#include "engine/core/iris_comparison.h"

#include <memory>

namespace whorl {

/// A kd-tree over irises' colours.
class ColourIndex {
public:
    explicit ColourIndex(std::vector<IrisColour> colours);
    ~ColourIndex();
    ColourIndex(const ColourIndex&) = delete;
    ColourIndex& operator=(const ColourIndex&) = delete;

    /// Indexes into the colours, nearest first. Safe on several threads at once.
    std::vector<std::size_t> nearest(IrisColour colour, std::size_t count) const;

private:
    struct Tree;
    std::unique_ptr<Tree> tree_;
};

} // namespace whorl
