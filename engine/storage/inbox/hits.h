#pragma once

#include "engine/storage/case.h"
#include "engine/storage/ids.h"

#include <QDateTime>

#include <vector>

namespace whorl {

/// A mark, and a later print or another mark that is much like it. It goes when either of them does.
struct InboxHit {
    std::int64_t id = 0;
    SampleId mark = 0;
    SampleId other = 0;
    double score = 0;
    QDateTime time = {};
    bool dismissed = false;
};

/// Newest first.
std::vector<InboxHit> listHits(const Case& source);

/// With its audit entry. False if the two have a hit already, or one has been removed.
bool addHit(Transaction& transaction, const InboxHit& hit);

/// With its audit entry. Throws if there is no such hit.
void storeDismissal(Transaction& transaction, std::int64_t hit, bool dismissed);

/// Part of checkAudit(): a sentence for each hit that is not as the audit trail has it.
QStringList checkHits(const Case& source);

} // namespace whorl
