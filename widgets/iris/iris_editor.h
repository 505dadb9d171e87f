#pragma once

#include "engine/core/iris_outline.h"
#include "widgets/canvas/canvas_editor.h"

#include <functional>

namespace whorl {

/// Drag a circle's edge to size it, its inside to move it, and a lid's three points to bend it.
class IrisEditor : public CanvasEditor {
public:
    using Changed = std::function<void(const GivenOutline&)>;

    /// `changed` is called when a drag ends.
    IrisEditor(PrintCanvas& canvas, Changed changed);

    void setOutline(const GivenOutline& outline);
    const GivenOutline& outline() const { return given_; }

    bool press(QPointF place) override;
    void drag(QPointF place) override;
    void release(QPointF place, bool dragged) override;
    void hover(std::optional<QPointF> place) override;
    void paint(const OverlayContext& context) const override;

private:
    struct Grip {
        enum class Kind : std::uint8_t { Edge, Inside, LidPoint };
        Kind kind;
        /// The pupil or the upper lid; else the limbus or the lower one.
        bool first = true;
        int point = 0;
    };

    std::optional<Grip> gripAt(Point place) const;

    Changed changed_;
    GivenOutline given_;
    GivenOutline atPress_;
    Point pressed_;
    std::optional<Grip> held_;
};

} // namespace whorl
