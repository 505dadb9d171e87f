#pragma once

#include "engine/core/job.h"
#include "engine/formats/io/file.h"
#include "engine/storage/case.h"
#include "engine/storage/ids.h"

// The PDF documents of an investigation. Each is recorded in the history with its hash, and shows the
// operator nothing that a blind verification withholds from them. Each returns its warnings.
namespace whorl {

struct DocumentOutput {
    QString path;
    Overwrite overwrite = Overwrite::No;
};

/// All that was done in one investigation (empty for the default one), and nothing of any other. Throws if
/// the audit chain does not verify.
QStringList writeReport(Case& source, const QString& investigation, const DocumentOutput& output,
                        const Job& job);

/// A page for each standing conclusion on the mark that rests on paired points; given a subject, for theirs.
QStringList writeChart(Case& source, SampleId mark, SubjectId subject, const DocumentOutput& output,
                       const Job& job);

/// Marks and known prints at life size, with rulers to check the printer by. A mark that has been enhanced is
/// shown both ways.
QStringList writeTrueSize(Case& source, const std::vector<SampleId>& samples, const DocumentOutput& output,
                          const Job& job);

/// A subject's images of fingers and palms, each once.
std::vector<SampleId> printableSamples(const Case& source, SubjectId subject);

} // namespace whorl
