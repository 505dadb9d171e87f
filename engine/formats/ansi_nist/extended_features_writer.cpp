#include "engine/formats/ansi_nist/extended_features.h"
#include "engine/formats/ansi_nist/extended_fields.h"
#include "engine/formats/ansi_nist/names.h"
#include "engine/formats/io/failure.h"
#include "engine/formats/minutiae/conventions.h"

#include <QCoreApplication>
#include <QRect>

#include <map>

namespace whorl::ansi_nist {
namespace {

/// Drops the corner that matters least until the standard's limit is met.
std::vector<Point> withFewerCorners(std::vector<Point> outline) {
    constexpr std::size_t mostCorners = 99;
    const auto areaAt = [&](std::size_t corner) {
        const std::size_t count = outline.size();
        const Point back = outline[(corner + count - 1) % count] - outline[corner];
        const Point ahead = outline[(corner + 1) % count] - outline[corner];
        return std::abs(back.x * ahead.y - back.y * ahead.x);
    };
    while (outline.size() > mostCorners) {
        std::size_t least = 0;
        for (std::size_t corner = 1; corner < outline.size(); ++corner)
            least = areaAt(corner) < areaAt(least) ? corner : least;
        outline.erase(outline.begin() + static_cast<std::ptrdiff_t>(least));
    }
    return outline;
}

/// Field 9.302 takes single fingers and palms only.
int positionForFeatures(Position position) {
    return position == Position::PlainRightThumb  ? codeOf(Position::RightThumb)
           : position == Position::PlainLeftThumb ? codeOf(Position::LeftThumb)
           : position == Position::JointOrTip     ? codeOf(Position::UnknownFrictionRidge)
           : isSlap(position)                     ? 0
                                                  : codeOf(position);
}

class ExtendedFeatureWriter {
    Q_DECLARE_TR_FUNCTIONS(ExtendedFeatureWriter)
public:
    ExtendedFeatureWriter(const OutgoingSample& sample, QSize image, const ExtendedFeatures& features)
        : sample_(sample),
          features_(features),
          markup_(features.markup),
          // The image's record states whole pixels an inch, and the two must agree.
          unitsPerPixel_(efs::unitsPerInch / std::round(sample.ppi)),
          image_(QPoint(), image * unitsPerPixel_) {
        findRegion();
    }

    Record write() {
        add(2, {designationText(sample_.designation)});
        add(3, {QString::number(sample_.impression)});
        add(4, {"U"});
        addRegion();
        // Without this a receiver would search within 15° of upright.
        add(efs::Orientation, {QString::number(features_.turn), "180"});
        add(efs::FingerPosition, {QString::number(positionForFeatures(sample_.position))});
        if (features_.negative)
            add(efs::TonalReversal, {"N"});
        if (features_.reversed)
            add(efs::LateralReversal, {"L"});
        addPoints();
        addRidges();
        addAuthorship();
        addAnnotations();
        Record record{9, {}, {}};
        for (const auto& [number, subfields] : fields_)
            record.add(number, subfields);
        return record;
    }

private:
    /// Returns the subfield's number.
    int add(int field, const QStringList& items) {
        fields_[field].push_back(items);
        return static_cast<int>(fields_[field].size());
    }

    QPoint inImage(Point place) const { return (QPointF(place.x, place.y) * unitsPerPixel_).toPoint(); }
    bool isInside(Point place) const { return image_.adjusted(-5, -5, 5, 5).contains(inImage(place)); }

    QStringList coordinates(Point place) const {
        const QPoint offset = inImage(place) - region_.topLeft();
        return {QString::number(std::clamp(offset.x(), 0, region_.width() - 1)),
                QString::number(std::clamp(offset.y(), 0, region_.height() - 1))};
    }

    QString pathText(const std::vector<Point>& places) const {
        QStringList corners;
        for (const Point place : places)
            if (const QString corner = coordinates(place).join(u','); !corners.contains(corner))
                corners << corner;
        return corners.join(u'-');
    }

    /// Every feature must lie within it, even one that the examiner drew outside the outline.
    void findRegion() {
        const auto include = [&](Point place) { region_ |= QRect(inImage(place), QSize(1, 1)); };
        std::ranges::for_each(markup_.region, include);
        std::ranges::for_each(markup_.points, include, &MarkedPoint::position);
        std::ranges::for_each(markup_.notes, include, &MarkedNote::position);
        std::ranges::for_each(markup_.counts, include, &MarkedCount::from);
        std::ranges::for_each(markup_.counts, include, &MarkedCount::to);
        for (const TracedRidge& ridge : markup_.ridges)
            std::ranges::for_each(ridge.path, include);
        region_ = markup_.region.size() >= 3 && image_.intersects(region_) ? region_ & image_ : image_;
        constexpr int longest = 50'000;
        if (std::max(region_.right(), region_.bottom()) >= longest)
            fail(tr(
                "the Extended Feature Set reaches 500 mm, and this image is longer; crop it to the mark."));
    }

    void addRegion() {
        QStringList items;
        for (const int length : {region_.width(), region_.height(), region_.x(), region_.y()})
            items << QString::number(length);
        if (const QString outline = pathText(withFewerCorners(markup_.region)); outline.count(u'-') >= 2)
            items << outline;
        add(efs::Region, items);
    }

    void label(const char* word, int field, int number) {
        labels_[QStringLiteral("%1 in %2: ").arg(word, fieldTag(9, field))] += QString::number(number) + u' ';
    }

