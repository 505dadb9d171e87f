#include "engine/formats/wsq/rows_kernel.h"
#include "engine/formats/wsq/wavelet.h"

#include <cstdlib>

namespace whorl::wsq {
namespace {

/// How far the longer standard filter reaches to either side.
constexpr int reach = 4;

/// Reflects about the first and the last sample.
int mirrored(int index, int length) {
    if (index >= 0 && index < length)
        return index;
    const int period = std::max(1, 2 * length - 2);
    index = std::abs(index) % period;
    return index < length ? index : period - index;
}

/// Splits one row into its low and high halves.
class RowSplitter {
public:
    explicit RowSplitter(int width)
        : width_(width), line_(width + 2 * reach + 1), even_(line_.size() / 2), odd_(even_.size()) {
        for (const int high : {0, 1}) {
            const std::vector<float>& half = high ? standardFilters().high : standardFilters().low;
            for (int offset = 1 - std::ssize(half); offset < std::ssize(half); ++offset) {
                const int at = reach + high + offset;
                taps_[high].push_back({&(at % 2 ? odd_ : even_)[at / 2], half[std::abs(offset)]});
            }
        }
    }

    float* input() { return &line_[reach]; }

    /// `high` may be null.
    void split(float* low, float* high) {
        for (int beyond = 1; beyond <= reach; ++beyond)
            for (const int x : {-beyond, width_ - 1 + beyond})
                input()[x] = input()[mirrored(x, width_)];
        deinterleave(line_.data(), even_.data(), odd_.data(), even_.size());
        weightedSum(taps_[0], 0, low, halfLength(width_, false));
        if (high)
            weightedSum(taps_[1], 0, high, halfLength(width_, true));
    }

private:
    int width_;
    std::vector<float> line_;
    std::vector<float> even_;
    std::vector<float> odd_;
    std::array<std::vector<Tap<float>>, 2> taps_;
};

// Each row is filtered down the columns and at once along itself, so that no plane is needed in between.
template <class T>
Quadrants splitScaled(const Grid<T>& source, double mean, double scale, int wanted) {
    Quadrants quadrants;
    for (int index = 0; index < wanted; ++index)
        quadrants[index] =
            Plane(halfLength(source.width(), index & 1), halfLength(source.height(), index & 2));
    if (source.empty())
        return quadrants;
    RowSplitter splitter(source.width());
    std::array<Tap<T>, 2 * reach + 1> taps;
    const auto gain = static_cast<float>(1 / scale);
    for (int y = 0; y < source.height(); ++y) {
        const int high = y % 2;
        const std::vector<float>& half = high ? standardFilters().high : standardFilters().low;
        std::size_t count = 0;
        double sum = 0;
        for (int offset = 1 - std::ssize(half); offset < std::ssize(half); ++offset) {
            taps[count] = {source.row(mirrored(y + offset, source.height())), half[std::abs(offset)] * gain};
            sum += taps[count++].weight;
        }
        weightedSum(std::span<const Tap<T>>(taps.data(), count), -mean * sum, splitter.input(),
                    source.width());
        Plane& right = quadrants[2 * high + 1];
        splitter.split(quadrants[2 * high].row(y / 2), right.empty() ? nullptr : right.row(y / 2));
    }
    return quadrants;
}

} // namespace

Quadrants split(const Plane& plane) {
    return splitScaled(plane, 0, 1, 4);
}

Quadrants splitImage(const GreyImage& image, const Frame& frame) {
    return splitScaled(image, frame.mean, frame.scale, 3);
}

} // namespace whorl::wsq
