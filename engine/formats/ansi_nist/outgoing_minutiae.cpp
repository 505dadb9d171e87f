#include "engine/formats/ansi_nist/outgoing.h"

#include "engine/formats/ansi_nist/image_description.h"
#include "engine/formats/minutiae/conventions.h"

#include <algorithm>

namespace whorl::ansi_nist {
namespace {

/// Rounded, and never below 0.
QString wholeNumber(double value) {
    return QString::number(std::max(0L, std::lround(value)));
}

void addIfAny(Record& record, int field, const Subfields& subfields) {
    if (!subfields.empty())
        record.add(field, subfields);
}

void addIncitsBlock(Record& record, const OutgoingSample& sample, const PrintFeatures& features,
                    const Record* image) {
    const auto stated = image && image->type != 4 ? resolutionIn(*image, 8) : std::nullopt;
    const Resolution ppi = stated && stated->x != stated->y ? *stated : Resolution{sample.ppi, sample.ppi};
    const auto place = [&](Point position) {
        return QStringList{wholeNumber(rescaled(position, ppi.x / workingPpi).x),
                           wholeNumber(rescaled(position, ppi.y / workingPpi).y)};
    };
    // INCITS M1's format 513, from no registered product and no certified equipment.
    record.add(126, Subfields{{"27", "513", "0"}});
    record.add(127, Subfields{{"NONE", "0"}});
    record.add(128, image ? image->item(6) : wholeNumber(features.width * ppi.x / workingPpi));
    record.add(129, image ? image->item(7) : wholeNumber(features.height * ppi.y / workingPpi));
    record.add(130, 1);
    record.add(131, wholeNumber(ppi.x));
    record.add(132, wholeNumber(ppi.y));
    record.add(133, 0);
    record.add(134, codeOf(sample.position));
    record.add(135, Subfields{{wholeNumber(features.quality), "FFFF", "1"}});
    record.add(136, static_cast<int>(features.minutiae.size()));
    Subfields minutiae;
    for (const Minutia& minutia : features.minutiae)
        minutiae.push_back(QStringList{QString::number(minutiae.size() + 1)} + place(minutia.position) +
                           QStringList{wholeNumber(directionInSteps(minutia.direction, 180)),
                                       wholeNumber(minutiaTypeCode(minutia.type)),
                                       wholeNumber(std::clamp(minutia.quality, 1, 100))});
    record.add(137, minutiae);
    Subfields cores;
    Subfields deltas;
    for (const SingularPoint& point : features.singularPoints)
        (point.type == SingularType::Core ? cores : deltas)
            .push_back(place(point.position) << wholeNumber(directionInSteps(point.direction, 180)));
    addIfAny(record, 139, cores);
    addIfAny(record, 140, deltas);
}

void addExtendedFeatureSet(Record& record, const OutgoingSample& sample, const PrintFeatures& features) {
    const auto place = [](double x, double y) {
        constexpr double hundredthsMmPerPixel = 2540 / workingPpi;
        return QStringList{wholeNumber(x * hundredthsMmPerPixel), wholeNumber(y * hundredthsMmPerPixel)};
    };
    record.add(300, Subfields{place(features.width, features.height) << "0" << "0"});
    record.add(302, codeOf(sample.position));
    Subfields cores;
    Subfields deltas;
    for (const SingularPoint& point : features.singularPoints) {
        const QStringList items = place(point.position.x, point.position.y);
        // The field wants a delta's three arms in order, which we do not know.
        if (point.type == SingularType::Delta)
            deltas.push_back(items);
        else
            cores.push_back(items + QStringList{wholeNumber(directionInSteps(point.direction, 360))});
    }
    addIfAny(record, 320, cores);
    addIfAny(record, 321, deltas);
    Subfields minutiae;
    for (const Minutia& minutia : features.minutiae)
        minutiae.push_back(place(minutia.position.x, minutia.position.y)
                           << wholeNumber(directionInSteps(minutia.direction, 360))
                           << QString(QChar("XEB"[minutiaTypeCode(minutia.type)])));
    record.add(331, minutiae);
    // So that the receiver does not take them for an examiner's markup.
    if (sample.automaticMinutiae)
        record.add(350, Subfields{{"ALL", "AUTO", "Whorl", "Whorl"}});
}

} // namespace

Record minutiaeRecord(const OutgoingSample& sample, const PrintFeatures& features, const Record* image) {
    Record record{9, {}, {}};
    record.add(2, designationText(sample.designation));
    record.add(3, sample.impression);
    record.add(4, "U");
    if (sample.mark)
        addExtendedFeatureSet(record, sample, features);
    else
        addIncitsBlock(record, sample, features, image);
    return record;
}

} // namespace whorl::ansi_nist
