#pragma once

#include "engine/documents/page_flow.h"
#include "engine/storage/audit.h"

namespace whorl {

/// What every document says of where it comes from: the case, who wrote it when, and the audit chain's head.
struct Provenance {
    Q_DECLARE_TR_FUNCTIONS(Provenance)
public:
    explicit Provenance(const Case& source);

    std::vector<PageFlow::Fact> facts() const;
    /// Two lines, for the foot of each page.
    QString footer(const QString& title) const;
    /// What the chain shows, and what it cannot.
    static QString limits();

    QString caseName;
    QDateTime time = QDateTime::currentDateTimeUtc();
    AuditEntry head;
};

} // namespace whorl
