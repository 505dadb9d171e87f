#pragma once

#include "engine/storage/case.h"
#include "engine/storage/ids.h"

#include <optional>
#include <vector>

namespace whorl {

/// Every case has this one, under the reference "default".
inline constexpr InvestigationId defaultInvestigation = 1;

struct Investigation {
    InvestigationId id = 0;
    /// The user's ID for it.
    QString reference;
};

std::vector<Investigation> listInvestigations(const Case& source);

/// An empty reference means the default investigation.
std::optional<InvestigationId> findInvestigation(const Case& source, const QString& reference);
/// Throws if the case has no such investigation.
InvestigationId requireInvestigationId(const Case& source, const QString& reference);
InvestigationId findOrAddInvestigation(Transaction& transaction, const QString& reference);

} // namespace whorl
