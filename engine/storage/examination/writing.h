#pragma once

#include "engine/storage/examination/examination.h"

// Each adds its audit entry, and signs as the operator. The rules of ACE-V are the workflows' to keep.
namespace whorl {

void storeParticulars(Transaction& transaction, InvestigationId investigation,
                      const Particulars& particulars);

/// Adds the exhibit if its id is 0, and fills that in.
void storeExhibit(Transaction& transaction, InvestigationId investigation, Exhibit& exhibit);
void eraseExhibit(Transaction& transaction, RecordId exhibit);

void storeMarkParticulars(Transaction& transaction, const Sample& mark, RecordId exhibit,
                          const Particulars& particulars);

/// With no role, the subject is no longer named.
void storeNamedPerson(Transaction& transaction, InvestigationId investigation, const Subject& subject,
                      std::optional<PersonRole> role);

/// These add the record if its id is 0, and fill in the id and signature. `change` is for the audit trail:
/// a word or two, and nothing personal.
void storeAnalysis(Transaction& transaction, Analysis& analysis, const QString& change);
void storeComparison(Transaction& transaction, PrintComparison& comparison);
/// A conclusion; or, given the conclusion that it `verifies`, a verification.
void storeFinding(Transaction& transaction, Finding& finding, RecordId verifies = 0);

void storeVerificationRequest(Transaction& transaction, const Finding& conclusion, VerificationKind kind);
void storeMarkSearch(Transaction& transaction, const MarkSearch& search);

} // namespace whorl
