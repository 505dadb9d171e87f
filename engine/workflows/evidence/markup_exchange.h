#pragma once

#include "engine/formats/ansi_nist/extended_features.h"
#include "engine/storage/examination/examination.h"

// A mark's analysis to and from the Extended Feature Set.
namespace whorl {

class Job;

/// The crop of a mark's original, untouched, and its markup; or its automatic minutiae, labelled as such, if
/// the examiner has marked none. `sample` is given the analysis's scale, crop and position. Throws without a
/// scale.
std::vector<ansi_nist::Record> recordsOfAnalysis(const Case& source, const Sample& mark,
                                                 ansi_nist::OutgoingSample sample,
                                                 const ansi_nist::EmbeddedImage& image, bool withFeatures,
                                                 const Job& job);

/// Starts a newly added mark's analysis from the markup that its file holds, if any. The analysis is the
/// operator's to check and freeze, so the sender's name and assessment go into its notes. Returns warnings.
QStringList adoptMarkup(Transaction& transaction, const Sample& mark, ByteView original);

} // namespace whorl