    void addPoints() {
        for (const MarkedPoint& point : markup_.points) {
            if (!isInside(point.position))
                continue;
            const int field = point.isMinutia()               ? efs::Minutiae
                              : point.kind == PointKind::Core ? efs::Cores
                                                              : efs::Deltas;
            QStringList items = coordinates(point.position);
            // A delta's field wants its three arms in order, which we do not know.
            if (field != efs::Deltas)
                items << QString::number(directionInSteps(point.direction, 360));
            if (point.isMinutia()) {
                items << efs::minutiaCodes.at(static_cast<std::size_t>(point.kind));
                minutiae_.push_back(point.position);
            }
            const int number = add(field, items);
            if (point.confidence != Confidence::Green)
                label(efs::confidenceWords.at(static_cast<std::size_t>(point.confidence)), field, number);
            if (point.late)
                label(efs::lateWord, field, number);
        }
    }

    /// From 1; 0 if there is none within half a ridge's spacing.
    int minutiaAt(Point place) const {
        constexpr double reach = 25;
        const auto distance = [&](Point minutia) { return length(minutia - place) * unitsPerPixel_; };
        const auto nearest = std::ranges::min_element(minutiae_, {}, distance);
        return nearest != minutiae_.end() && distance(*nearest) <= reach
                   ? static_cast<int>(nearest - minutiae_.begin()) + 1
                   : 0;
    }

    void addRidges() {
        for (TracedRidge ridge : markup_.ridges) {
            std::erase_if(ridge.path, [&](Point place) { return !isInside(place); });
            // A path holds 99 points, so a long one goes in pieces that meet.
            constexpr std::size_t stride = 98;
            for (std::size_t start = 0; start + 1 < ridge.path.size(); start += stride) {
                const auto piece =
                    std::span(ridge.path).subspan(start, std::min(stride + 1, ridge.path.size() - start));
                if (const QString path = pathText({piece.begin(), piece.end()}); path.contains(u'-'))
                    if (const int number = add(efs::RidgePaths, {path}); ridge.late)
                        label(efs::lateWord, efs::RidgePaths, number);
            }
        }
        for (const MarkedCount& count : markup_.counts) {
            const int from = minutiaAt(count.from), to = minutiaAt(count.to);
            if (from != 0 && to != 0 && from != to)
                add(efs::RidgeCounts,
                    {QString::number(from), QString::number(to), QString::number(count.ridges)});
            else if (isInside(count.from) && isInside(count.to))
                annotate(
                    QStringLiteral("Count from %1 to %2: ").arg(pathText({count.from}), pathText({count.to})),
                    QString::number(count.ridges));
        }
    }

    QString timeText() const { return features_.time.toUTC().toString(u"yyyyMMddHHmmss") + u'Z'; }

    void addAuthorship() {
        constexpr int longestName = 40;
        // An operator's name is one text; the fields want it in two.
        const QString name = features_.examiner.simplified();
        const QString surname = name.section(u' ', -1).left(longestName);
        const QString given =
            name.contains(u' ') ? name.section(u' ', 0, -2).left(longestName) : QStringLiteral("-");
        const bool edited = std::ranges::any_of(markup_.points, &MarkedPoint::accepted);
        const QString software = edited ? efs::annotator : "";
        if (features_.automatic)
            add(efs::Method, {"ALL", "AUTO", efs::annotator, efs::annotator});
        else if (!name.isEmpty())
            add(efs::Method, {"ALL", edited ? "EDIT" : "MAN", software, software, surname, given,
                              sample_.agency, timeText()});
        if (features_.assessment != Assessment::None)
            add(efs::ExaminerAssessment,
                {efs::assessmentCodes.at(static_cast<std::size_t>(features_.assessment)), surname, given,
                 sample_.agency, timeText()});
    }

    /// An annotation holds 255 characters. A longer text goes on in the next, under the same heading.
    void annotate(const QString& heading, const QString& text) {
        constexpr qsizetype longest = 200;
        for (QString rest = text.simplified(); !rest.isEmpty();) {
            qsizetype end = rest.size() <= longest ? rest.size() : rest.lastIndexOf(u' ', longest);
            if (end <= 0)
                end = longest - rest[longest].isLowSurrogate();
            add(efs::Annotations, {timeText(), efs::annotator, efs::annotator, heading + rest.left(end)});
            rest = rest.mid(end).trimmed();
        }
    }

    void addAnnotations() {
        for (const auto& [heading, numbers] : labels_)
            annotate(heading, numbers);
        for (const MarkedNote& note : markup_.notes)
            if (isInside(note.position))
                annotate(QStringLiteral("Note at %1: ").arg(pathText({note.position})),
                         QString::fromStdString(note.text));
    }

    const OutgoingSample& sample_;
    const ExtendedFeatures& features_;
    const Markup& markup_;
    double unitsPerPixel_;
    /// In the standard's units.
    QRect image_;
    QRect region_;
    std::map<int, Subfields> fields_;
    std::map<QString, QString> labels_;
    std::vector<Point> minutiae_;
};

} // namespace

Record extendedFeatureRecord(const OutgoingSample& sample, QSize image, const ExtendedFeatures& features) {
    return ExtendedFeatureWriter(sample, image, features).write();
}

std::vector<MarkedPoint> pointsOfFeatures(const PrintFeatures& features, const MarkFrame& frame) {
    constexpr std::array kinds{PointKind::Unsure, PointKind::Ending, PointKind::Bifurcation};
    std::vector<MarkedPoint> points;
    points.reserve(features.minutiae.size() + features.singularPoints.size());
    for (const Minutia& minutia : features.minutiae)
        points.push_back({frame.toOriginal(minutia.position), frame.direction(minutia.direction),
                          kinds.at(minutiaTypeCode(minutia.type))});
    for (const SingularPoint& point : features.singularPoints)
        points.push_back({frame.toOriginal(point.position), frame.direction(point.direction),
                          point.type == SingularType::Core ? PointKind::Core : PointKind::Delta});
    return points;
}

} // namespace whorl::ansi_nist
