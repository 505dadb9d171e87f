#pragma once

#include "engine/core/geometry.h"
#include "engine/core/position.h"

#include <string>
#include <vector>

// A ten-print form. Lengths are in inches, from the card's top left corner.
namespace whorl {

struct CardBox {
    float left = 0;
    float top = 0;
    float width = 0;
    float height = 0;

    float right() const { return left + width; }
    float bottom() const { return top + height; }
    Point centre() const { return {left + width / 2, top + height / 2}; }
    bool operator==(const CardBox&) const = default;
};

/// Level or upright, and running right or down.
struct CardLine {
    Point from;
    Point to;

    bool operator==(const CardLine&) const = default;
};

struct CardLayout {
    struct Block {
        Position position = Position::Unknown;
        CardBox box;

        bool operator==(const Block&) const = default;
    };

    /// UTF-8.
    std::string name;
    float width = 0;
    float height = 0;
    /// Where the person's details are written.
    CardBox header;
    /// In the order of their positions, which are from 1 to 15.
    std::vector<Block> blocks;
    /// The printed lines by which the card is found.
    std::vector<CardLine> lines;

    bool operator==(const CardLayout&) const = default;
};

/// One of the ten fingers, which a card shows rolled.
constexpr bool isRolledBlock(Position position) {
    return position >= Position::RightThumb && position <= Position::LeftLittle;
}

} // namespace whorl
