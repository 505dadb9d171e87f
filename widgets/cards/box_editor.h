#pragma once

#include "engine/core/cutout.h"
#include "widgets/canvas/canvas_editor.h"

#include <QObject>

namespace whorl {

/// Boxes on a card: to drag, to resize by a side or a corner, and to turn by a knob. All in the scene's
/// pixels.
class BoxEditor : public QObject, public CanvasEditor {
    Q_OBJECT
public:
    enum class Look : std::uint8_t { Plain, Doubtful, Empty };
    enum class Freedom : std::uint8_t { None, Upright, Turnable };
    struct Box {
        /// Not shown while it has no size.
        Cutout place;
        QString label;
        Look look = Look::Plain;
        /// Shown within it, and not to be changed: its fingers.
        std::vector<Box> parts = {};
    };

    BoxEditor(PrintCanvas& canvas, Freedom freedom);

    void setBoxes(std::vector<Box> boxes);
    /// -1 for none. If that box has no size yet, the next drag draws it.
    void setCurrent(int box);
    /// For the keyboard: moves and turns the current box, and moves its lower right corner by `growth`.
    void nudge(Point shift, float radians, Point growth);

signals:
    void chosen(int box);
    void changed(int box, const whorl::Cutout& place);

private:
    enum class Grip : std::uint8_t { Move, Size, Turn, Draw };

    bool press(QPointF place) override;
    void drag(QPointF place) override;
    void release(QPointF place, bool dragged) override;
    void hover(std::optional<QPointF> /*place*/) override {}
    void paint(const OverlayContext& context) const override;
    std::vector<Point> stops() const override;

    bool takeHandle(Point place);
    Point knobOf(const Cutout& box) const;

    Freedom freedom_;
    std::vector<Box> boxes_;
    int current_ = -1;
    std::optional<Grip> grip_;
    /// The sides that are held, each -1, 0 or 1.
    Point sides_;
    Point pressedAt_;
    Cutout before_;
};

} // namespace whorl
