#pragma once

#include "engine/core/cutout.h"
#include "engine/storage/subjects.h"
#include "engine/workflows/enrol.h"

#include <set>

namespace whorl {

/// What the user has changed of how a card is read. Blocks go by their printed position.
struct CardEdits {
    /// Never overruled.
    std::optional<double> ppi = {};
    /// A layout's name or file; empty takes whichever known one fits best.
    QString layout = {};
    /// Boxes placed by hand, in the page's pixels.
    std::map<Position, Cutout> boxes = {};
    /// The position that a block is enrolled as, where that is not its own.
    std::map<Position, Position> order = {};
    /// Taken to be empty.
    std::set<Position> leftOut = {};

    Position positionOf(Position block) const { return order.contains(block) ? order.at(block) : block; }
    /// The block that had this position takes the other's in exchange.
    void assign(Position block, Position position);

    bool operator==(const CardEdits&) const = default;
};

/// A scan, and all that the user has said of it.
struct CardItem {
    QString path = {};
    /// From 0; nothing for every page.
    std::optional<int> page = {};
    QString subject = {};
    /// When the prints were taken.
    QDate taken = {};
    SubjectDetails details = {};
    /// XX or UP for the empty blocks.
    MissingFingers missing = {};
    EnrolOptions standing = {};
    CardEdits edits = {};
};

} // namespace whorl
