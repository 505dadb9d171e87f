#include "engine/workflows/evidence/evidence_wording.h"

#include "engine/workflows/internal/text.h"

namespace whorl {

std::optional<QString> describeEvidenceEvent(const AuditEvent& event) {
    const auto fact = [&](const char* key) { return event.facts[QLatin1String(key)].toVariant().toString(); };
    const QString file = event.personal["file"].toString(WorkflowText::tr("a file"));
    const QString mark = event.personal["mark"].toString(WorkflowText::tr("a mark since removed"));
    if (event.action == audit_action::backUp)
        return WorkflowText::tr("Backed the case up to %1").arg(file);
    if (event.action == audit_action::writeDocument) {
        const QString document = fact("document");
        return document == u"history"
                   ? WorkflowText::tr("Exported %1 entries of the history to %2").arg(fact("entries"), file)
               : document == u"report" ? WorkflowText::tr("Wrote the report of investigation no. %1 to %2")
                                             .arg(fact("investigation"), file)
               : document == u"chart" ? WorkflowText::tr("Wrote a chart of %1 to %2").arg(mark, file)
                                      : WorkflowText::tr("Wrote a true-size print to %1").arg(file);
    }
    if (event.action == audit_action::searchUnsolved)
        return (event.facts.contains(u"prints")
                    ? WorkflowText::tr("Searched unsolved marks (%1) against new prints (%2)")
                          .arg(fact("marks"), fact("prints"))
                    : WorkflowText::tr("Searched unsolved marks (%1) against the others (%2)")
                          .arg(fact("marks"), fact("others")));
    if (event.action == audit_action::addInboxHit)
        return WorkflowText::tr("Put hit %1, for %2, in the inbox").arg(fact("hit"), mark);
    if (event.action == audit_action::settleInboxHit)
        return (event.facts["dismissed"].toBool() ? WorkflowText::tr("Dismissed hit %1, for %2")
                                                  : WorkflowText::tr("Brought back hit %1, for %2"))
            .arg(fact("hit"), mark);
    return std::nullopt;
}

} // namespace whorl
