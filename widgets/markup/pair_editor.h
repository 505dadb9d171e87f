#pragma once

#include "engine/core/markup.h"

#include <QTimer>

#include <memory>
#include <optional>

namespace whorl {

class LinkedPanes;

/// Pairs points by hand between a mark, on the left of two panes, and a known print. A click in each makes a
/// pair, in either order; an end can be dragged. It also lays the print over the mark.
class PairEditor : public QObject {
    Q_OBJECT
public:
    enum class Blend : std::uint8_t { None, Flicker, Overlay };

    explicit PairEditor(LinkedPanes& panes);
    ~PairEditor() override;

    /// Shown on the mark; a pair's end snaps to its points.
    void setMarkup(const Markup& markup, const MarkFrame& frame);
    void setPairs(std::vector<PointPair> pairs);
    void setBlend(Blend blend);

    /// The half-made pair; or else the one that the pointer is on; or else the last.
    void remove();

signals:
    void edited(const std::vector<whorl::PointPair>& pairs);

private:
    class Side;

    void update();

    LinkedPanes& panes_;
    Markup markup_;
    MarkFrame frame_;
    std::vector<PointPair> pairs_;
    /// Has only the end of `pendingSide_`.
    PointPair pending_;
    const Side* pendingSide_ = nullptr;
    /// -1 for none.
    int hovered_ = -1;
    Blend blend_ = Blend::None;
    QTimer flicker_;
    bool flickerShowsPrint_ = false;
    std::unique_ptr<Side> markSide_;
    std::unique_ptr<Side> knownSide_;
};

/// A pair's end on the mark: at the nearest point within `reach` (both in pixels at 500 ppi), else at the
/// place itself, where it is late.
void placeMarkEnd(PointPair& pair, Point place, float reach, const Markup& markup, const MarkFrame& frame);

} // namespace whorl
