#include "engine/matching/descriptor.h"

#include "engine/inference/convolution.h"
#include "engine/inference/shipped_models.h"
#include "engine/matching/exact_math.h"

namespace whorl {
namespace {

constexpr int sitesPerMinutia = 128;
enum Channel : std::uint8_t { FlowCos, FlowSin, Spacing, Clarity, NeighbourCos, NeighbourSin, ChannelCount };
constexpr float outermostSite = 84;

/// A sunflower, closer near the middle, where skin stretch moves things least.
struct Sites {
    std::array<float, sitesPerMinutia> x, y;
    /// 1 / radius² of the patch from which a site takes neighbouring minutiae.
    std::array<float, sitesPerMinutia> tightness;
};

const Sites& descriptorSites() {
    static const Sites sites = [] {
        Sites result{};
        for (int i = 0; i < sitesPerMinutia; ++i) {
            const float radius = outermostSite * std::pow((i + 0.7F) / sitesPerMinutia, 0.6F);
            const Point place = unitVector(2.399963F * i) * radius;
            result.x[i] = place.x;
            result.y[i] = place.y;
            result.tightness[i] = 1 / square(13 + 0.12F * radius);
        }
        return result;
    }();
    return sites;
}

/// The first four channels at each cell, with a border of empty cells.
Grid<std::array<float, 4>> fieldChannels(const RidgeField& field) {
    Grid<std::array<float, 4>> channels(field.width() + 2, field.height() + 2);
    for (int y = 0; y < field.height(); ++y)
        for (int x = 0; x < field.width(); ++x)
            if (const RidgeCell cell = field(x, y); cell.quality > 0) {
                const float weight = std::min(1.0F, 0.35F + cell.quality / 150.0F);
                const Point flow = vectorOf(cell.orientation) * weight;
                const float spacing = cell.period == 0 ? 0 : 3 * weight * roughLog(cell.periodPixels() / 9);
                channels(x + 1, y + 1) = {flow.x, flow.y, spacing, 0.2F + cell.quality / 400.0F};
            }
    return channels;
}

void sampleField(const Grid<std::array<float, 4>>& channels, const Minutia& centre, float* output) {
    const Sites& sites = descriptorSites();
    const Point turn = unitVector(centre.direction);
    const Point unturnFlow = conjugated(turned(turn, turn));
    for (int i = 0; i < sitesPerMinutia; ++i) {
        const Point at =
            (centre.position + turned({sites.x[i], sites.y[i]}, turn) - ridgeCellCentre(-1, -1)) *
            (1.0F / ridgeCellSize);
        const int x = static_cast<int>(at.x), y = static_cast<int>(at.y);
        if (at.x < 0 || at.y < 0 || !channels.contains(x + 1, y + 1))
            continue;
        const float right = at.x - x, down = at.y - y;
        std::array<float, 4> value{};
        for (std::size_t c = 0; c < value.size(); ++c)
            value[c] = (channels(x, y)[c] * (1 - right) + channels(x + 1, y)[c] * right) * (1 - down) +
                       (channels(x, y + 1)[c] * (1 - right) + channels(x + 1, y + 1)[c] * right) * down;
        const Point flow = turned({value[FlowCos], value[FlowSin]}, unturnFlow);
        output[FlowCos * sitesPerMinutia + i] = flow.x;
        output[FlowSin * sitesPerMinutia + i] = flow.y;
        output[Spacing * sitesPerMinutia + i] = value[Spacing];
        output[Clarity * sitesPerMinutia + i] = value[Clarity];
    }
}

void sampleNeighbours(const std::vector<Minutia>& minutiae, const Minutia& centre, float* output) {
    const Sites& sites = descriptorSites();
    const Point unturn = conjugated(unitVector(centre.direction));
    for (const Minutia& other : minutiae) {
        const Point at = turned(other.position - centre.position, unturn);
        if (&other == &centre || dot(at, at) > square(outermostSite + 20))
            continue;
        const float weight = std::min(1.5F, 0.3F + other.quality / 40.0F);
        const Point heading = vectorOf(toByteAngle(other.direction - centre.direction)) * weight;
        for (int i = 0; i < sitesPerMinutia; ++i) {
            const float inside =
                1 - (square(sites.x[i] - at.x) + square(sites.y[i] - at.y)) * sites.tightness[i];
            const float share = square((inside + std::abs(inside)) / 2);
            output[NeighbourCos * sitesPerMinutia + i] += share * heading.x;
            output[NeighbourSin * sitesPerMinutia + i] += share * heading.y;
        }
    }
}

} // namespace

Tensor sampleSurroundings(const std::vector<Minutia>& minutiae, int count, const RidgeField& field) {
    const auto channels = fieldChannels(field);
    Tensor surroundings(count, 1, ChannelCount * sitesPerMinutia);
    for (int i = 0; i < count; ++i) {
        sampleField(channels, minutiae[i], surroundings.at(i, 0));
        sampleNeighbours(minutiae, minutiae[i], surroundings.at(i, 0));
    }
    return surroundings;
}

std::vector<Descriptor> describe(const Tensor& surroundings) {
    const Model& layers = descriptorModel();
    const Tensor outputs =
        convolve(convolve(convolve(surroundings, layers[0]), layers[1]), layers[2], 1, Activation::None);
    std::vector<Descriptor> descriptors(surroundings.width);
    for (int i = 0; i < surroundings.width; ++i)
        for (int bit = 0; bit < outputs.channels; ++bit)
            descriptors[i][bit / 8] |= (outputs.at(i, 0)[bit] > 0 ? 1 : 0) << (bit % 8);
    return descriptors;
}

} // namespace whorl
