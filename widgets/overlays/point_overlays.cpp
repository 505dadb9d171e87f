#include "widgets/overlays/point_overlays.h"

#include "widgets/canvas/ink.h"
#include "widgets/overlays/glyphs.h"
#include "widgets/overlays/stamp.h"

#include <algorithm>
#include <map>

namespace whorl {
namespace {

constexpr int goodMinutiaQuality = 60;
constexpr int fairMinutiaQuality = 30;

void paintMinutia(const OverlayContext& context, const Minutia& minutia, QColor colour) {
    const QPointF place = context.place(minutia.position);
    if (!context.sees(place))
        return;
    static std::map<MinutiaType, QPainterPath> glyphs;
    QPainterPath& glyph = glyphs[minutia.type];
    if (glyph.isEmpty())
        glyph = minutiaGlyph(minutia.type);
    drawStamp(context.painter,
              {&glyph, glyphRadius(context), colour, minutia.quality >= goodMinutiaQuality ? 2.0 : 1.2,
               minutia.quality >= fairMinutiaQuality ? Qt::SolidLine : Qt::DotLine},
              place, context.heading(minutia.direction));
}

} // namespace

void paintMinutiae(const OverlayContext& context, bool leaveOutPaired) {
    for (const Minutia& minutia : context.scene.features.minutiae)
        if (!leaveOutPaired || std::ranges::find(context.paired, minutia) == context.paired.end())
            paintMinutia(context, minutia, minutia.type == MinutiaType::Bifurcation ? ink::blue : ink::cyan);
    if (context.scene.detail)
        for (const Minutia& minutia : context.scene.detail->compoundMinutiae)
            paintMinutia(context, minutia, ink::violet);
}

void paintPairs(const OverlayContext& context) {
    std::vector<NumberedPoint> points;
    for (const Minutia& minutia : context.paired) {
        paintMinutia(context, minutia, ink::magenta);
        points.push_back({context.place(minutia.position), context.heading(minutia.direction),
                          QString::number(points.size() + 1), ink::white});
    }
    drawNumbers(context, points, glyphRadius(context));
}

void paintSingularPoints(const OverlayContext& context) {
    for (const SingularPoint& point : context.scene.features.singularPoints) {
        const QTransform frame = glyphFrame(context.place(point.position), context.heading(point.direction),
                                            2.3 * glyphRadius(context));
        strokeWithHalo(context.painter, frame.map(singularGlyph(point.type)), ink::yellow, 1.8);
    }
}

} // namespace whorl
