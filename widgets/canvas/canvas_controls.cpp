#include "widgets/canvas/canvas_controls.h"

#include "widgets/canvas/measure_tool.h"
#include "widgets/canvas/print_canvas.h"
#include "widgets/style/actions.h"

#include <QEvent>
#include <QMenu>
#include <QToolBar>
#include <QtMath>

#include <ranges>
#include <utility>

namespace whorl {

CanvasControls::CanvasControls(QObject* parent) : QObject(parent) {
    makeViewActions();
    makeOverlayActions();
}

void CanvasControls::makeViewActions() {
    const auto add = [this](const QString& text, Qt::Key key, const char* icon,
                            const std::function<void(PrintCanvas&)>& operation) {
        QAction* action = makeAction(this, text, key, icon);
        viewActions_ << action;
        connect(action, &QAction::triggered, this, [this, operation] {
            const auto shown = std::ranges::find_if(
                canvases_, [](const PrintCanvas* canvas) { return canvas->isVisible() && canvas->scene(); });
            if (shown != canvases_.end())
                operation(**shown);
        });
        return action;
    };
    constexpr double zoomStep = 1.25;
    constexpr double turnStep = qDegreesToRadians(15.0);
    add(tr("Zoom &in"), Qt::Key_Plus, nullptr, [](PrintCanvas& canvas) {
        canvas.zoomBy(zoomStep);
    })->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    add(tr("Zoom &out"), Qt::Key_Minus, nullptr, [](PrintCanvas& canvas) { canvas.zoomBy(1 / zoomStep); });
    add(tr("&Fit"), Qt::Key_0, "fit", &PrintCanvas::fit);
    add(tr("&Actual pixels"), Qt::Key_1, "actual", &PrintCanvas::showActualPixels);
    add(tr("Turn &left"), Qt::Key_Comma, "turn-left", [](PrintCanvas& canvas) { canvas.turnBy(-turnStep); });
    add(tr("Turn &right"), Qt::Key_Period, "turn-right",
        [](PrintCanvas& canvas) { canvas.turnBy(turnStep); });
    add(tr("&Upright"), Qt::Key_U, nullptr, &PrintCanvas::turnUpright);
    add(tr("&Mirror"), Qt::Key_X, "mirror", &PrintCanvas::toggleMirrored);
    add(tr("In&vert"), Qt::Key_I, "invert", &PrintCanvas::toggleInverted);

    measure_ = makeAction(this, tr("Measure a &distance"), Qt::Key_D, "measure");
    measure_->setCheckable(true);
    viewActions_ << measure_;
    connect(measure_, &QAction::toggled, this, [this] {
        for (PrintCanvas* canvas : std::as_const(canvases_))
            applyTool(*canvas);
    });
}

void CanvasControls::makeOverlayActions() {
    const auto add = [this](Overlay overlay, const QString& text, const QString& shortText,
                            const QKeySequence& key, const QString& legend) {
        QAction* action = makeAction(this, text, key);
        action->setIconText(shortText);
        action->setToolTip(action->toolTip() + u'\n' + legend);
        action->setData(static_cast<unsigned>(overlay));
        action->setCheckable(true);
        action->setChecked(overlay <= Overlay::SingularPoints || overlay == Overlay::Iris);
        overlayActions_ << action;
        connect(action, &QAction::toggled, this, [this] {
            hideAll_->setChecked(false);
            applyToAll();
        });
    };
    add(Overlay::Minutiae, tr("&Minutiae"), tr("Minutiae"), Qt::Key_M,
        tr("Circle: ending. Square: bifurcation. Triangle: trifurcation. Cross: crossover.\n"
           "Bold: good quality. Thin: fair. Dotted: poor."));
    add(Overlay::Pairs, tr("&Paired minutiae"), tr("Pairs"), Qt::Key_P,
        tr("The same number in both prints marks a pair that the matcher found.\n"
           "In irises, dots mark bits that agree, and crosses those that do not."));
    add(Overlay::SingularPoints, tr("&Cores and deltas"), tr("Cores"), Qt::Key_C,
        tr("Double ring: core. Large triangle: delta."));
    add(Overlay::RidgeFlow, tr("Ridge &flow"), tr("Flow"), Qt::Key_F, tr("Strokes run along the ridges."));
    add(Overlay::QualityMap, tr("&Quality map"), tr("Quality"), Qt::Key_Q,
        tr("Plain blue: clear. Hatched: doubtful. Cross-hatched: poor."));
    add(Overlay::Enhanced, tr("&Enhanced ridges"), tr("Enhanced"), Qt::Key_E,
        tr("The ridges as the extractor recovered them, in place of the original."));
    add(Overlay::Skeleton, tr("&Skeleton"), tr("Skeleton"), Qt::Key_S, tr("The centre line of each ridge."));
    add(Overlay::RidgeCounts, tr("Ridge cou&nts"), tr("Counts"), Qt::Key_N,
        tr("Ridges crossed between minutiae, and from core to delta. Zoom in for more."));
    add(Overlay::RidgeShape, tr("Ridge &length and curvature"), tr("Length"), Qt::Key_L,
        tr("Each ridge's length, and how much it bends in a millimetre. Zoom in for more."));
    add(Overlay::Pores, tr("P&ores"), tr("Pores"), Qt::Key_O,
        tr("Ring: closed pore. Ring with a gap: open pore. Needs 1000 ppi."));
    add(Overlay::Iris, tr("&Iris outline"), tr("Iris"), Qt::SHIFT | Qt::Key_I,
        tr("The pupil and iris, the lids (dashed), what is not compared (hatched), and the iris unwrapped."));

    hideAll_ = makeAction(this, tr("&Hide all overlays"), Qt::Key_H);
    hideAll_->setIconText(tr("Hide all"));
    hideAll_->setCheckable(true);
    connect(hideAll_, &QAction::toggled, this, &CanvasControls::applyToAll);
}

void CanvasControls::attach(PrintCanvas& canvas) {
    PrintCanvas* attached = &canvas;
    canvases_ << attached;
    attached->installEventFilter(this);
    connect(attached, &PrintCanvas::focused, this,
            [this, attached] { canvases_.move(canvases_.indexOf(attached), 0); });
    connect(attached, &PrintCanvas::sceneChanged, this, &CanvasControls::noteWhatIsShown,
            Qt::QueuedConnection);
    connect(attached, &QObject::destroyed, this, [this, attached] { canvases_.removeOne(attached); });
    apply(canvas);
    applyTool(canvas);
}

bool CanvasControls::eventFilter(QObject* /*watched*/, QEvent* event) {
    // Queued, so that going from one view with a canvas to another does not lay the window out twice.
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide)
        QMetaObject::invokeMethod(this, &CanvasControls::noteWhatIsShown, Qt::QueuedConnection);
    return false;
}

