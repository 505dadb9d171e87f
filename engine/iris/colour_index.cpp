#include "engine/iris/colour_index.h"

#include <nanoflann.hpp>

namespace whorl {
namespace {

/// In the words that nanoflann asks for.
struct ColourCloud {
    std::vector<IrisColour> colours;

    std::size_t kdtree_get_point_count() const { return colours.size(); }
    float kdtree_get_pt(std::size_t index, std::size_t axis) const {
        return axis == 0 ? colours[index].cb : colours[index].cr;
    }
    template <class Box>
    bool kdtree_get_bbox(Box&) const {
        return false;
    }
};

} // namespace

struct ColourIndex::Tree {
    explicit Tree(std::vector<IrisColour> colours) : cloud{std::move(colours)}, index(2, cloud) {}

    ColourCloud cloud;
    nanoflann::KDTreeSingleIndexAdaptor<nanoflann::L2_Simple_Adaptor<float, ColourCloud>, ColourCloud, 2>
        index;
};

ColourIndex::ColourIndex(std::vector<IrisColour> colours)
    : tree_(std::make_unique<Tree>(std::move(colours))) {}

ColourIndex::~ColourIndex() = default;

std::vector<std::size_t> ColourIndex::nearest(IrisColour colour, std::size_t count) const {
    count = std::min(count, tree_->cloud.colours.size());
    if (count == 0)
        return {};
    const std::array place{colour.cb, colour.cr};
    std::vector<std::uint32_t> found(count);
    std::vector<float> distances(count);
    found.resize(tree_->index.knnSearch(place.data(), count, found.data(), distances.data()));
    return {found.begin(), found.end()};
}

} // namespace whorl
