#include "app/gui/enrol/queue_row.h"

#include "app/gui/common/message_text.h"
#include "engine/formats/manifest/position_names.h"
#include "widgets/canvas/image_pyramid.h"

#include <algorithm>

namespace whorl {
namespace {

QString spanText(const std::vector<int>& values) {
    if (values.empty())
        return {};
    const auto [least, most] = std::ranges::minmax(values);
    return least == most ? QString::number(least) : QStringLiteral("%1–%2").arg(least).arg(most);
}

} // namespace

void QueueRow::takeReading(const std::shared_ptr<const PreparedFile>& file) {
    read = true;
    const auto pictured =
        std::ranges::find_if(file->prints, [](auto& print) { return !print.thumbnail.empty(); });
    if (pictured != file->prints.end())
        thumbnail = toQImage(pictured->thumbnail);
    prints.clear();
    for (const PreparedPrint& print : file->prints)
        prints.push_back(print.sample);
    if (stage == Stage::Enrolled)
        return;

    item.prepared = file;
    problems = file->problem.isEmpty() ? QStringList() : QStringList(file->problem);
    warnings = file->warnings;
    for (const PreparedPrint& print : file->prints) {
        if (!print.problem.isEmpty())
            problems << print.problem;
        warnings << print.warnings;
    }
    unusable = std::ranges::none_of(file->prints, &QString::isEmpty, &PreparedPrint::problem);
    needsPpi = std::ranges::any_of(file->prints, &PreparedPrint::needsPpi);
}

void QueueRow::takeOutcome(const EnrolOutcome& outcome) {
    const bool inCase = !outcome.added.empty() || outcome.alreadyEnrolled > 0;
    // A file of several prints stays open to correction while any of them was refused.
    stage = inCase && outcome.problems.isEmpty() ? Stage::Enrolled : Stage::Refused;
    unusable = !inCase;
    held = outcome.held;
    alreadyEnrolled = inCase && outcome.added.empty();
    problems = outcome.problems;
    warnings = outcome.warnings;
    if (!read)
        prints = outcome.added;
    item.prepared.reset();
}

void QueueRow::forgetReading() {
    item.prepared.reset();
    read = unusable = needsPpi = held = false;
    problems.clear();
    warnings.clear();
}

QString QueueRow::positionText() const {
    if (prints.size() > 1)
        return tr("%1 prints").arg(prints.size());
    return positionName(read && !prints.empty() ? prints.front().position : item.source.position);
}

QString QueueRow::ppiText() const {
    if (needsPpi)
        return QStringLiteral("?");
    std::vector<int> values;
    if (item.source.ppi)
        values.push_back(qRound(*item.source.ppi));
    else
        for (const Sample& print : prints)
            if (print.ppi > 0)
                values.push_back(qRound(print.ppi));
    return spanText(values);
}

QString QueueRow::qualityText() const {
    std::vector<int> values;
    for (const Sample& print : prints)
        if (print.quality && !unusable)
            values.push_back(*print.quality);
    return spanText(values);
}

QString QueueRow::firstCause(const QStringList& messages) const {
    return causeOf(messages.value(0), item.source.path);
}

QString QueueRow::statusText() const {
    if (stage == Stage::Enrolling)
        return tr("Enrolling…");
    if (stage == Stage::Enrolled) {
        const QString done = alreadyEnrolled ? tr("✓ Was enrolled already") : tr("✓ Enrolled");
        return warnings.isEmpty() ? done : tr("%1. %2").arg(done, firstCause(warnings));
    }
    if (stage == Stage::Refused && !unusable)
        return tr("⚠ Partly enrolled. %1").arg(firstCause(problems));
    if (needsPpi)
        return tr("⚠ Needs a resolution");
    if (unusable)
        return tr("⚠ %1").arg(firstCause(problems));
    if (!ready())
        return tr("⚠ Needs a subject ID");
    if (!problems.isEmpty())
        return tr("Partly ready. %1").arg(firstCause(problems));
    if (!warnings.isEmpty())
        return tr("Ready. %1").arg(firstCause(warnings));
    return read ? tr("Ready") : tr("Waiting");
}

} // namespace whorl
