#pragma once

#include "widgets/canvas/canvas_tool.h"

#include <QCoreApplication>
#include <QLineF>

namespace whorl {

/// A ruler: drag to measure in millimetres.
class MeasureTool : public CanvasTool {
    Q_DECLARE_TR_FUNCTIONS(whorl::MeasureTool)
public:
    void press(QPointF place) override { line_ = {place, place}; }
    void drag(QPointF place) override { line_.setP2(place); }
    void release(QPointF place) override { drag(place); }
    void reset() override { line_ = {}; }
    void paint(QPainter& painter, const PrintScene& scene, const QTransform& toCanvas) const override;

    double millimetres() const;

private:
    QLineF line_;
};

} // namespace whorl
