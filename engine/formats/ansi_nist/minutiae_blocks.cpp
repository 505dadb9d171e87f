#include "engine/formats/ansi_nist/minutiae_blocks.h"

#include "engine/formats/ansi_nist/extended_features.h"
#include "engine/formats/ansi_nist/field_reading.h"
#include "engine/formats/minutiae/conventions.h"

#include <QCoreApplication>
#include <QHash>

#include <algorithm>

namespace whorl::ansi_nist {
namespace {

class MinutiaeBlockReader : FieldReading {
    Q_DECLARE_TR_FUNCTIONS(MinutiaeBlockReader)
public:
    MinutiaeBlockReader(const Record& record, const std::optional<ImageDescription>& image)
        : FieldReading(record) {
        features_.quality = unreportedQuality;
        if (image && image->resolution)
            setSize(image->width, image->height, *image->resolution);
    }

    /// The richest block counts: an examiner's markup before a machine's.
    PrintFeatures read() {
        if (record_.find(331))
            readExtendedFeatureSet();
        else if (record_.find(137))
            readIncits();
        else if (record_.find(23))
            readIafis();
        else if (record_.find(12))
            readStandard();
        else
            fail(tr("no minutiae in the standard, IAFIS, INCITS 378 or Extended Feature Set fields."));
        finishRecordFeatures(features_);
        return std::move(features_);
    }

private:
    static constexpr float pixelsPerHundredthMm = workingPpi / 2540;

    /// "XXXXYYYY" in hundredths of a millimetre; palms have five digits each.
    static Point packedPoint(const QString& digits) {
        if (digits.size() != 8 && digits.size() != 10)
            fail(tr("\"%1\" is not a pair of coordinates.").arg(digits.left(20)));
        return pair(digits.first(digits.size() / 2), digits.last(digits.size() / 2)) * pixelsPerHundredthMm;
    }

    /// The standard and IAFIS blocks: index, "XXXXYYYYTTT", quality, type. Quality 0 is set by hand, 1 is
    /// unrated, and then 2 is best and 63 worst.
    static Minutia packedMinutia(const QStringList& items, int turn) {
        const QString packed = items.value(1).trimmed();
        const int code = items.value(2).isEmpty() ? 1 : number(items.value(2));
        const QString type = items.value(3);
        return {packedPoint(packed.left(std::max<qsizetype>(packed.size() - 3, 0))),
                directionFromDegrees(number(packed.right(3)) + turn),
                minutiaTypeFromCode(type == "A"   ? 1
                                    : type == "B" ? 2
                                                  : 0),
                code == 1 ? unreportedQuality : std::clamp((63 - code) * 100 / 61, 1, 100)};
    }

    void setSize(int width, int height, Resolution resolution) {
        const auto side = [](int pixels, double ppi) {
            return static_cast<int>(
                std::clamp(std::round(pixels * workingPpi / ppi), 0.0, 1.0 * maxRecordCoordinate));
        };
        features_.width = side(width, resolution.x);
        features_.height = side(height, resolution.y);
    }

    void checkCount(int field) const {
        const auto stated = record_.integer(field);
        if (stated && *stated != std::ssize(features_.minutiae))
            fail(tr("field %1 promises %2 minutiae, and the record lists %3.")
                     .arg(fieldTag(9, field))
                     .arg(*stated)
                     .arg(features_.minutiae.size()));
    }

    void addSingular(SingularType type, Point place, float direction = 0) {
        features_.singularPoints.push_back({place, direction, type});
    }

    void setPattern(const QString& code) {
        using enum PatternClass;
        static const QHash<QString, PatternClass> classes = {
            {"AU", Arch},      {"PA", Arch},  {"TA", TentedArch}, {"LS", LeftLoop},
            {"RS", RightLoop}, {"WU", Whorl}, {"WN", Whorl},      {"PW", Whorl},
            {"CP", Whorl},     {"DL", Whorl}, {"AW", Whorl}};
        features_.pattern = classes.value(code, features_.pattern);
    }

