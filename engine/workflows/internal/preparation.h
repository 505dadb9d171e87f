#pragma once

#include "engine/workflows/internal/print_file.h"
#include "engine/workflows/prepared_file.h"

namespace whorl {

struct PreparationOptions {
    /// As which it will be stored. A query that its file calls a mark becomes one.
    SampleRole role = SampleRole::Known;
    int thumbnailSide = 0;
    /// If set, receives the print.
    Print* print = nullptr;
};

/// Reads, checks and extracts one part. Its problem and warnings name their place.
PreparedPrint preparePart(const PrintFile& file, const PrintFile::Part& part,
                          const PreparationOptions& options);

class Job;

/// Every part of a file that is in memory, for enrolment. Parts in `skipped` are left out.
PreparedFile prepareContent(ByteView bytes, const Sha256& hash, const PrintSource& source, const Job& job,
                            int thumbnailSide = 0, const std::vector<int>& skipped = {});

/// Makes the template, and notes its figures in the sample.
PrintTemplate makeSampleTemplate(const PrintFeatures& features, Sample& sample);

/// Stores `sample` with its original and template, and fills in its ids.
void storeSample(Transaction& transaction, Sample& sample, ByteView original,
                 const PrintTemplate& printTemplate, const IrisRecord* iris = nullptr);

} // namespace whorl
