#include "widgets/overlays/ridge_overlays.h"

#include "widgets/canvas/ink.h"
#include "widgets/canvas/viewpoint.h"

#include <QCoreApplication>
#include <QLocale>
#include <QtMath>

#include <algorithm>

namespace whorl {
namespace {

/// Draws labels that neither overlap nor crowd out the print; the rest appear as one zooms in.
class SparseLabels {
public:
    SparseLabels(const OverlayContext& context, double spacing, const QString& shortestText)
        : context_(context), spacing_(spacing), leastSize_(tagSize(context.painter, shortestText)) {}

    /// Turns most places down before the cost of making and measuring their text.
    bool mayFit(QPointF centre) const {
        return context_.viewport.contains(centre) && isFree(centre, leastSize_);
    }

    bool claim(QPointF centre, const QString& text) {
        if (!mayFit(centre))
            return false;
        const QSizeF size = tagSize(context_.painter, text);
        if (!isFree(centre, size))
            return false;
        labels_.emplace_back(roomAt(centre, size), text);
        return true;
    }

    void draw(QColor colour) const {
        for (const auto& [room, text] : labels_)
            drawTag(context_.painter, room.center(), text, colour);
    }

private:
    QRectF roomAt(QPointF centre, QSizeF size) const {
        QRectF room({}, size + QSizeF(spacing_, spacing_));
        room.moveCenter(centre);
        return room;
    }
    bool isFree(QPointF centre, QSizeF size) const {
        return std::ranges::none_of(labels_, [room = roomAt(centre, size)](const auto& label) {
            return label.first.intersects(room);
        });
    }

    const OverlayContext& context_;
    double spacing_;
    QSizeF leastSize_;
    std::vector<std::pair<QRectF, QString>> labels_;
};

QPolygonF ridgeOnCanvas(const OverlayContext& context, const Ridge& ridge) {
    const auto step = static_cast<std::size_t>(std::max(3.0, 3 / context.zoom));
    QPolygonF line;
    for (std::size_t i = 0; i + 1 < ridge.path.size(); i += step)
        line << context.place(ridge.path[i]);
    if (!ridge.path.empty())
        line << context.place(ridge.path.back());
    return line;
}

template <class Feature>
void paintCounts(const OverlayContext& context, const std::vector<RidgeCount>& counts,
                 const std::vector<Feature>& features, SparseLabels& labels, QColor colour) {
    for (const RidgeCount& count : counts) {
        if (std::max(count.from, count.to) >= std::ssize(features))
            continue;
        const QLineF line(context.place(features[count.from].position),
                          context.place(features[count.to].position));
        if (!labels.claim(line.center(), QString::number(count.ridges)))
            continue;
        QPainterPath path;
        addLine(path, line.p1(), line.p2());
        strokeWithHalo(context.painter, path, colour, 1);
    }
}

} // namespace

void paintSkeleton(const OverlayContext& context) {
    // Qt draws a line one device pixel wide many times faster than any other.
    context.painter.setPen(QPen(QColor(0xff, 0x50, 0x50), context.zoom < 2 ? 0 : 1.5));
    for (const Ridge& ridge : context.scene.detail->ridges) {
        const QPolygonF line = ridgeOnCanvas(context, ridge);
        if (line.boundingRect().adjusted(-1, -1, 1, 1).intersects(context.viewport))
            context.painter.drawPolyline(line);
    }
}

void paintRidgeShapes(const OverlayContext& context) {
    std::vector<const Ridge*> longestFirst;
    for (const Ridge& ridge : context.scene.detail->ridges)
        if (ridge.path.size() > 1)
            longestFirst.push_back(&ridge);
    std::ranges::stable_sort(longestFirst, std::greater(), &Ridge::length);

    const QString pattern = QCoreApplication::translate("whorl::Overlays", "%1 mm, %2°/mm");
    SparseLabels labels(context, 36, pattern.arg(0.0, 0, 'f', 1).arg(0));
    for (const Ridge* ridge : longestFirst) {
        const QPointF middle = context.place(ridge->path[ridge->path.size() / 2]);
        if (!labels.mayFit(middle))
            continue;
        const QString text = pattern.arg(QLocale().toString(ridge->length * millimetresPerScenePixel, 'f', 1))
                                 .arg(qRound(qRadiansToDegrees(ridge->curvature) / millimetresPerScenePixel));
        if (!labels.claim(middle, text))
            continue;
        const QPolygonF line = ridgeOnCanvas(context, *ridge);
        QPainterPath path;
        path.addPolygon(line);
        for (const QPointF end : {line.front(), line.back()})
            path.addEllipse(end, 2.0, 2.0);
        strokeWithHalo(context.painter, path, ink::violet, 2);
    }
    labels.draw(ink::white);
}

void paintRidgeCounts(const OverlayContext& context) {
    const PrintScene& scene = context.scene;
    SparseLabels labels(context, 4, QStringLiteral("0"));
    paintCounts(context, scene.detail->coreDeltaCounts, scene.features.singularPoints, labels, ink::yellow);
    paintCounts(context, scene.detail->minutiaCounts, scene.features.minutiae, labels, ink::cyan);
    labels.draw(ink::white);
}

void paintPores(const OverlayContext& context) {
    const double radius = std::clamp(1.8 * context.zoom, 2.0, 9.0);
    for (const Pore& pore : context.scene.detail->pores) {
        const QPointF place = context.place(pore.position);
        if (!context.sees(place))
            continue;
        context.painter.setPen(QPen(pore.open ? ink::magenta : ink::cyan, context.zoom < 2 ? 1 : 1.6));
        const QRectF ring(place - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
        context.painter.drawArc(ring, 55 * 16, (pore.open ? 250 : 360) * 16);
    }
}

} // namespace whorl
