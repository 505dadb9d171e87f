#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace whorl {

/// A dense two-dimensional array, stored row by row without padding.
template <class T>
class Grid {
public:
    Grid() = default;
    Grid(int width, int height, T fill = T{})
        : width_(width), height_(height), cells_(static_cast<std::size_t>(width) * height, fill) {}

    int width() const { return width_; }
    int height() const { return height_; }
    bool empty() const { return cells_.empty(); }
    bool contains(int x, int y) const { return x >= 0 && y >= 0 && x < width_ && y < height_; }

    T* row(int y) { return cells_.data() + static_cast<std::ptrdiff_t>(y) * width_; }
    const T* row(int y) const { return cells_.data() + static_cast<std::ptrdiff_t>(y) * width_; }
    T& operator()(int x, int y) { return row(y)[x]; }
    const T& operator()(int x, int y) const { return row(y)[x]; }
    std::span<T> cells() { return cells_; }
    std::span<const T> cells() const { return cells_; }

    bool operator==(const Grid&) const = default;

private:
    int width_ = 0;
    int height_ = 0;
    std::vector<T> cells_;
};

/// 0 is black.
using GreyImage = Grid<std::uint8_t>;

} // namespace whorl
