#pragma once

#include "engine/storage/audit.h"
#include "engine/storage/samples.h"

#include <set>

// Questions about the audit trail, and about what it records.
namespace whorl {

std::optional<std::int64_t> auditEntryWithHash(const Case& source, const Sha256& hash);

/// Every operator's name and every action that some entry has, sorted.
QStringList auditedOperators(const Case& source);
QStringList auditedActions(const Case& source);

/// How far back the audit trail knows of a subject or some samples.
struct AuditReach {
    /// Nothing older holds them. 0 if there is no entry, as for generated samples.
    std::int64_t firstEntry = 0;
    /// With whoever had the samples before a move or a merge.
    std::set<SubjectId> owners;
};

/// `subject` may be 0.
AuditReach auditReachOf(const Case& source, SubjectId subject, std::span<const Sample> samples);

/// Oldest first.
std::vector<SearchId> searchesOfInvestigation(const Case& source, InvestigationId investigation);
QString investigationReference(const Case& source, InvestigationId investigation);

/// The kept query prints that some search found to be notably like the subject, who may have been removed.
std::vector<SampleId> queriesThatFound(const Case& source, SubjectId subject);

} // namespace whorl
