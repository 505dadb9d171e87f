#include "engine/formats/ansi_nist/extended_features.h"
#include "engine/formats/ansi_nist/extended_fields.h"
#include "engine/formats/ansi_nist/field_reading.h"
#include "engine/formats/minutiae/conventions.h"

#include <QRegularExpression>

#include <map>

namespace whorl::ansi_nist {
namespace {

class ExtendedFeatureReader : FieldReading {
public:
    ExtendedFeatureReader(const Record& record, double ppi)
        : FieldReading(record), pixelsPerUnit_(static_cast<float>(ppi / efs::unitsPerInch)) {}

    const std::vector<MarkedPoint>& readPoints() {
        forEachSubfield(efs::Region, [&](const QStringList& items) {
            origin_ =
                pair(items.value(2).isEmpty() ? "0" : items[2], items.value(3).isEmpty() ? "0" : items[3]);
        });
        for (const int field : {efs::Minutiae, efs::Cores, efs::Deltas})
            forEachSubfield(field, [&](const QStringList& items) { readPoint(field, items); });
        return markup_.points;
    }

    ExtendedFeatures read() {
        readPoints();
        forEachSubfield(efs::Region, [&](const QStringList& items) {
            const Point size = pair(items.value(0), items.value(1)) * pixelsPerUnit_,
                        corner = origin_ * pixelsPerUnit_;
            markup_.region = pathOf(items.value(4));
            if (markup_.region.size() < 3 && origin_ != Point())
                markup_.region = {corner, corner + Point{size.x, 0}, corner + size,
                                  corner + Point{0, size.y}};
        });
        forEachSubfield(efs::RidgePaths, [&](const QStringList& items) {
            for (const QString& path : items)
                markup_.ridges.push_back({pathOf(path)});
        });
        forEachSubfield(efs::RidgeCounts, [&](const QStringList& items) {
            const MarkedPoint* from = pointIn(efs::Minutiae, number(items.value(0)));
            const MarkedPoint* to = pointIn(efs::Minutiae, number(items.value(1)));
            // 0 stands for no neighbour.
            if (from && to)
                markup_.counts.push_back({from->position, to->position, std::max(number(items.value(2)), 0)});
        });
        forEachSubfield(efs::Annotations, [&](const QStringList& items) {
            if (items.value(1) == QLatin1String(efs::annotator))
                readAnnotation(items.value(3));
        });
        features_.negative = record_.item(efs::TonalReversal) == u"N";
        features_.reversed = record_.item(efs::LateralReversal) == u"L";
        features_.turn = record_.integer(efs::Orientation).value_or(0) % 360;
        readAuthorship();
        return std::move(features_);
    }

private:
    Point place(const QString& x, const QString& y) const { return (origin_ + pair(x, y)) * pixelsPerUnit_; }

    std::vector<Point> pathOf(const QString& text) const {
        std::vector<Point> path;
        for (const QString& corner : text.split(u'-', Qt::SkipEmptyParts))
            path.push_back(place(corner.section(u',', 0, 0), corner.section(u',', 1)));
        return path;
    }

    void readPoint(int field, const QStringList& items) {
        const QString type = items.value(3).trimmed();
        const PointKind kind = field == efs::Cores    ? PointKind::Core
                               : field == efs::Deltas ? PointKind::Delta
                               : type == u"E"         ? PointKind::Ending
                               : type == u"B"         ? PointKind::Bifurcation
                                                      : PointKind::Unsure;
        const int degrees = field == efs::Minutiae ? number(items.value(2)) : items.value(2).toInt();
        pointsByField_[field].push_back(markup_.points.size());
        markup_.points.push_back(
            {place(items.value(0), items.value(1)), directionFromDegrees(degrees), kind});
    }

    /// `index` counts from 1.
    MarkedPoint* pointIn(int field, int index) {
        const std::vector<std::size_t>& points = pointsByField_[field];
        return index >= 1 && index <= std::ssize(points) ? &markup_.points[points[index - 1]] : nullptr;
    }

    void readLabel(const QString& word, int field, int index) {
        const bool late = word == QLatin1String(efs::lateWord);
        if (field == efs::RidgePaths && late && index >= 1 && index <= std::ssize(markup_.ridges))
            markup_.ridges[index - 1].late = true;
        MarkedPoint* point = pointIn(field, index);
        if (!point)
            return;
        point->late |= late;
        for (const Confidence confidence : {Confidence::Yellow, Confidence::Red})
            if (word == QLatin1String(efs::confidenceWords.at(static_cast<std::size_t>(confidence))))
                point->confidence = confidence;
    }

    void readAnnotation(const QString& text) {
        static const QRegularExpression label(R"(^(\w+) in 9\.(\d{3}): (.*))"),
            note(R"(^Note at (\d+),(\d+): (.*))"), count(R"(^Count from (\d+),(\d+) to (\d+),(\d+): (\d+))");
        if (const QStringList parts = label.match(text).capturedTexts(); !parts.isEmpty())
            for (const QString& index : parts.value(3).split(u' '))
                readLabel(parts[1], parts[2].toInt(), index.toInt());
        if (const QStringList parts = count.match(text).capturedTexts(); !parts.isEmpty())
            markup_.counts.push_back(
                {place(parts[1], parts[2]), place(parts[3], parts[4]), number(parts[5])});
        if (const QStringList parts = note.match(text).capturedTexts(); !parts.isEmpty()) {
            const Point where = place(parts[1], parts[2]);
            if (markup_.notes.empty() || markup_.notes.back().position != where)
                markup_.notes.push_back({where, {}});
            std::string& words = markup_.notes.back().text;
            words += (words.empty() ? "" : " ") + parts.value(3).toStdString();
        }
    }

    void readAuthorship() {
        const auto nameIn = [](const QStringList& items, int surname) {
            const QString given = items.value(surname + 1), agency = items.value(surname + 2);
            const QString name =
                ((given == u"-" ? QString() : given) + u' ' + items.value(surname)).trimmed();
            return agency.isEmpty() ? name : QStringLiteral("%1 (%2)").arg(name, agency);
        };
        forEachSubfield(efs::Method, [&](const QStringList& items) {
            if (items.front() != u"ALL" && items.front() != u"9.331")
                return;
            features_.automatic = items.value(1) == u"AUTO";
            features_.examiner = nameIn(items, 4);
        });
        forEachSubfield(efs::ExaminerAssessment, [&](const QStringList& items) {
            for (std::size_t code = 0; code < efs::assessmentCodes.size(); ++code)
                if (items.front() == QLatin1String(efs::assessmentCodes[code]))
                    features_.assessment = static_cast<Assessment>(code);
            features_.examiner = nameIn(items, 1);
        });
    }

    float pixelsPerUnit_;
    Point origin_;
    ExtendedFeatures features_;
    Markup& markup_ = features_.markup;
    std::map<int, std::vector<std::size_t>> pointsByField_;
};

} // namespace

bool hasExtendedFeatures(const Record& record) {
    return record.type == 9 && (record.find(efs::Region) || record.find(efs::Minutiae));
}

std::vector<MarkedPoint> readExtendedPoints(const Record& record, double ppi) {
    return ExtendedFeatureReader(record, ppi).readPoints();
}

ExtendedFeatures readExtendedFeatures(const Record& record, double ppi) {
    return ExtendedFeatureReader(record, ppi).read();
}

} // namespace whorl::ansi_nist
