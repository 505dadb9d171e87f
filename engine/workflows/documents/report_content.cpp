#include "engine/workflows/documents/report_content.h"

#include "engine/storage/evidence/audit_queries.h"
#include "engine/storage/examination/withheld_searches.h"
#include "engine/workflows/examination/investigation.h"

namespace whorl {

ReportContent::ReportContent(const Case& reported, InvestigationId investigation, const Job& work)
    : source(reported),
      job(work),
      file(*openInvestigation(reported, investigationReference(reported, investigation))) {
    for (const SearchId id : searchesOfInvestigation(source, investigation)) {
        job.throwIfCancelled();
        if (searchIsWithheld(source, id))
            continue;
        for (Candidate& candidate : searches.emplace_back(loadSearch(source, id)).candidates)
            for (PrintMatch& match : candidate.matches)
                match.pairs = std::vector<PairedMinutiae>();
    }
    for (const NamedPerson& person : file.people)
        disclosed_.insert(person.subject.id);
    const auto leavesInQuestion = [](const Finding& finding) {
        return finding.decision <= Decision::Inconclusive;
    };
    for (const Mark& mark : file.marks)
        for (const Conclusion& conclusion : mark.conclusions)
            if (!mark.withheld && !conclusion.superseded && !conclusion.subjectReference.isEmpty() &&
                (leavesInQuestion(conclusion) ||
                 std::ranges::any_of(conclusion.verifications, leavesInQuestion)))
                disclosed_.insert(conclusion.subject);
}

const SavedSearch* ReportContent::search(SearchId id) const {
    const auto found = std::ranges::lower_bound(searches, id, {}, &SavedSearch::id);
    return found != searches.end() && found->id == id ? &*found : nullptr;
}

QString ReportContent::personIn(const Finding& finding) const {
    if (finding.subjectReference.isEmpty())
        return DocumentText::tr("A person since removed");
    if (discloses(finding.subject))
        return finding.subjectReference;
    if (const SavedSearch* list = search(finding.search))
        for (std::size_t rank = 0; rank < list->candidates.size(); ++rank)
            if (list->candidates[rank].subject == finding.subject)
                return DocumentText::tr("The candidate at rank %1 of search %2").arg(rank + 1).arg(list->id);
    return DocumentText::tr("A person not named in the investigation");
}

} // namespace whorl
