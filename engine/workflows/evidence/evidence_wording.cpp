#include "engine/workflows/evidence/evidence_wording.h"

#include "engine/workflows/internal/text.h"

namespace whorl {

std::optional<QString> describeEvidenceEvent(const AuditEvent& event) {
    const auto fact = [&](const char* key) { return event.facts[QLatin1String(key)].toVariant().toString(); };
    const QString file = event.personal["file"].toString(WorkflowText::tr("a file"));
    if (event.action == audit_action::backUp)
        return WorkflowText::tr("Backed the case up to %1").arg(file);
    if (event.action == audit_action::writeDocument)
        return WorkflowText::tr("Exported %1 entries of the history to %2").arg(fact("entries"), file);
    return std::nullopt;
}

} // namespace whorl
