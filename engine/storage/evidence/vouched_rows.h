#pragma once

#include "engine/storage/case.h"

// Parts of checkAudit(). Each returns a sentence for every fault that it finds.
namespace whorl {

/// Each setting is what its last audit entry made it.
QStringList checkSettings(const Case& source);

/// Each investigation has the ID that it was started under.
QStringList checkInvestigations(const Case& source);

/// A saved match loses its paired minutiae only when one of its two prints is removed.
QStringList checkPairsAreKept(const Case& source);

} // namespace whorl
