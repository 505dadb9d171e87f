#include "app/gui/cards/stacked_card.h"

#include <QFileInfo>

namespace whorl {
namespace {

QString stackedCardStatus(const StackedCard& row) {
    const CardOutcome& outcome = row.outcome;
    if (row.enrolling)
        return StackedCard::tr("Enrolling…");
    if (row.showsNoCard())
        return StackedCard::tr("No card: passed over");
    if (!outcome.problem.isEmpty())
        return StackedCard::tr("⚠ Cannot be enrolled");
    if (!outcome.card)
        return row.queued.held.isEmpty() ? StackedCard::tr("Waiting")
                                         : StackedCard::tr("⚠ %1").arg(row.queued.held);
    if (outcome.status == CardOutcome::Status::AlreadyEnrolled)
        return StackedCard::tr("✓ Was enrolled already");
    if (!outcome.findings.empty() && outcome.findings.front().isDoubt())
        return StackedCard::tr("⚠ %1").arg(findingName(outcome.findings.front().kind));
    return row.queued.item.subject.trimmed().isEmpty() ? StackedCard::tr("Clean; needs an ID")
                                                       : StackedCard::tr("Clean");
}

} // namespace

const CardFinding* StackedCard::finding(CardFinding::Kind kind) const {
    const auto found = std::ranges::find(outcome.findings, kind, &CardFinding::kind);
    return found == outcome.findings.end() ? nullptr : &*found;
}

QString StackedCard::summary() const {
    const CardItem& item = queued.item;
    const QString file = QFileInfo(item.path).fileName();
    return QStringList{item.page > 0 ? tr("%1, page %2").arg(file, QString::number(*item.page + 1)) : file,
                       item.subject.isEmpty() ? QStringLiteral("–") : item.subject, stackedCardStatus(*this)}
        .join(u'\n');
}

} // namespace whorl
