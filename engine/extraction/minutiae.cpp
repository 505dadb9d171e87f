#include "engine/extraction/minutiae.h"

#include "engine/core/grid_mat.h"

#include <algorithm>

namespace whorl {
namespace {

constexpr int fullTurn = 256;

/// The wave's phase in 256ths of a turn, with what is needed to follow it from pixel to pixel.
class PhaseMap {
public:
    PhaseMap(const RidgeWave& wave, const FlowField& flow) : slopes_(flow.width(), flow.height()) {
        cv::Mat1f radians;
        cv::phase(asMat(wave.real), asMat(wave.imaginary), radians);
        phase_ = toGrid<std::uint8_t>(radians * ((fullTurn - 0.5) / (2 * pi)));
        std::ranges::transform(flow.cells(), slopes_.cells().begin(), [](const FlowCell& cell) {
            return cell.inside() ? cell.normal() * (2 * fullTurn / cell.period) : Point{};
        });
    }

    /// The turns that the phase makes clockwise round the square whose top left pixel is (x, y).
    int winding(int x, int y) const {
        const Point slope = slopeAt(x, y);
        if (slope == Point{} || slopeAt(x + 1, y + 1) == Point{} || slopeAt(x + 1, y) == Point{} ||
            slopeAt(x, y + 1) == Point{})
            return 0;
        const int sum = step(x, y, 1, 0) + sense(slope, x + 1, y) * step(x + 1, y, 0, 1) -
                        sense(slope, x, y + 1) * step(x, y + 1, 1, 0) - step(x, y, 0, 1);
        return sum % fullTurn == 0 ? sum / fullTurn
                                   : 0; // round a core or delta the normal comes back reversed
    }

private:
    Point slopeAt(int x, int y) const { return slopes_(x / halfCell, y / halfCell); }
    /// Neighbouring cells may count phase in opposite directions.
    int sense(Point slope, int x, int y) const { return dot(slope, slopeAt(x, y)) < 0 ? -1 : 1; }

    int step(int x, int y, int right, int down) const {
        const Point slope = slopeAt(x, y);
        const int expected = static_cast<int>(right != 0 ? slope.x : slope.y);
        const int change = sense(slope, x + right, y + down) * phase_(x + right, y + down) - phase_(x, y);
        return expected + static_cast<std::int8_t>(change - expected);
    }

    Grid<std::uint8_t> phase_;
    Grid<Point> slopes_;
};

/// Where in the square the wave vanishes, in pixels at 500 ppi.
Point spiralCentre(const RidgeWave& wave, int left, int top) {
    Point sum;
    float total = 0;
    for (int y = top; y <= top + 1; ++y)
        for (int x = left; x <= left + 1; ++x) {
            const float weight = 1 / (length({wave.real(x, y), wave.imaginary(x, y)}) + 1e-3F);
            sum = sum + Point{static_cast<float>(x), static_cast<float>(y)} * weight;
            total += weight;
        }
    return rescaled(sum * (1 / total), 2);
}

float inkAt(const RidgeWave& wave, Point place) {
    const Point half = rescaled(place, 0.5);
    const int x = static_cast<int>(std::floor(half.x)), y = static_cast<int>(std::floor(half.y));
    if (!wave.real.contains(x, y) || !wave.real.contains(x + 1, y + 1))
        return 0;
    return std::lerp(std::lerp(wave.real(x, y), wave.real(x + 1, y), half.x - x),
                     std::lerp(wave.real(x, y + 1), wave.real(x + 1, y + 1), half.x - x), half.y - y);
}

/// The wave fades at any minutia, so it is judged by the ring of cells around it.
int surroundingQuality(const RidgeField& field, Point place) {
    constexpr int samples = 12;
    float sum = 0;
    int outside = 0;
    for (int i = 0; i < samples; ++i) {
        const int quality = ridgeCellAt(field, place + unitVector(2 * pi * i / samples) * 11.0F).quality;
        sum += quality;
        outside += quality == 0 ? 1 : 0;
    }
    return outside > 4 ? 0 : static_cast<int>(sum / samples * 100 / 255);
}

/// Two opposed spirals close together are a pore, a break or noise: the ridge count across them is unchanged.
void discountOpposedPairs(std::vector<Minutia>& minutiae) {
    const float cancels = 5.0F, independent = 12.0F;
    std::vector<float> nearest(minutiae.size(), independent);
    // They come in the order of their rows.
    for (std::size_t i = 0; i < minutiae.size(); ++i)
        for (std::size_t j = i + 1; j < minutiae.size(); ++j) {
            const Point apart = minutiae[j].position - minutiae[i].position;
            if (apart.y > independent + 2)
                break;
            if (std::abs(apart.x) < independent &&
                std::abs(angleDifference(minutiae[i].direction, minutiae[j].direction)) > pi / 2) {
                nearest[i] = std::min(nearest[i], length(apart));
                nearest[j] = std::min(nearest[j], length(apart));
            }
        }
    for (std::size_t i = 0; i < minutiae.size(); ++i)
        minutiae[i].quality =
            static_cast<int>(minutiae[i].quality * (nearest[i] - cancels) / (independent - cancels));
}

} // namespace

std::vector<Minutia> findMinutiae(const RidgeWave& wave, const FlowField& flow, const RidgeField& field) {
    const int leastQuality = 8;
    const PhaseMap phase(wave, flow);
    std::vector<Minutia> minutiae;
    for (int y = 0; y + 1 < wave.real.height(); ++y)
        for (int x = 0; x + 1 < wave.real.width(); ++x) {
            const int winding = phase.winding(x, y);
            if (winding == 0)
                continue;
            const FlowCell& cell = flow(x / halfCell, y / halfCell);
            const Point place = spiralCentre(wave, x, y);
            const float direction = wrapAngle(cell.orientation + (winding > 0 ? 0 : pi));
            const Point ahead = unitVector(direction) * (0.6F * cell.period);
            const bool ending = inkAt(wave, place + ahead) > inkAt(wave, place - ahead);
            minutiae.push_back({place, direction, ending ? MinutiaType::Ending : MinutiaType::Bifurcation,
                                surroundingQuality(field, place)});
        }
    discountOpposedPairs(minutiae);
    std::erase_if(minutiae, [&](const Minutia& minutia) { return minutia.quality < leastQuality; });
    std::ranges::stable_sort(minutiae, std::greater(), &Minutia::quality);
    return minutiae;
}

} // namespace whorl
