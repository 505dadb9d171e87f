#pragma once

#include "engine/core/job.h"
#include "engine/storage/examination/examination.h"
#include "engine/workflows/print.h"

#include <QStringList>

namespace whorl {

struct ImportedMarks {
    /// One for each page or mark record, with those that the investigation had already.
    std::vector<Sample> marks = {};
    QStringList warnings = {};
};

/// Adds a photograph, scan or record as it is. It needs no resolution, and takes none that its ridges
/// contradict. Throws an Error that names the file.
ImportedMarks importMarks(Case& target, const QString& investigation, const QString& exhibit,
                          const PrintSource& source, const Job& job);

/// Another mark from the same photograph, with its scale and exhibit.
Sample cutMark(Case& target, SampleId from, const QRect& crop);

/// Takes a cut back. Throws once the mark has been frozen or searched, and for the last of its photograph.
void uncutMark(Case& target, SampleId mark);

/// Whether the two are of one image.
bool samePhotograph(const Sample& one, const Sample& other);

} // namespace whorl
