#include "engine/formats/wsq/subbands.h"

#include "engine/formats/wsq/wavelet.h"

namespace whorl::wsq {
namespace {

/// A rectangle of the decomposition. Its children, and so the bands, are in order of rising frequency.
struct Node {
    int width = 0;
    int height = 0;
    int depth = 0;
    /// A base-4 digit for each step down from the image.
    int path = 0;

    bool splits() const {
        return depth < 2 || (depth == 2 && path < 3) || (depth == 3 && path < 12) ||
               (depth == 4 && path == 0);
    }

    /// Decimating mirrors the spectrum of an upper half, so there the high-pass output has the lower
    /// frequencies.
    int quadrantOf(int position) const { return position ^ (path & 3); }

    Node child(int position) const {
        const int quadrant = quadrantOf(position);
        return {halfLength(width, quadrant & 1), halfLength(height, quadrant & 2), depth + 1,
                4 * path + position};
    }
};

void collectShapes(const Node& node, BandShape*& next) {
    if (!node.splits())
        *next++ = {node.width, node.height, node.depth};
    for (int position = 0; node.splits() && position < 4; ++position)
        collectShapes(node.child(position), next);
}

void descend(const Node& node, Quadrants quadrants, Plane*& next) {
    for (int position = 0; position < (node.depth == 0 ? 3 : 4); ++position) {
        const Node child = node.child(position);
        Plane& plane = quadrants[node.quadrantOf(position)];
        if (child.splits()) {
            Quadrants parts = split(plane);
            plane = {};
            descend(child, std::move(parts), next);
        } else {
            *next++ = std::move(plane);
        }
    }
}

Quadrants ascend(const Node& node, const FilterBank& filters, Plane*& next) {
    Quadrants quadrants;
    for (int position = 0; position < 4; ++position) {
        const Node child = node.child(position);
        quadrants[node.quadrantOf(position)] =
            child.splits() ? join(ascend(child, filters, next), child.width, child.height, filters)
                           : std::move(*next++);
    }
    return quadrants;
}

} // namespace

std::array<BandShape, bandCount> bandShapes(int width, int height) {
    std::array<BandShape, bandCount> shapes;
    BandShape* next = shapes.data();
    collectShapes({width, height}, next);
    return shapes;
}

const FilterBank& standardFilters() {
    static const FilterBank filters{
        {0.85269867900940F, 0.37740285561265F, -0.11062440441842F, -0.023849465019380F, 0.037828455506995F},
        {0.78848561640566F, -0.41809227322221F, -0.040689417609558F, 0.064538882628938F}};
    return filters;
}

Subbands decompose(const GreyImage& image, const Frame& frame) {
    Subbands subbands;
    Plane* next = subbands.data();
    descend({frame.width, frame.height}, splitImage(image, frame), next);
    return subbands;
}

GreyImage reconstruct(Subbands subbands, const Frame& frame, const FilterBank& filters) {
    Plane* next = subbands.data();
    return joinImage(ascend({frame.width, frame.height}, filters, next), frame, filters);
}

} // namespace whorl::wsq
