#include "engine/indexing/local_features.h"

#include "engine/matching/unpacked_print.h"

namespace whorl {
namespace {

constexpr int mostHashed = 96;

/// One minutia's surroundings, as seen with the minutia at the origin and pointing along x. Each feature is
/// scaled by how well it comes back in another impression.
class Surroundings {
public:
    Surroundings(const UnpackedPrint& print, int index, float* output)
        : print_(print),
          own_(print.features.minutiae[index]),
          turn_(unitVector(own_.direction)),
          output_(output) {
        for (int i = 0; i < print.size(); ++i)
            if (const Point at = toOwnFrame(print.position(i)); i != index && dot(at, at) < square(110))
                neighbours_.push_back({at, &print.features.minutiae[i]});
    }

    void describe() {
        addFlowAndFrequency();
        addCurvature();
        addRidgeCounts();
        addRidgeLength();
        addNeighbours();
    }

private:
    struct Neighbour {
        Point at;
        const Minutia* minutia;
    };

    void add(float value) { *output_++ = value; }
    Point toOwnFrame(Point place) const { return turned(place - own_.position, conjugated(turn_)); }
    RidgeCell cellAt(Point at) const {
        return ridgeCellAt(print_.features.field, own_.position + turned(at, turn_));
    }
    static float typeSign(const Minutia& minutia) {
        return minutia.type == MinutiaType::Ending ? 1 : minutia.type == MinutiaType::Bifurcation ? -1 : 0;
    }

    /// The doubled angle of the flow; beyond the print, that of the last place on the way there.
    Point flowAt(Point at) const {
        for (const float part : {1.0F, 0.7F, 0.4F})
            if (const RidgeCell cell = cellAt(at * part); cell.quality > 0)
                return turned(vectorOf(cell.orientation), conjugated(turned(turn_, turn_)));
        return {1, 0};
    }

    float frequencyAt(Point at) const {
        const RidgeCell cell = cellAt(at);
        return cell.quality > 0 && cell.period > 0 ? 1 / cell.periodPixels() : 0.1F;
    }

    void addFlowAndFrequency() {
        for (const float radius : {24.0F, 48.0F, 76.0F})
            for (int eighth = 0; eighth < 8; ++eighth) {
                const Point flow = flowAt(vectorOf(32 * eighth) * radius);
                add(flow.x * 0.7F);
                add(flow.y * 1.2F);
            }
        for (int quarter = 0; quarter < 4; ++quarter)
            add(12 * frequencyAt(vectorOf(64 * quarter) * 32));
        add(12 * frequencyAt({}));
    }

    void addCurvature() {
        for (const float side : {-20.0F, 0.0F, 20.0F})
            add(0.5F * radiansOf(turned(flowAt({20, side}), conjugated(flowAt({-20, side})))));
    }

    /// The ridges crossed on the way to each side, ahead of the minutia and behind it.
    void addRidgeCounts() {
        constexpr float step = 8;
        for (const float ahead : {-24.0F, 24.0F})
            for (const float side : {-step, step}) {
                float ridges = 0;
                for (int i = 1; i <= 6; ++i) {
                    const Point at{ahead, side * i};
                    ridges += step * frequencyAt(at) * std::sqrt(std::max(0.0F, 1 + flowAt(at).x) / 2);
                }
                add(0.3F * ridges);
            }
    }

    /// How far the ridge runs on each way before it meets another minutia.
    void addRidgeLength() {
        constexpr float step = 8;
        constexpr int farthest = 10;
        for (const float way : {1.0F, -1.0F}) {
            Point at, heading{way, 0};
            int steps = 0;
            const auto meets = [&](const Neighbour& other) {
                return dot(other.at - at, other.at - at) < square(8);
            };
            for (; steps < farthest && std::ranges::none_of(neighbours_, meets); ++steps) {
                const Point along = unitVector(radiansOf(flowAt(at)) / 2);
                heading = dot(along, heading) < 0 ? along * -1 : along;
                at = at + heading * step;
            }
            add(0.03F * steps);
        }
        add(0.08F * typeSign(own_));
    }

    /// Spread softly over two rings of sites, so that a small shift or a missing minutia changes little.
    void addNeighbours() {
        std::array<float, 5> types{};
        for (int site = 0; site < 18; ++site) {
            const Point place =
                site < 6 ? vectorOf(256 * site / 6) * 26 : vectorOf(256 * (site - 6) / 12) * 58;
            const float reach = site < 6 ? 28 : 34;
            Point heading;
            for (const auto& [at, minutia] : neighbours_) {
                const float share = square(std::max(0.0F, 1 - dot(at - place, at - place) / square(reach))) *
                                    std::min(1.0F, 0.2F + minutia->quality / 50.0F);
                heading = heading + vectorOf(toByteAngle(minutia->direction - own_.direction)) * share;
                types[site < 6 ? 4 : (site - 6) / 3] += share * typeSign(*minutia);
            }
            add(0.8F * heading.x);
            add(0.8F * heading.y);
        }
        for (const float balance : types)
            add(0.05F * balance);
    }

    const UnpackedPrint& print_;
    const Minutia& own_;
    Point turn_;
    float* output_;
    std::vector<Neighbour> neighbours_;
};

} // namespace

Grid<float> ridgeFeatures(const PrintTemplate& print) {
    const UnpackedPrint unpacked(print);
    Grid<float> features(ridgeFeatureCount, std::min(unpacked.size(), mostHashed));
    for (int minutia = 0; minutia < features.height(); ++minutia)
        Surroundings(unpacked, minutia, features.row(minutia)).describe();
    return features;
}

Grid<float> poreFeatures(const IndexedPrint& print) {
    constexpr float reach = 40;
    if (print.pores.empty())
        return {};
    const ScreeningRecord record(print.printTemplate.screening);
    Grid<float> features(poreFeatureCount, std::min(record.size(), mostHashed));
    for (int minutia = 0; minutia < features.height(); ++minutia) {
        const Point unturn = conjugated(vectorOf(record.direction(minutia)));
        float total = 0;
        for (const Point pore : print.pores)
            if (const Point at = turned(pore - record.position(minutia), unturn);
                dot(at, at) < square(reach)) {
                ++features((at.x < 0 ? 1 : 0) + (at.y < 0 ? 2 : 0), minutia);
                ++total;
            }
        for (float& count : std::span(features.row(minutia), poreFeatureCount))
            count = (count - total / poreFeatureCount) / std::sqrt(1 + total / poreFeatureCount);
    }
    return features;
}

} // namespace whorl