    /// From the bottom left, and the angle points the other way.
    void readStandard() {
        forEachSubfield(
            12, [&](const QStringList& items) { features_.minutiae.push_back(packedMinutia(items, 180)); });
        checkCount(10);
        readPackedSingulars(8, 9);
        forEachSubfield(7, [&](const QStringList& items) { setPattern(items.value(1)); });
        if (features_.height == 0 && !features_.minutiae.empty()) {
            const auto [low, high] =
                std::ranges::minmax(features_.minutiae, {}, [](const Minutia& m) { return m.position.y; });
            features_.height = static_cast<int>(std::ceil(low.position.y + high.position.y));
        }
        for (Minutia& minutia : features_.minutiae)
            minutia.position.y = features_.height - minutia.position.y;
        for (SingularPoint& point : features_.singularPoints)
            point.position.y = features_.height - point.position.y;
    }

    /// From the top left.
    void readIafis() {
        forEachSubfield(
            23, [&](const QStringList& items) { features_.minutiae.push_back(packedMinutia(items, 0)); });
        checkCount(15);
        readPackedSingulars(21, 22);
        setPattern(record_.item(17));
    }

    void readPackedSingulars(int coreField, int deltaField) {
        for (const int field : {coreField, deltaField})
            forEachSubfield(field, [&](const QStringList& items) {
                addSingular(field == coreField ? SingularType::Core : SingularType::Delta,
                            packedPoint(items.first()), directionFromDegrees(items.value(1).toInt()));
            });
    }

    /// Pixels from the top left, and angles in units of two degrees.
    void readIncits() {
        const auto resolution = resolutionIn(record_, 130);
        if (!resolution)
            fail(tr("fields 9.130 to 9.132 give no resolution."));
        checkRecordPpi(resolution->x);
        checkRecordPpi(resolution->y);
        setSize(record_.integer(128).value_or(0), record_.integer(129).value_or(0), *resolution);
        const auto place = [&](const QString& x, const QString& y) {
            const Point pixels = pair(x, y);
            return Point{rescaled(pixels, workingPpi / resolution->x).x,
                         rescaled(pixels, workingPpi / resolution->y).y};
        };
        forEachSubfield(137, [&](const QStringList& items) {
            features_.minutiae.push_back(
                {place(items.value(1), items.value(2)), directionFromDegrees(2 * number(items.value(3))),
                 minutiaTypeFromCode(items.value(4).toInt()), qualityFromCode(items.value(5).toInt())});
        });
        checkCount(136);
        for (const int field : {139, 140})
            forEachSubfield(field, [&](const QStringList& items) {
                addSingular(field == 139 ? SingularType::Core : SingularType::Delta,
                            place(items.value(0), items.value(1)),
                            directionFromDegrees(2.0 * items.value(2).toInt()));
            });
        features_.quality = qualityFromCode(record_.integer(135).value_or(0));
    }

    /// Hundredths of a millimetre from the top left of the region of interest.
    void readExtendedFeatureSet() {
        forEachSubfield(300, [&](const QStringList& items) {
            const Point offset =
                pair(QString::number(items.value(2).toInt()), QString::number(items.value(3).toInt()));
            const Point corner = (offset + pair(items.value(0), items.value(1))) * pixelsPerHundredthMm;
            if (features_.width == 0)
                setSize(qRound(corner.x), qRound(corner.y), {workingPpi, workingPpi});
        });
        constexpr std::array types{MinutiaType::Ending, MinutiaType::Bifurcation, MinutiaType::Unknown};
        for (const MarkedPoint& point : readExtendedPoints(record_, workingPpi))
            if (point.isMinutia())
                features_.minutiae.push_back(
                    {point.position, point.direction, types.at(static_cast<std::size_t>(point.kind)), 100});
            else
                addSingular(point.kind == PointKind::Core ? SingularType::Core : SingularType::Delta,
                            point.position, point.direction);
        // Further subfields are other classes that the print might have.
        if (const Subfields patterns = record_.subfields(307); patterns.size() == 1) {
            setPattern(patterns.front().value(0));
            setPattern(patterns.front().value(1));
        }
    }

    PrintFeatures features_;
};

} // namespace

Position minutiaePosition(const Record& record) {
    for (const int field : {302, 134, 14, 6})
        if (record.find(field))
            return positionIn(record, field);
    return Position::Unknown;
}

MinutiaeView readMinutiaeBlock(const Record& record, const std::optional<ImageDescription>& image) {
    return {MinutiaeBlockReader(record, image).read(), minutiaePosition(record),
            record.integer(3).value_or(unknownImpression)};
}

} // namespace whorl::ansi_nist
