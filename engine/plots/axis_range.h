#pragma once

#include "engine/plots/plot.h"

#include <span>

namespace whorl {

/// An axis fitted to its values: its ends, its ticks, and where a value lies along it.
class AxisRange {
public:
    AxisRange() = default;
    /// Values that the scale cannot show, such as 0 on a logarithmic one, do not move its ends.
    AxisRange(PlotAxis axis, std::span<const double> values);

    /// From 0 at the lower end to 1 at the upper, and never beyond.
    double share(double value) const;
    /// Round values, in order, with about `most` of them or fewer.
    std::vector<double> ticks(int most) const;
    QString text(double value) const;

private:
    double scaled(double value) const;

    PlotAxis axis_;
    double least_ = 0;
    double most_ = 1;
    double scaledLeast_ = 0;
    double scaledMost_ = 1;
};

} // namespace whorl
