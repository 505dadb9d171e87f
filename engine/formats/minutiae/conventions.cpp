#include "engine/formats/minutiae/conventions.h"

#include "engine/formats/io/failure.h"
#include "engine/formats/minutiae/minutiae_record.h"

#include <QCoreApplication>

#include <algorithm>

namespace whorl {
namespace {

struct MinutiaeConventions {
    Q_DECLARE_TR_FUNCTIONS(MinutiaeConventions)
};

bool withinRecordRange(Point point) {
    return std::min(point.x, point.y) >= -1 && std::max(point.x, point.y) <= maxRecordCoordinate;
}

} // namespace

int recordCoordinate(float value) {
    return std::clamp(static_cast<int>(std::lround(value)), 0, maxRecordCoordinate);
}

float directionFromDegrees(double degrees) {
    return wrapAngle(static_cast<float>(-std::fmod(degrees, 360) * std::numbers::pi / 180));
}

int directionInSteps(float direction, int steps) {
    return static_cast<int>(std::lround(wrapAngle(-direction) / (2 * pi) * steps)) % steps;
}

MinutiaType minutiaTypeFromCode(int code) {
    return code == 1 ? MinutiaType::Ending : code == 2 ? MinutiaType::Bifurcation : MinutiaType::Unknown;
}

int minutiaTypeCode(MinutiaType type) {
    return type == MinutiaType::Ending ? 1 : type == MinutiaType::Bifurcation ? 2 : 0;
}

int qualityFromCode(int code) {
    return code >= 1 && code <= 100 ? code : unreportedQuality;
}

double ppiFromPerCentimetre(double perCentimetre) {
    const double ppi = perCentimetre * 2.54;
    const double nominal = std::round(ppi / 250) * 250;
    return std::abs(ppi - nominal) <= 0.005 * nominal ? nominal : ppi;
}

void checkRecordPpi(double ppi) {
    if (ppi < 100 || ppi > 10'000)
        fail(MinutiaeConventions::tr("a resolution of %1 ppi cannot be right for a print. Give the "
                                     "true one.")
                 .arg(qRound(std::min(ppi, 1e9))));
}

void finishRecordFeatures(PrintFeatures& features) {
    if (std::ssize(features.minutiae) > maxRecordMinutiae)
        fail(MinutiaeConventions::tr("more than %L1 minutiae.").arg(maxRecordMinutiae));
    int number = 0;
    for (const Minutia& minutia : features.minutiae) {
        ++number;
        if (!withinRecordRange(minutia.position))
            fail(MinutiaeConventions::tr("minutia %1 lies outside the print.").arg(number));
        features.width = std::max(features.width, static_cast<int>(std::ceil(minutia.position.x)) + 1);
        features.height = std::max(features.height, static_cast<int>(std::ceil(minutia.position.y)) + 1);
    }
    features.width = std::clamp(features.width, 1, maxRecordCoordinate + 1);
    features.height = std::clamp(features.height, 1, maxRecordCoordinate + 1);
    std::erase_if(features.singularPoints,
                  [](const SingularPoint& point) { return !withinRecordRange(point.position); });
    std::ranges::stable_sort(features.minutiae, std::greater(), &Minutia::quality);
}

} // namespace whorl
