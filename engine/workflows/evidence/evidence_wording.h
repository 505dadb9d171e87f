#pragma once

#include "engine/storage/audit.h"

namespace whorl {

/// describe() for backups, documents and the inbox; nothing for any other action.
std::optional<QString> describeEvidenceEvent(const AuditEvent& event);

} // namespace whorl
