#pragma once

#include "widgets/canvas/canvas_editor.h"
#include "widgets/markup/markup_hit.h"

#include <QObject>

#include <functional>

namespace whorl {

enum class MarkupTool : std::uint8_t { Minutia, Region, Core, Delta, Ridge, Count, Note };

/// Marks up the mark on a canvas, whose scene's minutiae are the automatic ones. It keeps only the gesture in
/// progress: each finished one is a new markup, which its owner stores and gives back.
class MarkupEditor : public QObject, public CanvasEditor {
    Q_OBJECT
public:
    /// The ridges between two places in the scene.
    using RidgeCounter = std::function<int(Point from, Point to)>;

    MarkupEditor(PrintCanvas& canvas, RidgeCounter counter);

    /// Once `frozen`, additions are late, and only those can be changed.
    void setMarkup(const Markup& markup, const MarkFrame& frame, bool frozen);
    void setTool(MarkupTool tool);

    // These act on what the pointer is on, or else on the point that was last placed or moved.
    /// The next points get these two as well.
    void setConfidence(Confidence confidence);
    void setKind(PointKind kind);
    void grade(Confidence confidence);
    /// From ending to bifurcation to unsure, and round again.
    void changeKind();
    void turnRound();
    void remove();
    void acceptAutomatic();
    void adjustCount(int by);

    void acceptAllAutomatic();
    /// Adds a note, or rewords the one there; no text removes it.
    void setNote(Point place, const QString& text);

signals:
    void edited(const whorl::Markup& markup);
    void noteWanted(whorl::Point place, const QString& text);
    /// The user tried to change what is frozen.
    void refused();

private:
    enum class Gesture : std::uint8_t { None, Move, Aim, Path, Count };

    bool press(QPointF place) override;
    void drag(QPointF place) override;
    void release(QPointF place, bool dragged) override;
    void hover(std::optional<QPointF> place) override;
    void paint(const OverlayContext& context) const override;
    std::vector<Point> stops() const override;

    void pressPoint(Point place);
    void extendPath(Point place, bool pressed);
    void finishPath();
    std::span<const Minutia> automatic() const;
    MarkupHit hitAt(Point place) const;
    MarkupHit target() const;
    /// In the original's pixels: a point near the place, or else the place.
    Point snapped(Point place) const;
    bool mayChange(const MarkupHit& hit);
    void adopt(const Minutia& minutia);
    /// Accepts an automatic minutia first.
    void changePoint(const std::function<void(MarkedPoint&)>& change);
    void commit();

    RidgeCounter counter_;
    Markup markup_;
    MarkFrame frame_;
    bool frozen_ = false;
    MarkupTool tool_ = MarkupTool::Minutia;
    PointKind kind_ = PointKind::Ending;
    Confidence confidence_ = Confidence::Green;
    Gesture gesture_ = Gesture::None;
    std::optional<Point> pointer_;
    MarkupHit hovered_;
    MarkupHit selected_;
    /// From the pointer to the point that it holds.
    Point grip_;
    /// The region or ridge being drawn, in the original's pixels.
    std::vector<Point> path_;
    bool pathClicked_ = false;
};

} // namespace whorl
