#include "engine/workflows/feature_json.h"

#include "engine/formats/manifest/position_names.h"
#include "engine/workflows/extract.h"
#include "engine/workflows/irises/eye_output.h"

#include <QJsonArray>

namespace whorl {
namespace {

constexpr double millimetresPerPixel = 25.4 / workingPpi;

double roundedTo(double value, double steps) {
    return std::round(value * steps) / steps;
}

QJsonObject placeToJson(Point point, double ppi) {
    const Point inImage = rescaled(point, ppi / workingPpi);
    return {{"x", roundedTo(inImage.x, 10)}, {"y", roundedTo(inImage.y, 10)}};
}

QJsonObject poseToJson(Point point, float direction, double ppi, const char* type) {
    QJsonObject object = placeToJson(point, ppi);
    object.insert("angle", std::fmod(roundedTo(wrapAngle(-direction) * 180 / pi, 10), 360));
    object.insert("type", type);
    return object;
}

template <class Items, class Convert>
QJsonArray toJsonArray(const Items& items, const Convert& convert) {
    QJsonArray array;
    for (const auto& item : items)
        array.append(convert(item));
    return array;
}

QJsonObject ridgeToJson(const Ridge& ridge, double ppi) {
    const auto place = [ppi](Point point) {
        const QJsonObject object = placeToJson(point, ppi);
        return QJsonArray{object["x"], object["y"]};
    };
    return {{"length_mm", roundedTo(ridge.length * millimetresPerPixel, 100)},
            {"curvature_per_mm", roundedTo(ridge.curvature / millimetresPerPixel, 1000)},
            {"path", toJsonArray(ridge.path, place)}};
}

QJsonObject countToJson(const RidgeCount& count) {
    return {{"from", count.from}, {"to", count.to}, {"ridges", count.ridges}};
}

} // namespace

QJsonObject minutiaToJson(const Minutia& minutia, double ppi) {
    constexpr std::array types{"unknown", "ending", "bifurcation", "trifurcation", "crossover"};
    const auto type = static_cast<std::size_t>(minutia.type);
    QJsonObject object =
        poseToJson(minutia.position, minutia.direction, ppi, types[type < types.size() ? type : 0]);
    object.insert("quality", minutia.quality);
    return object;
}

QString patternKey(PatternClass pattern) {
    constexpr std::array keys{"unknown", "arch", "tented-arch", "left-loop", "right-loop", "whorl"};
    const auto index = static_cast<std::size_t>(pattern);
    return keys[index < keys.size() ? index : 0];
}

QJsonObject featuresToJson(const Print& print, const PrintAnalysis& analysis) {
    if (print.eye)
        return eyeToJson(*print.eye);
    const PrintFeatures& features = print.features;
    const RidgeDetail& detail = analysis.detail;
    const double ppi = print.ppi;
    const auto minutia = [ppi](const Minutia& one) { return minutiaToJson(one, ppi); };
    const auto singular = [ppi](const SingularPoint& point) {
        return poseToJson(point.position, point.direction, ppi,
                          point.type == SingularType::Core ? "core" : "delta");
    };
    const auto pore = [ppi](const Pore& one) {
        QJsonObject object = placeToJson(one.position, ppi);
        object.insert("open", one.open);
        return object;
    };
    return {
        {"width", print.image.empty() ? features.width : print.image.width()},
        {"height", print.image.empty() ? features.height : print.image.height()},
        {"ppi", ppi},
        {"quality", features.quality},
        {"pattern", patternKey(features.pattern)},
        {"minutiae", toJsonArray(features.minutiae, minutia)},
        {"singular_points", toJsonArray(features.singularPoints, singular)},
        {"compound_minutiae", toJsonArray(detail.compoundMinutiae, minutia)},
        {"ridge_counts", toJsonArray(detail.minutiaCounts, countToJson)},
        {"core_delta_counts", toJsonArray(detail.coreDeltaCounts, countToJson)},
        {"ridges", toJsonArray(detail.ridges, [ppi](const Ridge& ridge) { return ridgeToJson(ridge, ppi); })},
        {"pores", detail.poresResolvable ? QJsonValue(toJsonArray(detail.pores, pore)) : QJsonValue()}};
}

} // namespace whorl
