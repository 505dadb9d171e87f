#pragma once

#include "engine/core/bytes.h"
#include "engine/core/grid.h"

#include <array>

namespace whorl::classic {

/// An image as patches: the whole squares row by row, then the leftover pixels of the right and bottom edges,
/// packed in reading order into further patches.
class PatchLayout {
public:
    struct Pixel {
        int x;
        int y;
    };

    PatchLayout(int width, int height, int side);

    int count() const { return squares_ + (leftovers_ + pixels() - 1) / pixels(); }
    bool isPacked(int patch) const { return patch >= squares_; }
    /// The last patch is filled up with the last leftover pixel.
    Pixel pixelOf(int patch, int index) const;
    int patchAt(int x, int y) const;
    /// The earlier patches to the left and above, or the nearest that there are; not for patch 0.
    std::array<int, 2> neighbours(int patch) const;

    Bytes cut(const GreyImage& image, int patch) const;
    /// Every patch's pixels, one after another.
    Bytes cut(const GreyImage& image) const;
    void paste(int patch, ByteView pixels, GreyImage& image) const;

private:
    int pixels() const { return side_ * side_; }

    int width_;
    int side_;
    int columns_;
    int rows_;
    int squares_;
    int leftovers_;
    /// Of the strip to the right of the squares.
    int stripWidth_;
    int stripPixels_;
};

} // namespace whorl::classic
