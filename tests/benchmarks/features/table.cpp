#include "tests/benchmarks/features/table.h"

#include "tests/benchmarks/watching/hold_meter.h"

#include <array>
#include <cstdio>

namespace whorl::bench {
namespace {

struct NeededGrowth {
    const char* input;
    double times;
};

/// In the order of Larger.
constexpr std::array<NeededGrowth, 6> neededGrowth{
    {{"", 1}, {"case, unread", 1}, {"case", 10}, {"batch", 10}, {"pixels", 10}, {"batch and case", 100}}};

/// Processor time may be this many times what the job needs, going by the small input's and this many seconds
/// more: a small input may hardly be work at all, or stay in a cache.
constexpr double growthTolerance = 2, growthSlack = 0.05;

QString secondsText(double seconds) {
    return QString::number(seconds, 'f', seconds < 10 ? 2 : 1);
}

QString millisecondsText(double seconds) {
    return QString::number(qRound(1e3 * seconds));
}

} // namespace

FeatureTable::FeatureTable(bool busyMachine) : busyMachine_(busyMachine) {
    std::puts("| Group | Feature | Ten times the | Seconds | Processor seconds | Peak MB | Longest hold, ms "
              "| Its own work, ms |\n"
              "|---|---|---|---|---|---|---|---|");
}

void FeatureTable::add(const QString& group, const Measures& small, const Measures& large) {
    for (const Measure& one : small) {
        const auto other = std::ranges::find(large, one.feature, &Measure::feature);
        addRow(group, one, other != large.end() ? &*other : nullptr);
        judge(group + ", " + one.feature + ", small", one);
    }
    for (const Measure& one : large)
        judge(group + ", " + one.feature + ", large", one);
}

void FeatureTable::addRow(const QString& group, const Measure& small, const Measure* large) {
    const auto both = [&](const auto& text) {
        const auto cell = [&](const Measure& one) {
            return one.problem.isEmpty() ? text(one) : QStringLiteral("failed");
        };
        return large ? QString(cell(small) + " → " + cell(*large)) : cell(small);
    };
    const auto hold = [&](double Timing::* kind) {
        return small.hold.clock > 0
                   ? both([&](const Measure& one) { return millisecondsText(one.hold.*kind); })
                   : QString();
    };
    const NeededGrowth& needed = neededGrowth.at(static_cast<std::size_t>(small.larger));
    const QStringList cells{
        group,
        small.feature,
        needed.input,
        both([](const Measure& one) { return secondsText(one.time.clock); }),
        both([](const Measure& one) { return secondsText(one.time.processor); }),
        both([](const Measure& one) { return QString::number(qRound(one.peakBytes / 1e6)); }),
        hold(&Timing::clock),
        hold(&Timing::processor)};
    std::printf("| %s |\n", qUtf8Printable(cells.join(" | ")));
    if (large && small.problem.isEmpty() &&
        large->time.processor > growthTolerance * needed.times * (small.time.processor + growthSlack))
        faults_ << QStringLiteral("%1, %2: takes %3 times as long on the large input")
                       .arg(group, small.feature)
                       .arg(qRound(large->time.processor / small.time.processor));
}

void FeatureTable::judge(const QString& name, const Measure& measure) {
    if (!measure.problem.isEmpty())
        faults_ << name + ": " + measure.problem.trimmed();
    if (const double hold = busyMachine_ ? measure.hold.processor : measure.hold.clock;
        hold > longestHoldAllowed)
        faults_ << name + ": holds the interface thread for " + millisecondsText(hold) + " ms";
}

} // namespace whorl::bench
