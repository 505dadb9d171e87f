#pragma once

#include "engine/storage/audit.h"
#include "engine/workflows/documents/documents.h"
#include "engine/workflows/documents/plate.h"

#include <set>

// What the report, the chart and the true-size print share.
namespace whorl {

/// Throws unless the output can be written, as a PDF.
void checkDocumentOutput(const Case& source, const DocumentOutput& output);

/// The audit event of a document that shows or names these subjects, whose removal will then name the file.
AuditEvent documentEvent(const char* document, InvestigationId investigation,
                         const std::set<SubjectId>& subjects);

/// "A. Examiner (account lab), 2027-01-02 11:00:00 UTC".
QString signedBy(const Signature& signature);

/// The decision, never without word of a disagreement.
QString headlineOf(const Conclusion& conclusion);

/// What a reader must be told before relying on the conclusion; a sentence each.
QStringList cautionsOn(const Conclusion& conclusion);

QString generatedNotice();

} // namespace whorl
