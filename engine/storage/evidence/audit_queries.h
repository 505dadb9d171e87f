#pragma once

#include "engine/storage/audit.h"
#include "engine/storage/samples.h"

// Questions about the audit trail, and about what it records.
namespace whorl {

std::optional<std::int64_t> auditEntryWithHash(const Case& source, const Sha256& hash);

/// Every operator's name and every action that some entry has, sorted.
QStringList auditedOperators(const Case& source);
QStringList auditedActions(const Case& source);

/// The first entry about the subject or any of the samples: nothing older knows of them. 0 if there is none,
/// as for generated samples.
std::int64_t firstAuditEntryOf(const Case& source, SubjectId subject, std::span<const Sample> samples);

/// Oldest first.
std::vector<SearchId> searchesOfInvestigation(const Case& source, InvestigationId investigation);
QString investigationReference(const Case& source, InvestigationId investigation);

/// The kept query prints that some search found to be notably like the subject, who may have been removed.
std::vector<SampleId> queriesThatFound(const Case& source, SubjectId subject);

} // namespace whorl
