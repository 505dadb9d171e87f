#include "engine/matching/print_template.h"

#include "engine/core/packed_grid.h"
#include "engine/matching/inferred_field.h"
#include "engine/matching/screening_record.h"
#include "engine/matching/template_damage.h"

namespace whorl {
namespace {

constexpr std::size_t mostStoredPoints = 1000;
constexpr float farthestPoint = 30000;

bool withinReach(Point place) {
    return std::abs(place.x) <= farthestPoint && std::abs(place.y) <= farthestPoint;
}

template <class Feature>
void packPoints(Bytes& bytes, const std::vector<Feature>& points) {
    const std::size_t count = std::min(points.size(), mostStoredPoints);
    pack(bytes, static_cast<std::uint16_t>(count));
    for (const Feature& point : std::span(points).first(count)) {
        pack(bytes, point.position);
        pack(bytes, point.direction);
        pack(bytes, point.type);
        if constexpr (std::is_same_v<Feature, Minutia>)
            pack(bytes, static_cast<std::uint8_t>(point.quality));
    }
}

template <class Feature>
std::vector<Feature> unpackPoints(ByteView& bytes, decltype(Feature::type) lastType) {
    const std::size_t count = unpack<std::uint16_t>(bytes);
    requireSound(count <= mostStoredPoints);
    std::vector<Feature> points(count);
    for (Feature& point : points) {
        point.position = unpack<Point>(bytes);
        point.direction = unpack<float>(bytes);
        point.type = unpack<decltype(Feature::type)>(bytes);
        if constexpr (std::is_same_v<Feature, Minutia>)
            point.quality = unpack<std::uint8_t>(bytes);
        requireSound(withinReach(point.position) && std::abs(point.direction) <= 2 * pi &&
                     point.type <= lastType);
    }
    return points;
}

/// Records from other systems come in any order, and may give no qualities.
std::vector<Minutia> tidied(std::vector<Minutia> minutiae) {
    constexpr int assumedQuality = 60;
    std::erase_if(minutiae, [](const Minutia& minutia) { return !withinReach(minutia.position); });
    const bool unrated =
        std::ranges::all_of(minutiae, [](const Minutia& minutia) { return minutia.quality <= 0; });
    for (Minutia& minutia : minutiae) {
        minutia.direction = wrapAngle(minutia.direction);
        minutia.quality = unrated ? assumedQuality : std::clamp(minutia.quality, 0, 100);
    }
    std::ranges::stable_sort(minutiae, std::greater(), &Minutia::quality);
    minutiae.resize(std::min(minutiae.size(), mostStoredPoints));
    return minutiae;
}

PrintTemplate packTemplate(const PrintFeatures& features, const std::vector<Minutia>& minutiae,
                           const std::vector<Descriptor>& descriptors) {
    PrintTemplate result{ScreeningRecord::encode(minutiae, descriptors), {}};
    Bytes& bytes = result.detail;
    pack<std::int32_t>(bytes, features.width);
    pack<std::int32_t>(bytes, features.height);
    pack(bytes, features.pattern);
    pack(bytes, static_cast<std::uint8_t>(features.quality));
    pack(bytes, static_cast<std::uint8_t>(features.mark));
    packPoints(bytes, minutiae);
    packPoints(bytes, features.singularPoints);
    packGrid(bytes, features.field);
    packGrid(bytes, features.phase);
    return result;
}

} // namespace

PrintTemplate makeTemplate(const PrintFeatures& features) {
    const std::vector<Minutia> minutiae = tidied(features.minutiae);
    const int described = std::min(static_cast<int>(minutiae.size()), mostDescribed);
    const Tensor surroundings = sampleSurroundings(
        minutiae, described, features.field.empty() ? inferRidgeField(minutiae) : features.field);
    return packTemplate(features, minutiae, describe(surroundings));
}

PrintTemplate describedTemplate(const PrintFeatures& features, const std::vector<Descriptor>& descriptors) {
    return packTemplate(features, features.minutiae, descriptors);
}

PrintFeatures templateFeatures(ByteView detail) {
    PrintFeatures features;
    features.width = unpack<std::int32_t>(detail);
    features.height = unpack<std::int32_t>(detail);
    features.pattern = unpack<PatternClass>(detail);
    features.quality = unpack<std::uint8_t>(detail);
    features.mark = unpack<std::uint8_t>(detail) != 0;
    features.minutiae = unpackPoints<Minutia>(detail, MinutiaType::Crossover);
    features.singularPoints = unpackPoints<SingularPoint>(detail, SingularType::Delta);
    features.field = unpackGrid<RidgeCell>(detail);
    features.phase = unpackGrid<std::uint8_t>(detail);
    const bool phaseFits = features.phase.width() == features.field.width() &&
                           features.phase.height() == features.field.height();
    requireSound(detail.empty() && features.pattern <= PatternClass::Whorl &&
                 (features.phase.empty() || phaseFits));
    return features;
}

} // namespace whorl
