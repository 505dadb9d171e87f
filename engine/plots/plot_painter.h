#pragma once

#include "engine/plots/axis_range.h"

#include <QFont>
#include <QRectF>

class QPainter;

namespace whorl {

struct PlotLook {
    /// Give it a size in pixels, which are the painter's own units.
    QFont font;
    bool dark = false;
};

/// A plot laid out in a rectangle, for the screen, SVG and PDF alike. It paints no background.
class PlotPainter {
public:
    /// `plot` must outlive it.
    PlotPainter(const Plot& plot, const QRectF& area, PlotLook look);

    void paint(QPainter& painter) const;
    QPointF placeOf(double x, double y) const;
    /// "WSQ: Ratio 15, PSNR 33.2", and the point's label.
    QString describe(const PlotSeries& series, const PlotPoint& point) const;

private:
    void fitAxes();
    void layOut();
    void paintAxes(QPainter& painter) const;
    void paintBand(QPainter& painter, const PlotSeries& series, QColor colour) const;
    void paintSeries(QPainter& painter, const PlotSeries& series, int style) const;
    void paintLegend(QPainter& painter) const;
    int styleOf(std::size_t series) const;

    const Plot& plot_;
    QRectF area_;
    PlotLook look_;
    double line_;
    AxisRange x_;
    AxisRange y_;
    std::vector<double> xTicks_;
    std::vector<double> yTicks_;
    QRectF note_;
    /// One for each series; null for one without a name.
    std::vector<QRectF> legend_;
    QRectF frame_;
};

} // namespace whorl
