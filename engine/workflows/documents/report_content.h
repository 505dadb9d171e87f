#pragma once

#include "engine/documents/page_flow.h"
#include "engine/storage/searches.h"
#include "engine/workflows/documents/document_parts.h"

namespace whorl {

/// What one report is made from, and whom it may name.
class ReportContent {
public:
    ReportContent(const Case& source, InvestigationId investigation, const Job& job);

    /// The named people, and any other whom a standing finding leaves in question. Every other candidate of a
    /// search goes by rank alone.
    const std::set<SubjectId>& disclosed() const { return disclosed_; }
    bool discloses(SubjectId subject) const { return disclosed_.contains(subject); }
    /// Their ID, or "The candidate at rank 3 of search 5".
    QString personIn(const Finding& finding) const;
    /// Null for a search that belongs to another investigation.
    const SavedSearch* search(SearchId id) const;

    const Case& source;
    const Job& job;
    InvestigationFile file;
    /// Oldest first, without their pairs.
    std::vector<SavedSearch> searches;

private:
    std::set<SubjectId> disclosed_;
};

// The report's longer sections.
void addMarkSection(PageFlow& flow, const ReportContent& report, const Mark& mark);
void addSearchOfMark(PageFlow& flow, const ReportContent& report, const Mark& mark, const MarkSearch& how);
/// The searches that were not of the investigation's own marks.
void addOtherSearches(PageFlow& flow, const ReportContent& report);

} // namespace whorl
