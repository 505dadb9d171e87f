#include "engine/workflows/inbox/inbox.h"

#include "engine/formats/manifest/position_names.h"
#include "engine/storage/evidence/audit_queries.h"
#include "engine/storage/inbox/mark_watches.h"
#include "engine/workflows/examination/analysis.h"
#include "engine/workflows/examination/evaluation.h"
#include "engine/workflows/examination/examination_wording.h"
#include "engine/workflows/internal/print_probe.h"
#include "engine/workflows/internal/text.h"
#include "engine/workflows/letter_case.h"

namespace whorl {
namespace {

bool hasBeenExamined(const Mark& mark, const Sample& other) {
    const auto passedOver = [&](const PrintComparison& comparison) {
        return comparison.print == other.id && comparison.passedOver;
    };
    return other.subject != 0 &&
           (conclusionOn(mark, other.subject) || std::ranges::any_of(mark.comparisons, passedOver));
}

} // namespace

std::vector<InboxEntry> openInbox(const Case& source, bool all) {
    const Snapshot snapshot(source);
    const bool blind = labPractice(source).blindLists;
    std::vector<InboxEntry> entries;
    for (const InboxHit& hit : listHits(source)) {
        if (hit.dismissed && !all)
            continue;
        const Mark mark = openMark(source, hit.mark);
        const Sample other = requireSample(source, hit.other);
        const HitState state = hasBeenExamined(mark, other) ? HitState::Examined
                               : hit.dismissed              ? HitState::Dismissed
                                                            : HitState::Waiting;
        if (mark.withheld || (other.role == SampleRole::Mark && openMark(source, other.id).withheld) ||
            (state != HitState::Waiting && !all))
            continue;
        entries.push_back({hit.id, hit.time, mark.sample,
                           investigationReference(source, mark.sample.investigation), other,
                           investigationReference(source, other.investigation),
                           blind ? std::nullopt : std::optional(hit.score), state});
    }
    return entries;
}

void dismissHit(Case& target, std::int64_t hit, bool dismissed) {
    Transaction transaction(target);
    storeDismissal(transaction, hit, dismissed);
    transaction.commit();
}

PrintMatch matchOfMarks(const Case& source, SampleId mark, SampleId other) {
    const std::optional<WatchedTemplate> first = watchedTemplate(source, mark),
                                         second = watchedTemplate(source, other);
    if (!first || !second || first->version != templateVersion || second->version != templateVersion)
        return {};
    const PrintProbe query({first->screening, first->detail}, false);
    return query.matchOf(query.probe.compare({second->screening, second->detail}), second->detail);
}

QString describeOther(const InboxEntry& entry) {
    return entry.ofTwoMarks() ? WorkflowText::tr("Mark %1 of investigation %2")
                                    .arg(entry.other.reference, entry.otherInvestigation)
                              : QStringLiteral("%1, %2").arg(entry.other.reference,
                                                             midSentence(positionName(entry.other.position)));
}

QString stateName(HitState state) {
    return QStringList{WorkflowText::tr("Waiting"), WorkflowText::tr("Examined"),
                       WorkflowText::tr("Dismissed")}
        .value(static_cast<int>(state));
}

} // namespace whorl
