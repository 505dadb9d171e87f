#include "engine/morphology/skeleton.h"

#include "engine/morphology/ridge_grey.h"

#include <algorithm>
#include <array>
#include <bit>
#include <unordered_map>
#include <utility>

namespace whorl {
namespace {

/// A shorter branch with a free end is a corner of its ridge, not a ridge.
constexpr std::size_t spurPixels = 6;

/// Ridge pixels within an empty border, each addressed by one index.
class RidgePixels {
public:
    explicit RidgePixels(const GreyImage& enhanced)
        : stride_(enhanced.width() + 2),
          around_{1, stride_ + 1, stride_, stride_ - 1, -1, -stride_ - 1, -stride_, -stride_ + 1},
          set_(static_cast<std::size_t>(stride_) * (enhanced.height() + 2)) {
        for (int y = 0; y < enhanced.height(); ++y)
            for (int x = 0; x < enhanced.width(); ++x)
                if (enhanced(x, y) < ridgeGreyLimit) {
                    members_.push_back((y + 1) * stride_ + x + 1);
                    set_[members_.back()] = 1;
                }
    }

    /// Peels the ridges from each side in turn until they are one pixel wide.
    void thin() {
        std::vector<int> exposed;
        for (std::size_t before = 0; before != members_.size();) {
            before = members_.size();
            for (const int side : {0, 4, 2, 6}) {
                exposed.clear();
                for (const int pixel : members_)
                    if (set_[pixel] != 0 && set_[pixel + around_[side]] == 0 && removable(neighbours(pixel)))
                        exposed.push_back(pixel);
                for (const int pixel : exposed)
                    set_[pixel] = 0;
            }
            std::erase_if(members_, [&](int pixel) { return set_[pixel] == 0; });
        }
    }

    void erase(Point at) { set_[(static_cast<int>(at.y) + 1) * stride_ + static_cast<int>(at.x) + 1] = 0; }

    Skeleton trace() const {
        Tracing tracing{{}, {}, std::vector<bool>(set_.size())};
        for (const int pixel : members_)
            if (degree(pixel) > 2 && !tracing.junctions.contains(pixel))
                numberJunction(pixel, tracing);
        // Ends and junctions first; whatever is then left unwalked is a ring.
        for (const bool rings : {false, true})
            for (const int pixel : members_)
                if ((degree(pixel) == 2) == rings)
                    for (const int step : around_)
                        if (set_[pixel + step] != 0 && degree(pixel + step) <= 2 && !tracing.walked[pixel] &&
                            !tracing.walked[pixel + step])
                            walk(pixel, pixel + step, tracing);
        return std::move(tracing.skeleton);
    }

private:
    struct Tracing {
        Skeleton skeleton;
        /// From pixel to junction. Junction pixels that touch are one junction.
        std::unordered_map<int, int> junctions;
        std::vector<bool> walked;

        int junctionAt(int pixel) const {
            const auto found = junctions.find(pixel);
            return found == junctions.end() ? Branch::noJunction : found->second;
        }
    };

    /// A bit for each neighbour, clockwise from the right.
    std::uint8_t neighbours(int pixel) const {
        unsigned bits = 0;
        for (std::size_t i = 0; i < around_.size(); ++i)
            bits |= set_[pixel + around_[i]] << i;
        return bits;
    }

    int degree(int pixel) const { return std::popcount(neighbours(pixel)); }

    /// True of a pixel that is no end and joins nothing: Yokoi's connectivity number is 1.
    static bool removable(std::uint8_t bits) {
        const unsigned gapsThatClose = ~bits & (std::rotr(bits, 1) | std::rotr(bits, 2)) & 0b01010101;
        return std::popcount(bits) > 1 && std::has_single_bit(gapsThatClose);
    }

    void numberJunction(int start, Tracing& tracing) const {
        const int junction = tracing.skeleton.junctionCount++;
        for (std::vector<int> open{start}; !open.empty();) {
            const int pixel = open.back();
            open.pop_back();
            if (set_[pixel] != 0 && degree(pixel) > 2 && tracing.junctions.emplace(pixel, junction).second)
                for (const int step : around_)
                    open.push_back(pixel + step);
        }
    }

    Point position(int pixel) const {
        const int row = pixel / stride_;
        return {static_cast<float>(pixel % stride_ - 1), static_cast<float>(row - 1)};
    }

    void walk(int start, int pixel, Tracing& tracing) const {
        Branch branch{{position(start), position(pixel)}, tracing.junctionAt(start)};
        for (int previous = start; pixel != start && degree(pixel) == 2;) {
            tracing.walked[pixel] = true;
            const auto onward = [&](int step) { return set_[pixel + step] != 0 && pixel + step != previous; };
            previous = std::exchange(pixel, pixel + *std::ranges::find_if(around_, onward));
            branch.pixels.push_back(position(pixel));
        }
        branch.lastJunction = tracing.junctionAt(pixel);
        for (const int end : {start, pixel})
            tracing.walked[end] = degree(end) <= 2;
        tracing.skeleton.branches.push_back(std::move(branch));
    }

    int stride_;
    std::array<int, 8> around_;
    std::vector<std::uint8_t> set_;
    std::vector<int> members_;
};

} // namespace

Skeleton traceSkeleton(const GreyImage& enhanced) {
    RidgePixels pixels(enhanced);
    pixels.thin();
    for (const Branch& branch : pixels.trace().branches) {
        const bool firstFree = branch.firstJunction == Branch::noJunction;
        const bool lastFree = branch.lastJunction == Branch::noJunction;
        if (firstFree != lastFree && branch.pixels.size() < spurPixels)
            for (const Point pixel :
                 std::span(branch.pixels).subspan(firstFree ? 0 : 1, branch.pixels.size() - 1))
                pixels.erase(pixel);
    }
    pixels.thin();
    return pixels.trace();
}

} // namespace whorl
