#include "engine/formats/wsq/rows_kernel.h"
#include "engine/formats/wsq/wavelet.h"

#include <algorithm>
#include <cstdlib>

namespace whorl::wsq {
namespace {

/// Sample 2k + phase of the output takes `weight` times coefficient k + `offset` of one half.
struct Term {
    int high = 0;
    int offset = 0;
    float weight = 0;
};

/// The synthesis filters, as the terms of the even samples and of the odd ones.
/// Each is the other half's analysis filter with every second sign changed.
std::array<std::vector<Term>, 2> synthesisTerms(const FilterBank& filters) {
    std::array<std::vector<Term>, 2> phases;
    const auto add = [&](int high, int distance, float weight) {
        const int phase = distance & 1;
        phases[phase].push_back({high, (phase - distance) / 2, weight});
    };
    for (const int high : {0, 1}) {
        const std::vector<float>& half = high ? filters.low : filters.high;
        for (int tap = 0; tap < std::ssize(half); ++tap) {
            const float weight = tap % 2 ? -half[tap] : half[tap];
            if (filters.evenLength) {
                add(high, -tap, -weight);
                add(high, 1 + tap, high ? weight : -weight);
            } else {
                add(high, high + tap, weight);
                if (tap > 0)
                    add(high, high - tap, weight);
            }
        }
    }
    return phases;
}

/// The stored coefficient that one beyond the edge repeats, and its sign; 0 where symmetry makes it zero.
struct Echo {
    int index = 0;
    float sign = 1;
};

Echo echoOf(int index, int high, int length, bool evenLength) {
    if (index >= 0 && index < halfLength(length, high))
        return {index};
    if (length == 1)
        return {0, high ? 0.0F : 1.0F};
    if (!evenLength) {
        const int period = 2 * length - 2;
        const int sample = std::abs(2 * index + high) % period;
        return {std::min(sample, period - sample) / 2};
    }
    index = (index % length + length) % length;
    const int twin = length - 1 - index;
    if (high && index == twin)
        return {0, 0};
    return {std::min(index, twin), high && twin < index ? -1.0F : 1.0F};
}

/// Makes the rows of a plane one at a time: down the columns first, then along the row.
class RowJoiner {
public:
    RowJoiner(const Quadrants& quadrants, int width, int height, const FilterBank& filters)
        : quadrants_(quadrants),
          width_(width),
          height_(height),
          evenLength_(filters.evenLength),
          margin_(std::max(filters.low.size(), filters.high.size()) / 2 + 2),
          terms_(synthesisTerms(filters)) {
        for (const int high : {0, 1}) {
            halves_[high].resize(width / 2 + 1 + 2 * margin_);
            phases_[high].resize(width / 2 + 1);
            for (int beyond = 0; beyond < margin_; ++beyond)
                for (const int x : {-1 - beyond, halfLength(width, high) + beyond})
                    edges_[high].emplace_back(x, echoOf(x, high, width, evenLength_));
        }
        for (const int phase : {0, 1})
            for (const Term& term : terms_[phase])
                rowTaps_[phase].push_back({half(term.high) + term.offset, term.weight});
    }

    void join(int y, float* out) {
        for (const int high : {0, 1}) {
            joinColumns(y, high);
            for (const auto& [x, echo] : edges_[high])
                half(high)[x] = echo.sign * half(high)[echo.index];
        }
        for (const int phase : {0, 1})
            weightedSum(rowTaps_[phase], 0, phases_[phase].data(), halfLength(width_, phase));
        interleave(phases_[0].data(), phases_[1].data(), out, width_ / 2);
        if (width_ % 2)
            out[width_ - 1] = phases_[0][width_ / 2];
    }

private:
    float* half(int high) { return &halves_[high][margin_]; }

    void joinColumns(int y, int highAlongRow) {
        columnTaps_.clear();
        for (const Term& term : terms_[y % 2]) {
            const Plane& plane = quadrants_[2 * term.high + highAlongRow];
            if (const Echo echo = echoOf(y / 2 + term.offset, term.high, height_, evenLength_);
                !plane.empty())
                columnTaps_.push_back({plane.row(echo.index), echo.sign * term.weight});
        }
        weightedSum(columnTaps_, 0, half(highAlongRow), halfLength(width_, highAlongRow));
    }

    const Quadrants& quadrants_;
    int width_;
    int height_;
    bool evenLength_;
    int margin_;
    std::array<std::vector<Term>, 2> terms_;
    std::array<std::vector<float>, 2> halves_;
    std::array<std::vector<float>, 2> phases_;
    std::array<std::vector<std::pair<int, Echo>>, 2> edges_;
    std::array<std::vector<Tap<float>>, 2> rowTaps_;
    std::vector<Tap<float>> columnTaps_;
};

} // namespace

Plane join(const Quadrants& quadrants, int width, int height, const FilterBank& filters) {
    if (std::ranges::all_of(quadrants, &Plane::empty))
        return {};
    Plane plane(width, height);
    RowJoiner joiner(quadrants, width, height, filters);
    for (int y = 0; y < height; ++y)
        joiner.join(y, plane.row(y));
    return plane;
}

GreyImage joinImage(const Quadrants& quadrants, const Frame& frame, const FilterBank& filters) {
    GreyImage image(frame.width, frame.height);
    RowJoiner joiner(quadrants, frame.width, frame.height, filters);
    std::vector<float> row(frame.width);
    for (int y = 0; y < frame.height; ++y) {
        joiner.join(y, row.data());
        toPixels(row.data(), frame.scale, frame.mean, image.row(y), frame.width);
    }
    return image;
}

} // namespace whorl::wsq
