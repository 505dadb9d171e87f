#pragma once

#include "engine/plots/plot_painter.h"

#include <QPixmap>
#include <QWidget>

namespace whorl {

/// A plot in the window's theme. The pointer, or the arrow keys, pick a point and show its values.
class PlotView : public QWidget {
    Q_OBJECT
public:
    explicit PlotView(QWidget* parent = nullptr);

    /// Its title becomes the accessible name.
    void setPlot(Plot plot);
    const Plot& plot() const { return plot_; }
    QPointF placeOf(const PlotPoint& point) const { return painter().placeOf(point.x, point.y); }

    QSize minimumSizeHint() const override { return {240, 160}; }
    QSize sizeHint() const override { return {520, 340}; }

signals:
    /// A click, or Enter, on a point that has a tag.
    void pointChosen(std::int64_t tag);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Pick {
        std::size_t series = 0;
        std::size_t point = 0;
        bool operator==(const Pick&) const = default;
    };

    const PlotPainter& painter() const;
    const PlotPoint& pointOf(Pick pick) const { return plot_.series[pick.series].points[pick.point]; }
    std::optional<Pick> nearest(QPointF place) const;
    void pick(std::optional<Pick> picked);
    void choose();
    void paintPick(QPainter& canvas) const;

    Plot plot_;
    /// These two are made when first needed, and dropped when the plot, size or theme changes.
    mutable std::optional<PlotPainter> painter_;
    QPixmap picture_;
    std::optional<Pick> picked_;
};

} // namespace whorl
