#include "engine/formats/ansi_nist/outgoing.h"

#include "engine/formats/ansi_nist/extended_features.h"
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

} // namespace

Record minutiaeRecord(const OutgoingSample& sample, const PrintFeatures& features, const Record* image) {
    if (sample.mark) {
        OutgoingSample at500 = sample;
        at500.ppi = workingPpi;
        return extendedFeatureRecord(
            at500, {features.width, features.height},
            {.markup = {.points = pointsOfFeatures(features)}, .automatic = sample.automaticMinutiae});
    }
    Record record{9, {}, {}};
    record.add(2, designationText(sample.designation));
    record.add(3, sample.impression);
    record.add(4, "U");
    addIncitsBlock(record, sample, features, image);
    return record;
}

} // namespace whorl::ansi_nist
