#pragma once

#include <cstddef>
#include <vector>

namespace whorl {

/// An image of feature vectors, with each pixel's channels together.
struct Tensor {
    Tensor() = default;
    Tensor(int columns, int rows, int depth)
        : width(columns),
          height(rows),
          channels(depth),
          values(static_cast<std::size_t>(columns) * rows * depth) {}

    float* at(int x, int y) {
        return values.data() + (static_cast<std::ptrdiff_t>(y) * width + x) * channels;
    }
    const float* at(int x, int y) const {
        return values.data() + (static_cast<std::ptrdiff_t>(y) * width + x) * channels;
    }

    int width = 0;
    int height = 0;
    int channels = 0;
    std::vector<float> values;
};

/// `fine` plus `coarse` enlarged to twice its size.
Tensor addEnlarged(Tensor fine, const Tensor& coarse);

/// With `before` rows and columns of zeros above and to the left, and `after` below and to the right.
Tensor zeroPadded(const Tensor& tensor, int before, int after);

} // namespace whorl
