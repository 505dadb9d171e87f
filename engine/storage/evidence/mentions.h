#pragma once

#include "engine/storage/case.h"
#include "engine/storage/ids.h"

#include <vector>

// A person's ID or name in what people have typed, which no column ties to them.
namespace whorl {

/// The name among the subject's details; empty if there is none.
QString nameOfSubject(const Case& source, SubjectId subject);

/// Their ID, those of the subjects merged into them, and their name.
QStringList wordsForSubject(const Case& source, SubjectId subject);

struct Mention {
    /// Both 0 for a file's name.
    InvestigationId investigation = 0;
    SampleId mark = 0;
    /// Whose file has that name.
    SampleId sample = 0;

    auto operator<=>(const Mention&) const = default;
};

/// The examiners' notes, reasons and references, and the marks' and queries' file names, that hold any of
/// these as whole words, in any letter case.
std::vector<Mention> findMentions(const Case& source, const QStringList& words);

/// The audit entries of documents whose file's name does.
std::vector<std::int64_t> documentsNamedAfter(const Case& source, const QStringList& words);

} // namespace whorl
