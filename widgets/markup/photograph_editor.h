#pragma once

#include "engine/core/markup.h"
#include "widgets/canvas/canvas_editor.h"

#include <QObject>

namespace whorl {

/// On a whole photograph: two places on its ruler, and a box around each mark. All in the original's pixels.
class PhotographEditor : public QObject, public CanvasEditor {
    Q_OBJECT
public:
    enum class Tool : std::uint8_t { Ruler, Crop };
    struct Box {
        QRect area;
        QString name;
        bool current = false;
    };

    explicit PhotographEditor(PrintCanvas& canvas);

    void setTool(Tool tool);
    void setBoxes(std::vector<Box> boxes);
    /// No ends, one or two.
    void setRuler(std::vector<Point> ends);
    const std::vector<Point>& ruler() const { return ruler_; }

signals:
    /// It has both its ends.
    void rulerDrawn();
    void boxDrawn(const QRect& area);
    /// The current box, by one of its corners.
    void boxResized(const QRect& area);
    void boxChosen(int box);

private:
    bool press(QPointF place) override;
    void drag(QPointF place) override;
    void release(QPointF place, bool dragged) override;
    void hover(std::optional<QPointF> place) override;
    void paint(const OverlayContext& context) const override;
    std::vector<Point> stops() const override;

    MarkFrame frame() const;
    QRect draggedArea() const;

    Tool tool_ = Tool::Ruler;
    std::vector<Box> boxes_;
    std::vector<Point> ruler_;
    /// The ruler's end that is held; -1 while a first end has just been put down.
    int heldEnd_ = -1;
    /// The fixed and the moving corner of the box being dragged.
    std::optional<QLineF> diagonal_;
    bool resizing_ = false;
    std::optional<Point> pointer_;
};

} // namespace whorl
