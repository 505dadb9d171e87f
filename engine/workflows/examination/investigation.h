#pragma once

#include "engine/storage/examination/examination.h"

// An investigation's particulars, exhibits and named people. It goes by its reference: empty for the default
// one, and a new one starts an investigation at the first change.
namespace whorl {

/// As the operator may see it (see withheldFrom()). Nothing if it has not been started.
std::optional<InvestigationFile> openInvestigation(const Case& source, const QString& investigation);

void setParticulars(Case& target, const QString& investigation, const Particulars& particulars);

/// In any letter case. If there is none, a new one with the id 0.
Exhibit findExhibit(const Case& source, InvestigationId investigation, const QString& reference);
/// Adds the exhibit if its id is 0. Throws if its reference is empty, or another's.
RecordId saveExhibit(Case& target, const QString& investigation, Exhibit exhibit);
/// Throws while a mark is on it.
void discardExhibit(Case& target, const QString& investigation, RecordId exhibit);
/// The exhibit with this reference, added if need be; 0 for an empty one.
RecordId findOrAddExhibit(Transaction& transaction, InvestigationId investigation, const QString& reference);

void setMarkParticulars(Case& target, SampleId mark, const QString& exhibit, const Particulars& particulars);

/// With no role, the subject is no longer named; conclusions about them stay.
void setNamedPerson(Case& target, const QString& investigation, const QString& subject,
                    std::optional<PersonRole> role);

/// Throws if the subject is for elimination in another investigation.
void requireComparable(const Subject& subject, InvestigationId investigation);

/// Empty for a mark on no exhibit.
QString exhibitReference(const InvestigationFile& file, const Mark& mark);

} // namespace whorl
