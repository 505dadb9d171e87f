#pragma once

#include <QString>

#include <cmath>
#include <cstdint>
#include <optional>
#include <vector>

// What a plot shows, apart from how it is drawn: PlotPainter draws it, and PlotView is its widget.
namespace whorl {

enum class AxisScale : std::uint8_t {
    Linear,
    Log,
    /// Rates between 0 and 1 by their normal deviate, as in a DET plot.
    Probit,
};

struct PlotAxis {
    QString title = {};
    AxisScale scale = AxisScale::Linear;
    /// The values are shares of 1, and are shown in per cent.
    bool percent = false;
    /// An end that is not given fits the data. Values beyond an end are drawn on it.
    std::optional<double> least = {};
    std::optional<double> most = {};
    /// The values are counts or ranks, so no tick falls between them.
    bool whole = false;
    /// Stable and untranslated: the heading of its column in CSV, in place of x or y.
    QString key = {};
};

struct PlotPoint {
    double x = 0;
    double y = 0;
    /// The spread about y, which a line draws as a band.
    double low = NAN;
    double high = NAN;
    /// Shown when the pointer is on the point.
    QString label = {};
    /// What the point stands for, for whoever handles a click on it. Only such points can be chosen.
    std::optional<std::int64_t> tag = {};
};

enum class SeriesKind : std::uint8_t {
    Line,
    /// Each y holds until the next x.
    Steps,
    /// The points are the centres and heights of bins of one width, in order and without gaps.
    Histogram,
    Scatter,
};

struct PlotSeries {
    QString name = {};
    SeriesKind kind = SeriesKind::Line;
    std::vector<PlotPoint> points = {};
    /// Picks the colour, dashes and marker, so that a thing looks the same in every plot. By default, the
    /// series' place in its plot.
    std::optional<int> style = {};
};

struct Plot {
    /// Stable and untranslated, for file names and JSON: "cmc".
    QString key = {};
    QString title = {};
    /// A sentence beneath the title on how to read it.
    QString note = {};
    PlotAxis x = {};
    PlotAxis y = {};
    std::vector<PlotSeries> series = {};
};

} // namespace whorl
