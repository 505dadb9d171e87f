#include "engine/workflows/documents/markup_drawing.h"

#include <QPainterPath>

namespace whorl {
namespace {

constexpr QColor traceInk(0, 110, 230);

/// A white edge keeps a line clear of the ridges under it.
void strokeOverRidges(QPainter& painter, const QPainterPath& path, const QColor& colour,
                      Qt::PenStyle style = Qt::SolidLine) {
    painter.strokePath(path, QPen(Qt::white, 0.42));
    painter.strokePath(path, QPen(colour, 0.26, style, Qt::FlatCap));
}

QPainterPath symbolOf(PointKind kind, QPointF place, QPointF heading) {
    constexpr double radius = 0.9;
    const QPointF across(-heading.y(), heading.x());
    const auto corner = [&](double forward, double aside) {
        return place + (heading * forward + across * aside) * radius;
    };
    QPainterPath path;
    if (kind == PointKind::Ending || kind == PointKind::Core)
        path.addEllipse(place, radius, radius);
    if (kind == PointKind::Core)
        path.addEllipse(place, 2 * radius, 2 * radius);
    else if (kind == PointKind::Bifurcation)
        path.addPolygon(QList{corner(1, 1), corner(-1, 1), corner(-1, -1), corner(1, -1), corner(1, 1)});
    else if (kind == PointKind::Unsure)
        path.addPolygon(QList{corner(1, 0), corner(0, 1.2), corner(-1.2, 0), corner(0, -1.2), corner(1, 0)});
    else if (kind == PointKind::Delta)
        path.addPolygon(QList{corner(2.4, 0), corner(-1.2, 2.1), corner(-1.2, -2.1), corner(2.4, 0)});
    if (kind < PointKind::Core) {
        path.moveTo(corner(1, 0));
        path.lineTo(corner(3, 0));
    }
    return path;
}

void drawTag(PdfFile& pdf, QPointF place, const QString& text, const QColor& colour) {
    const QRectF tag(place + QPointF(0.6, -3.4), QSizeF(1.2 + 1.7 * static_cast<double>(text.size()), 2.8));
    pdf.painter().fillRect(tag, Qt::white);
    pdf.drawText(tag.topLeft(), tag.width(), text,
                 {.points = 6.5, .bold = true, .colour = colour, .alignment = Qt::AlignHCenter});
}

} // namespace

void drawMarkup(PdfFile& pdf, const Markup& markup, const Plate& plate, const QTransform& placement,
                const QRectF& box) {
    const auto onPaper = [&](Point original) {
        const Point place = plate.frame.toImage(original);
        return placement.map(QPointF(place.x, place.y));
    };
    const auto lineThrough = [&](const std::vector<Point>& places) {
        QPolygonF line;
        std::ranges::transform(places, std::back_inserter(line), onPaper);
        QPainterPath path;
        path.addPolygon(line);
        return path;
    };
    QPainter& painter = pdf.painter();
    painter.save();
    painter.setClipRect(box);
    QPainterPath region = lineThrough(markup.region);
    region.closeSubpath();
    strokeOverRidges(painter, region, Qt::black, Qt::DashLine);
    for (const TracedRidge& ridge : markup.ridges)
        strokeOverRidges(painter, lineThrough(ridge.path), ridge.late ? lateInk : traceInk);
    for (const MarkedCount& count : markup.counts) {
        strokeOverRidges(painter, lineThrough({count.from, count.to}), count.late ? lateInk : traceInk,
                         Qt::DotLine);
        drawTag(pdf, onPaper((count.from + count.to) * 0.5F), QString::number(count.ridges),
                count.late ? lateInk : traceInk);
    }
    for (const MarkedPoint& point : markup.points) {
        constexpr std::array inks{QColor(0, 150, 40), QColor(215, 180, 0), QColor(220, 0, 0)};
        constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine};
        const auto confidence = static_cast<std::size_t>(point.confidence);
        const QPointF place = onPaper(point.position);
        const QLineF heading =
            QLineF(place, onPaper(point.position + unitVector(point.direction) * 10)).unitVector();
        strokeOverRidges(painter, symbolOf(point.kind, place, {heading.dx(), heading.dy()}),
                         point.late ? lateInk : inks.at(confidence), styles.at(confidence));
        if (point.late)
            drawTag(pdf, place + QPointF(0.5, 0), QStringLiteral("*"), lateInk);
    }
    for (std::size_t note = 0; note < markup.notes.size(); ++note)
        drawTag(pdf, onPaper(markup.notes[note].position), noteLetter(note),
                markup.notes[note].late ? lateInk : QColor(Qt::black));
    painter.restore();
}

QString noteLetter(std::size_t index) {
    const QChar letter(u'A' + static_cast<int>(index % 26));
    return index < 26 ? QString(letter) : letter + QString::number(index / 26);
}

QString markupKey() {
    return DocumentText::tr("In the markup a circle is a ridge ending, a square a bifurcation, a diamond "
                            "either, a double circle a core and a "
                            "triangle a delta. Green and solid is sure, yellow and dashed fairly sure, red "
                            "and dotted doubtful. Orange, with "
                            "a star, was added after the analysis was frozen. Blue lines are traced ridges "
                            "and ridge counts, and a black "
                            "dashed line is the mark's outline. Only the examiner's features are drawn.");
}

QString countMarkup(const Markup& markup) {
    QStringList parts;
    const auto add = [&](const QString& name, std::int64_t count) {
        if (count > 0)
            parts << QStringLiteral("%1: %2").arg(name).arg(count);
    };
    const auto minutiae = [&](auto test) {
        return std::ranges::count_if(markup.points, [&](const MarkedPoint& point) {
            return point.isMinutia() && std::invoke(test, point);
        });
    };
    const auto rated = [&](Confidence confidence) {
        return minutiae(
            [&](const MarkedPoint& point) { return !point.late && point.confidence == confidence; });
    };
    add(DocumentText::tr("green minutiae"), rated(Confidence::Green));
    add(DocumentText::tr("yellow minutiae"), rated(Confidence::Yellow));
    add(DocumentText::tr("red minutiae"), rated(Confidence::Red));
    add(DocumentText::tr("minutiae added after freezing"), minutiae(&MarkedPoint::late));
    add(DocumentText::tr("of all these, first found by the software"), minutiae(&MarkedPoint::accepted));
    add(DocumentText::tr("cores"), std::ranges::count(markup.points, PointKind::Core, &MarkedPoint::kind));
    add(DocumentText::tr("deltas"), std::ranges::count(markup.points, PointKind::Delta, &MarkedPoint::kind));
    add(DocumentText::tr("traced ridges"), std::ssize(markup.ridges));
    add(DocumentText::tr("ridge counts"), std::ssize(markup.counts));
    return parts.isEmpty() ? DocumentText::tr("none") : parts.join(QStringLiteral("; "));
}

} // namespace whorl
