#include "widgets/panes/linked_panes.h"

#include "widgets/style/labels.h"

#include <QBoxLayout>
#include <QScopedValueRollback>

namespace whorl {
namespace {

/// With the outline that was compared, which may have been corrected since.
void shareIris(PrintCanvas& canvas, const IrisOutline& outline, IrisScene::Shared shared) {
    auto scene = std::make_shared<PrintScene>(*canvas.scene());
    if (!scene->iris || scene->iris->outline != outline)
        scene->iris = IrisScene{outline};
    scene->iris->shared = std::move(shared);
    canvas.refineScene(std::move(scene));
}

} // namespace

LinkedPanes::LinkedPanes(QWidget* parent)
    : QWidget(parent),
      query_(new PrintCanvas),
      known_(new PrintCanvas),
      queryCaption_(new ElidedLabel),
      knownCaption_(new ElidedLabel) {
    query_->setAccessibleName(tr("Query"));
    known_->setAccessibleName(tr("Candidate"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(makePane(queryCaption_, query_), 1);
    layout->addWidget(makePane(knownCaption_, known_), 1);

    connect(query_, &PrintCanvas::viewpointChanged, this, &LinkedPanes::knownFollows);
    connect(known_, &PrintCanvas::viewpointChanged, this, &LinkedPanes::queryFollows);
    connect(query_, &PrintCanvas::hovered, this, [this](auto place) { showGhost(place, true); });
    connect(known_, &PrintCanvas::hovered, this, [this](auto place) { showGhost(place, false); });
}

QWidget* LinkedPanes::makePane(QLabel* caption, PrintCanvas* canvas) {
    auto* pane = new QWidget;
    auto* layout = new QVBoxLayout(pane);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    caption->setContentsMargins(8, 5, 8, 5);
    layout->addWidget(caption);
    layout->addWidget(canvas);
    return pane;
}

void LinkedPanes::setQueryCaption(const QString& caption) {
    queryCaption_->setText(caption);
}

void LinkedPanes::setKnownCaption(const QString& caption) {
    knownCaption_->setText(caption);
}

void LinkedPanes::showKnown(std::shared_ptr<const PrintScene> scene, const Pairing& pairing) {
    {
        const QScopedValueRollback guard(arranging_, true);
        known_->setScene(std::move(scene));
    }
    if (!bothShown())
        return;
    if (pairing.irises)
        return pairIrises(*pairing.irises);
    std::vector<QLineF> pairs;
    pairs.reserve(pairing.query.size());
    for (std::size_t i = 0; i < pairing.query.size(); ++i)
        pairs.emplace_back(toQPoint(pairing.query[i].position), toQPoint(pairing.known[i].position));
    query_->setPairedMinutiae(pairing.query);
    known_->setPairedMinutiae(pairing.known);

    // With no fit, centre goes to centre.
    const Alignment alignment =
        pairs.empty() && pairing.alignment.shift == Point()
            ? Alignment{0, toPoint(known_->scene()->bounds().center() - query_->scene()->bounds().center())}
            : pairing.alignment;
    setFit(alignment, std::move(pairs));
}

void LinkedPanes::pairIrises(const IrisComparison& irises) {
    IrisScene::Shared inQuery{irises.agreement, -irises.radians}, inKnown{irises.agreement};
    for (const KeyPointPair& pair : irises.keyPoints) {
        inQuery.keyPoints.push_back(pair.query);
        inKnown.keyPoints.push_back(pair.known);
    }
    shareIris(*query_, irises.queryOutline, std::move(inQuery));
    shareIris(*known_, irises.knownOutline, std::move(inKnown));
    // The pointer's ghost then follows the iris as it stretches.
    pairs_.clear();
    for (int step = 0; step < 16; ++step)
        for (const float depth : {0.0F, 0.5F, 1.0F})
            pairs_.emplace_back(
                toQPoint(irises.queryOutline.at(unitVector(step * pi / 8), depth)),
                toQPoint(irises.knownOutline.at(unitVector(step * pi / 8 + irises.radians), depth)));

    const Boundary &from = irises.queryOutline.limbus, &to = irises.knownOutline.limbus;
    radians_ = irises.radians;
    scale_ = to.radius / from.radius;
    toKnown_ = QTransform::fromTranslate(to.centre.x, to.centre.y)
                   .rotateRadians(radians_)
                   .scale(scale_, scale_)
                   .translate(-from.centre.x, -from.centre.y);
    toQuery_ = toKnown_.inverted();
    knownFollows();
}

void LinkedPanes::setFit(const Alignment& alignment, std::vector<QLineF> pairs) {
    pairs_ = std::move(pairs);
    radians_ = alignment.radians;
    scale_ = 1;
    toKnown_ = QTransform::fromTranslate(alignment.shift.x, alignment.shift.y).rotateRadians(radians_);
    toQuery_ = toKnown_.inverted();
    knownFollows();
}

void LinkedPanes::clearKnown(const QString& message) {
    known_->clear(message);
    query_->setPairedMinutiae({});
    if (query_->scene() && query_->scene()->iris)
        shareIris(*query_, IrisOutline(query_->scene()->iris->outline), {});
    query_->setGhost({});
    pairs_.clear();
}

void LinkedPanes::setLinked(bool linked) {
    linked_ = linked;
    knownFollows();
}

void LinkedPanes::setTurnedToFit(bool turned) {
    turnedToFit_ = turned;
    knownFollows();
}

void LinkedPanes::knownFollows() {
    if (!linked_ || !bothShown())
        return;
    Viewpoint view = query_->viewpoint();
    view.centre = toKnown_.map(view.centre);
    view.zoom /= scale_;
    view.radians -= turnedToFit_ ? radians_ : 0;
    known_->setViewpoint(view);
}

void LinkedPanes::queryFollows() {
    if (!linked_ || arranging_ || !bothShown())
        return;
    Viewpoint view = known_->viewpoint();
    view.centre = toQuery_.map(view.centre);
    view.zoom *= scale_;
    view.radians += turnedToFit_ ? radians_ : 0;
    query_->setViewpoint(view);
}

void LinkedPanes::showGhost(std::optional<QPointF> place, bool inQuery) {
    PrintCanvas& other = inQuery ? *known_ : *query_;
    if (!place || pairs_.empty() || !bothShown())
        return other.setGhost({});

    // Skin stretches, so the rigid fit is corrected by the nearby pairs; on a paired minutia it is exact.
    const QTransform& across = inQuery ? toKnown_ : toQuery_;
    QPointF correction;
    double weights = 0;
    for (const QLineF& pair : pairs_) {
        const QPointF here = inQuery ? pair.p1() : pair.p2();
        const QPointF there = inQuery ? pair.p2() : pair.p1();
        const double weight = 1 / std::pow(1 + QLineF(here, *place).length(), 3);
        correction += (there - across.map(here)) * weight;
        weights += weight;
    }
    other.setGhost(across.map(*place) + correction * (1 / weights));
}

} // namespace whorl
