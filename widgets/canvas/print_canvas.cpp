#include "widgets/canvas/print_canvas.h"

#include "widgets/canvas/canvas_editor.h"
#include "widgets/canvas/canvas_furniture.h"
#include "widgets/canvas/ink.h"
#include "widgets/iris/iris_overlay.h"
#include "widgets/style/theme.h"

#include <QPaintEvent>
#include <QtMath>

#include <algorithm>
#include <utility>

namespace whorl {
namespace {

constexpr double leastZoom = 0.01;
constexpr double greatestZoom = 64;

} // namespace

PrintCanvas::PrintCanvas(QWidget* parent) : QWidget(parent) {
    moving_.setSingleShot(true);
    moving_.setInterval(150);
    connect(&moving_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(tr("Print"));
}

void PrintCanvas::setScene(std::shared_ptr<const PrintScene> scene) {
    scene_ = std::move(scene);
    paired_.clear();
    ghost_.reset();
    cross_.reset();
    if (!scene_)
        gesture_ = Gesture::None;
    viewpoint_ = {};
    inverted_ = false;
    if (tool_)
        tool_->reset();
    restCursor();
    fit();
    update();
    emit sceneChanged();
}

void PrintCanvas::refineScene(std::shared_ptr<const PrintScene> scene) {
    scene_ = std::move(scene);
    update();
    emit sceneChanged();
}

void PrintCanvas::clear(const QString& message) {
    message_ = message;
    setScene({});
}

void PrintCanvas::setOverlays(Overlays overlays) {
    overlays_ = overlays;
    update();
}

void PrintCanvas::setPairedMinutiae(std::vector<Minutia> minutiae) {
    paired_ = std::move(minutiae);
    update();
}

void PrintCanvas::setGhost(std::optional<QPointF> place) {
    constexpr int reach = 20;
    for (const auto& changed : {std::exchange(ghost_, place), place})
        if (changed)
            update(QRect(toCanvas().map(*changed).toPoint(), QSize()).adjusted(-reach, -reach, reach, reach));
}

void PrintCanvas::setTool(std::unique_ptr<CanvasTool> tool) {
    tool_ = std::move(tool);
    gesture_ = Gesture::None;
    restCursor();
    update();
}

void PrintCanvas::setEditsHidden(bool hidden) {
    editsHidden_ = hidden;
    update();
}

void PrintCanvas::setViewpoint(const Viewpoint& viewpoint) {
    viewpoint_ = viewpoint;
    fitted_ = false;
    if (devicePixelRatio() > 1)
        moving_.start();
    update();
}

void PrintCanvas::look(const Viewpoint& viewpoint) {
    setViewpoint(viewpoint);
    emit viewpointChanged();
}

void PrintCanvas::fit() {
    if (!scene_ || scene_->bounds().isEmpty())
        return;
    Viewpoint whole = viewpoint_;
    const QSizeF extent = QTransform().rotateRadians(whole.radians).mapRect(scene_->bounds()).size();
    const double foot = scene_->iris ? irisStripRoom(width()) : 0;
    whole.zoom = std::clamp(0.98 * std::min(width() / extent.width(), (height() - foot) / extent.height()),
                            leastZoom, greatestZoom);
    whole.centre = scene_->bounds().center() +
                   QTransform().rotateRadians(-whole.radians).map(QPointF(0, foot / 2 / whole.zoom));
    look(whole);
    fitted_ = true;
}

void PrintCanvas::showActualPixels() {
    if (!scene_)
        return;
    Viewpoint actual = viewpoint_;
    actual.zoom = 1 / (scene_->imageScale() * devicePixelRatio());
    // On whole pixels of the screen, so that nothing is resampled.
    const QPointF corner = actual.toCanvas(size()).map(scene_->bounds().topLeft()) * devicePixelRatio();
    viewpoint_ = actual;
    panBy((QPointF(corner.toPoint()) - corner) / devicePixelRatio());
}

void PrintCanvas::zoomBy(double factor) {
    zoomAt(cross_ ? toCanvas().map(*cross_) : QRectF(rect()).center(), factor);
}

void PrintCanvas::zoomAt(QPointF canvasPlace, double factor) {
    Viewpoint zoomed = viewpoint_;
    zoomed.zoom = std::clamp(zoomed.zoom * factor, leastZoom, greatestZoom);
    const QPointF anchor = toScene(canvasPlace);
    zoomed.centre = anchor + (zoomed.centre - anchor) * (viewpoint_.zoom / zoomed.zoom);
    look(zoomed);
}

void PrintCanvas::panBy(QPointF canvasShift) {
    Viewpoint moved = viewpoint_;
    moved.centre = toScene(QRectF(rect()).center() - canvasShift);
    look(moved);
}

void PrintCanvas::turnBy(double radians) {
    Viewpoint turnedView = viewpoint_;
    turnedView.radians += viewpoint_.mirrored ? -radians : radians;
    look(turnedView);
}

void PrintCanvas::turnUpright() {
    Viewpoint upright = viewpoint_;
    upright.radians = 0;
    look(upright);
}

void PrintCanvas::toggleMirrored() {
    Viewpoint flipped = viewpoint_;
    flipped.mirrored = !flipped.mirrored;
    look(flipped);
}

void PrintCanvas::toggleInverted() {
    inverted_ = !inverted_;
    update();
    emit invertedChanged();
}

bool PrintCanvas::showsEnhanced() const {
    return overlays_.testFlag(Overlay::Enhanced) && !scene_->enhanced.empty();
}

QStringList PrintCanvas::badges() const {
    if (!scene_)
        return {};
    QStringList badges;
    const double onScreen = viewpoint_.mirrored ? -viewpoint_.radians : viewpoint_.radians;
    const int degrees = qRound(std::remainder(qRadiansToDegrees(onScreen), 360));
    if (degrees != 0)
        badges << (degrees > 0 ? tr("Turned %1° right") : tr("Turned %1° left")).arg(std::abs(degrees));
    if (viewpoint_.mirrored != scene_->mirrored)
        badges << tr("Mirrored");
    if (inverted_ != scene_->inverted)
        badges << tr("Inverted");
    badges << scene_->treatments;
    if (showsEnhanced())
        badges << tr("Enhanced");
    if (scene_->image.empty())
        badges << tr("Minutiae only, no image");
    else if (!scene_->ppi && !scene_->iris)
        badges << tr("Scale unknown");
    if (overlays_.testFlag(Overlay::Pores) && scene_->detail && !scene_->detail->poresResolvable)
        badges << tr("Pores not resolvable below %1 ppi").arg(minPorePpi);
    if (editor_)
        badges << editor_->badges();
    return badges;
}

void PrintCanvas::paintPrint(QPainter& painter, const PrintScene& scene) const {
    const QTransform fromCorner = QTransform::fromTranslate(-0.5, -0.5) * toCanvas();
    const QRectF viewport = painter.clipBoundingRect();
    // A dense screen's full detail takes too long for one frame, and cannot be seen in motion.
    const double density = moving_.isActive() ? 1 : painter.device()->devicePixelRatio();
    if (showsEnhanced()) {
        scene.enhanced.draw(painter, fromCorner, viewport, density, inverted_);
    } else if (scene.image.empty()) {
        QPainterPath sheet;
        sheet.addPolygon(toCanvas().map(QPolygonF(scene.bounds())));
        painter.fillPath(sheet, QColor(0xd0, 0xd0, 0xd0));
    } else {
        const double scale = scene.imageScale();
        scene.image.draw(painter, QTransform::fromScale(scale, scale) * fromCorner, viewport, density,
                         inverted_);
    }
}

void PrintCanvas::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.setClipRect(event->rect());
    painter.fillRect(rect(), canvasGrey(palette()));
    if (scene_) {
        paintPrint(painter, *scene_);
        const OverlayContext context{painter, *scene_, toCanvas(), viewpoint_.zoom, rect(), paired_};
        if (editor_)
            editor_->paintOverPrint(context);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(smallFont(font()));
        paintMarks(context);
        if (editor_ && !editsHidden_)
            editor_->paint(context);
        if (tool_)
            tool_->paint(painter, *scene_, toCanvas());
        if (ghost_)
            drawGhostCursor(painter, toCanvas().map(*ghost_));
        if (cross_ && hasFocus())
            drawCross(painter, rect(), toCanvas().map(*cross_),
                      crossHolds() ? QStringList{tr("Enter lets go")}
                                   : QStringList{tr("Enter clicks, Shift+Enter holds to drag"),
                                                 tr("Shift+arrows move finely, Home and End by points")});
        if (scene_->ppi || scene_->image.empty())
            drawScaleBar(painter, rect(), viewpoint_.zoom);
        drawBadges(painter, rect(), badges());
    } else {
        painter.setPen(ink::white);
        painter.drawText(rect().adjusted(28, 0, -28, 0), Qt::AlignCenter | Qt::TextWordWrap, message_);
    }
    if (hasFocus() && keyboardFocus_) {
        painter.setPen(QPen(palette().highlight(), 4));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(rect());
    }
}

void PrintCanvas::resizeEvent(QResizeEvent* /*event*/) {
    if (fitted_)
        fit();
}

} // namespace whorl
