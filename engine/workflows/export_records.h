#pragma once

#include "engine/storage/samples.h"
#include "engine/storage/subjects.h"
#include "engine/workflows/export.h"

// What an export holds, gathered from the case.
namespace whorl {

/// Each sample's minutiae and image, from its original. `agency` is named as their source.
std::vector<ansi_nist::Record> recordsOfSamples(const Case& source, std::span<const Sample> samples,
                                                const QString& agency, const ExportOptions& options,
                                                const Job& job);

/// The Type-2 fields that came in with the subject, then their ID and missing fingers.
std::vector<ansi_nist::Field> fieldsOfSubject(const Case& source, const Subject& subject);

std::vector<ansi_nist::Field> fieldsOfMark(const Sample& mark);

} // namespace whorl
