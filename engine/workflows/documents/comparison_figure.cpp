#include "engine/workflows/documents/comparison_figure.h"

#include "engine/documents/leader_lines.h"
#include "engine/examination/marked_features.h"
#include "engine/formats/manifest/position_names.h"
#include "engine/workflows/documents/markup_drawing.h"
#include "engine/workflows/examination/mark_image.h"

#include <QPainterPath>

namespace whorl {
namespace {

/// Round each image, for the numbers; and under it, for the caption.
constexpr double labelBand = 7;
constexpr double captionBand = 15;
constexpr double panelGap = 3;

double panelSide(double width) {
    return (width - panelGap) / 2 - 2 * labelBand;
}

/// One image of the two. Places on the skin are in millimetres.
struct ChartPanel {
    Plate plate;
    QString title;
    double radians = 0;
    std::vector<Point> places = {};

    double millimetresPerPixel() const { return millimetresPerInch / plate.ppi; }

    /// Turned as the panel shows it.
    QRectF boundsOfPlaces() const {
        QPolygonF shown;
        for (const Point place : places)
            shown << QPointF(place.x, place.y);
        if (places.empty())
            shown = QRectF(QPointF(), QSizeF(plate.size) * millimetresPerPixel());
        return QTransform().rotateRadians(radians).map(shown).boundingRect();
    }

    QTransform placement(const QRectF& box, double enlargement) const {
        const QPointF pivot = QTransform().rotateRadians(-radians).map(boundsOfPlaces().center());
        return platePlacement(pivot / millimetresPerPixel(), box.center(),
                              millimetresPerPixel() * enlargement, radians);
    }

