#include "engine/plots/axis_range.h"

#include <QLocale>

#include <algorithm>
#include <numbers>

namespace whorl {
namespace {

double normalDeviate(double rate) {
    double low = -8, high = 8;
    while (high - low > 1e-5) {
        const double middle = (low + high) / 2;
        (std::erfc(-middle / std::numbers::sqrt2) / 2 < rate ? low : high) = middle;
    }
    return low;
}

double powerOfTenBelow(double value) {
    return std::pow(10, std::floor(std::log10(value) + 1e-9));
}

/// 1, 2 or 5 times a power of ten, and at least `least`.
double roundStep(double least) {
    const double power = powerOfTenBelow(least);
    const double digit = least / power - 1e-9;
    return power * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
}

} // namespace

AxisRange::AxisRange(PlotAxis axis, std::span<const double> values) : axis_(std::move(axis)) {
    const bool linear = axis_.scale == AxisScale::Linear;
    const bool probit = axis_.scale == AxisScale::Probit;
    double least = INFINITY, most = -INFINITY;
    for (const double value : values)
        if (std::isfinite(value) && (linear || value > 0) && (!probit || value < 1)) {
            least = std::min(least, value);
            most = std::max(most, value);
        }
    if (least > most)
        least = most = linear ? 0 : 0.1;
    least = axis_.least.value_or(std::min(least, axis_.most.value_or(least)));
    most = std::max(least, axis_.most.value_or(most));

    if (linear) {
        const double span = most > least ? most - least : axis_.percent ? 0.1 : 2;
        const double step = std::max(roundStep(span / 12), axis_.whole ? 1.0 : 0.0);
        const double margin = most > least ? 0 : span / 2;
        least_ = axis_.least.value_or(std::floor((least - margin) / step + 1e-9) * step);
        most_ = axis_.most.value_or(std::ceil((most + margin) / step - 1e-9) * step);
    } else {
        const bool hasZero = std::ranges::count(values, 0.0) > 0;
        least_ = axis_.least.value_or(1 / roundStep((hasZero ? 2 : 1) / least));
        // Zero is drawn on the lower end, which must then not read as a small value.
        axis_.least = hasZero ? 0 : least_;
        most_ = axis_.most.value_or(probit ? std::min(roundStep(most), 0.95) : roundStep(most));
    }
    if (most_ <= least_)
        least_ = linear ? most_ - 1 : most_ / 10;
    scaledLeast_ = scaled(least_);
    scaledMost_ = scaled(most_);
}

double AxisRange::scaled(double value) const {
    return axis_.scale == AxisScale::Linear ? value
           : axis_.scale == AxisScale::Log  ? std::log(value)
                                            : normalDeviate(value);
}

double AxisRange::share(double value) const {
    return (scaled(std::clamp(value, least_, most_)) - scaledLeast_) / (scaledMost_ - scaledLeast_);
}

std::vector<double> AxisRange::ticks(int most) const {
    most = std::max(most, 2);
    std::vector<double> ticks;
    if (axis_.scale == AxisScale::Linear) {
        const double step = std::max(roundStep((most_ - least_) / most), axis_.whole ? 1.0 : 0.0);
        const double first = std::ceil(least_ / step - 1e-9);
        for (int n = 0; n <= most && first + n <= most_ / step + 1e-9; ++n)
            ticks.push_back((first + n) * step);
        return ticks;
    }
    if (axis_.least == 0)
        ticks.push_back(0);
    // Powers of ten first, then whatever else finds room between them.
    const auto offer = [&](double value) {
        const auto crowds = [&](double tick) { return std::abs(share(tick) - share(value)) < 0.7 / most; };
        if (value >= least_ * 0.999 && value <= most_ * 1.001 && std::ranges::none_of(ticks, crowds))
            ticks.push_back(value);
    };
    const int firstPower = static_cast<int>(std::floor(std::log10(least_)));
    for (const int digit : {1, 5, 2})
        for (int power = static_cast<int>(std::ceil(std::log10(most_))); power >= firstPower; --power)
            offer(digit * std::pow(10, power));
    if (axis_.scale == AxisScale::Probit)
        for (const double rate : {0.9, 0.8, 0.99})
            offer(rate);
    std::ranges::sort(ticks);
    return ticks;
}

QString AxisRange::text(double value) const {
    const QLocale locale;
    const double shown = (axis_.percent ? 100 * value : value) + 0.0;
    const QString number = std::abs(shown) >= 1e4 && std::abs(shown) < 1e9 ? locale.toString(shown, 'f', 0)
                                                                           : locale.toString(shown, 'g', 4);
    return axis_.percent ? number + locale.percent() : number;
}

} // namespace whorl
