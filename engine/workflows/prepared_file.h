#pragma once

#include "engine/matching/print_template.h"
#include "engine/storage/samples.h"
#include "engine/storage/subjects.h"
#include "engine/workflows/print.h"

#include <QStringList>

namespace whorl {

struct IrisRecord;

struct PreparedPrint {
    /// As it would be stored, without its ids: position, part, size, ppi, quality, minutia count…
    Sample sample = {};
    /// Empty for palms and irises.
    PrintTemplate printTemplate = {};
    /// Only if asked for.
    GreyImage thumbnail = {};
    /// Why it cannot be used; empty if it can.
    QString problem = {};
    /// Giving a resolution would settle the problem; and the one that the ridge spacing suggests.
    bool needsPpi = false;
    std::optional<double> suggestedPpi = {};
    QStringList warnings = {};
    /// Split from a plain impression of several fingers, from left to right.
    std::vector<PreparedPrint> fingers = {};
    /// Of an iris, in place of the template.
    std::shared_ptr<const IrisRecord> iris = {};
};

/// A file read and its prints extracted, with no case touched: what an enrolment queue shows.
struct PreparedFile {
    PrintSource source = {};
    Sha256 sha256{};
    /// Why the whole file cannot be read; then it has no prints.
    QString problem = {};
    std::vector<PreparedPrint> prints = {};
    /// About what is left out of `prints`.
    QStringList warnings = {};
    SubjectDetails details = {};
    MissingFingers missingFingers = {};
};

/// Reports a bad file in the result rather than by throwing.
PreparedFile prepareFile(const PrintSource& source, int thumbnailSide = 0);

} // namespace whorl