void CanvasControls::noteWhatIsShown() {
    bool anything = false;
    for (const PrintCanvas* canvas : std::as_const(canvases_)) {
        if (!canvas->isVisible() || !canvas->scene())
            continue;
        // While the next picture loads, the bar stays as it is.
        if (!std::exchange(anything, true))
            showsPrints_ = showsEyes_ = false;
        showsPrints_ |= canvas->scene()->features.width > 0;
        showsEyes_ |= canvas->scene()->iris.has_value();
    }
    emit shownChanged();
}

bool CanvasControls::applies(const QAction& overlay) const {
    const auto which = static_cast<Overlay>(overlay.data().toUInt());
    return which == Overlay::Iris ? showsEyes_ : showsPrints_ || (showsEyes_ && which == Overlay::Pairs);
}

void CanvasControls::apply(PrintCanvas& canvas) const {
    Overlays overlays;
    for (const QAction* action : overlayActions_)
        overlays.setFlag(static_cast<Overlay>(action->data().toUInt()),
                         action->isChecked() && !hideAll_->isChecked());
    canvas.setOverlays(overlays);
    canvas.setEditsHidden(hideAll_->isChecked());
}

void CanvasControls::applyToAll() {
    for (PrintCanvas* canvas : std::as_const(canvases_))
        apply(*canvas);
}

void CanvasControls::applyTool(PrintCanvas& canvas) const {
    canvas.setTool(measure_->isChecked() ? std::make_unique<MeasureTool>() : nullptr);
}

void CanvasControls::addViewActions(QMenu& menu) const {
    menu.addActions(viewActions_);
}

void CanvasControls::addOverlayActions(QMenu& menu) const {
    menu.addActions(overlayActions_);
    menu.addSeparator();
    menu.addAction(hideAll_);
}

QToolBar* CanvasControls::makeBar() const {
    auto* bar = new QToolBar(tr("Canvas"));
    bar->setObjectName(QStringLiteral("overlays"));
    bar->setIconSize({18, 18});
    for (QAction* action : viewActions_)
        if (!action->icon().isNull())
            bar->addAction(action);
    bar->addSeparator();
    bar->addAction(hideAll_);
    bar->hide();
    connect(this, &CanvasControls::shownChanged, bar, [this, bar] {
        QAction* next = hideAll_;
        for (QAction* overlay : std::views::reverse(overlayActions_)) {
            if (!applies(*overlay)) {
                bar->removeAction(overlay);
                continue;
            }
            if (!bar->actions().contains(overlay))
                bar->insertAction(next, overlay);
            next = overlay;
        }
        bar->setVisible(std::ranges::any_of(canvases_, &QWidget::isVisible));
    });
    return bar;
}

} // namespace whorl