    std::vector<QPointF> placesOnPaper(const QRectF& box, double enlargement) const {
        const QTransform toPaper = placement(box, enlargement);
        std::vector<QPointF> onPaper;
        onPaper.reserve(places.size());
        for (const Point place : places)
            onPaper.push_back(toPaper.map(QPointF(place.x, place.y) / millimetresPerPixel()));
        return onPaper;
    }
};

void drawLeader(PdfFile& pdf, QPointF point, QPointF label, const QString& number, const QColor& ink) {
    constexpr double ring = 0.8, labelWidth = 12;
    const QLineF line(point, label);
    const double labelClearance =
        2.2 + 0.55 * static_cast<double>(number.size()) * std::abs(line.dx()) / line.length();
    QPainterPath path;
    path.addEllipse(point, ring, ring);
    path.moveTo(line.pointAt(ring / line.length()));
    path.lineTo(line.pointAt(1 - labelClearance / line.length()));
    pdf.painter().strokePath(path, QPen(Qt::white, 0.4));
    pdf.painter().strokePath(path, QPen(ink, 0.22));
    pdf.drawText(label - QPointF(labelWidth / 2, 1.7), labelWidth, number,
                 {.points = number.size() > 3 ? 6.5 : 8, .bold = true, .alignment = Qt::AlignHCenter});
}

void drawCaption(PdfFile& pdf, const ChartPanel& panel, const QRectF& box, double enlargement) {
    const QPointF corner(box.left(), box.bottom() + labelBand);
    const double width = box.width() + labelBand;
    const TextStyle titleStyle{.points = 9, .bold = true};
    const QStringList title = pdf.wrapped(width, panel.title, titleStyle);
    pdf.drawText(corner, width + 3, title.value(0) + (title.size() > 1 ? QStringLiteral("…") : QString()),
                 titleStyle);
    Plate said = panel.plate;
    if (!panel.places.empty())
        said.changes.prepend(DocumentText::tr("a detail"));
    const int degrees = qRound(angleDifference(static_cast<float>(panel.radians), 0) * 180 / pi);
    if (degrees != 0)
        said.changes << (degrees > 0 ? DocumentText::tr("turned %1° clockwise")
                                     : DocumentText::tr("turned %1° anticlockwise"))
                            .arg(std::abs(degrees));
    drawScaleBar(pdf, corner + QPointF(0, 4.2), enlargement);
    pdf.drawText(corner + QPointF(0, 7.8), width, said.treatment(), {.points = 7.5});
}

} // namespace

double comparisonHeight(double width) {
    return panelSide(width) + 2 * labelBand + captionBand;
}

double comparisonWidth(double height) {
    return 2 * (height - captionBand) + panelGap;
}

void drawComparison(PdfFile& pdf, const QRectF& box, const Case& source, const Sample& mark,
                    const Sample& print, const Finding& finding, const Job& job) {
    std::array panels{
        ChartPanel{
            withOrigin(source, mark,
                       enhancedPlate(loadPhotograph(source, mark), mark, finding.analysis.content, job)),
            DocumentText::tr("Mark %1").arg(mark.reference)},
        ChartPanel{
            plateOfSample(source, print),
            DocumentText::tr("%1 of %2").arg(positionName(finding.position), finding.subjectReference)}};
    auto& [left, right] = panels;
    for (const PointPair& pair : finding.pairs) {
        left.places.push_back(left.plate.frame.toImage(pair.mark) *
                              static_cast<float>(left.millimetresPerPixel()));
        right.places.push_back(rescaled(pair.known, right.plate.ppi / workingPpi) *
                               static_cast<float>(right.millimetresPerPixel()));
    }
    left.radians =
        finding.pairs.size() > 1 ? fitPairs(left.places, right.places).radians : left.plate.radians;

    // The points with some ridges round them, and never so little that it stops looking like a print.
    double extent = 14;
    for (const ChartPanel& panel : panels) {
        const QRectF bounds = panel.boundsOfPlaces();
        extent =
            std::max(extent, std::max(bounds.width(), bounds.height()) + (finding.pairs.empty() ? 0 : 6));
    }
    const double side = panelSide(box.width()), enlargement = side / extent;
    const QRectF first(box.topLeft() + QPointF(labelBand, labelBand), QSizeF(side, side));
    // Laid out at one size whatever the page's, so that the chart and the report number the points alike.
    const QRectF model(0, 0, 80, 80), modelFrame = model.adjusted(-4, -4, 4, 4);
    std::vector<LeaderLine> leaders =
        leaderLines(left.placesOnPaper(model, model.width() / extent), modelFrame, 7.5);
    const QRectF labelFrame = first.adjusted(-4, -4, 4, 4);
    for (LeaderLine& leader : leaders)
        leader.label = labelFrame.topLeft() +
                       (leader.label - modelFrame.topLeft()) * (labelFrame.width() / modelFrame.width());
    QPointF shift;
    for (const ChartPanel& panel : panels) {
        const QRectF place = first.translated(shift);
        drawPlate(pdf, panel.plate, panel.placement(place, enlargement), place);
        const std::vector<QPointF> points = panel.placesOnPaper(place, enlargement);
        int number = 0;
        for (const LeaderLine& leader : leaders) {
            const PointPair& pair = finding.pairs[leader.point];
            const QString label = QString::number(++number) + (pair.late ? QStringLiteral("*") : QString()) +
                                  (pair.suggested ? QStringLiteral("†") : QString());
            drawLeader(pdf, points[leader.point], leader.label + shift, label,
                       pair.late ? lateInk : QColor(210, 0, 0));
        }
        drawCaption(pdf, panel, place, enlargement);
        shift.rx() += side + 2 * labelBand + panelGap;
    }
}

QString comparisonKey(const Finding& finding) {
    if (finding.pairs.empty())
        return DocumentText::tr("The examiner paired no points.");
    QStringList sentences{
        DocumentText::tr("Points that the examiner holds to correspond: %1. The conclusion rests on the "
                         "whole comparison, not on their number.")
            .arg(finding.pairs.size())};
    if (std::ranges::any_of(finding.pairs, &PointPair::late))
        sentences << DocumentText::tr("* First marked after the known print had been seen.");
    if (std::ranges::any_of(finding.pairs, &PointPair::suggested))
        sentences << DocumentText::tr("† Proposed by the software, and kept by the examiner.");
    return sentences.join(u' ');
}

} // namespace whorl
