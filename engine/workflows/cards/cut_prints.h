#pragma once

#include "engine/cards/sequence.h"
#include "engine/workflows/internal/print_file.h"
#include "engine/workflows/prepared_file.h"

// Prints that are pieces of an image: a card's blocks, and the fingers of a plain impression.
namespace whorl {

/// Of the thumbnail that is kept with each.
inline constexpr int keptThumbnailSide = 176;

/// `sample` gives the position, resolution and source. Several fingers in one impression are split too.
PreparedPrint prepareCutPrint(const GreyImage& image, const Cutout& cut, const Sample& sample);

/// Fills in the fingers of `slap`, a plain impression of several that is `image` or was cut from it. Each has
/// the slap's position until checkAndNameFingers().
void splitIntoFingers(PreparedPrint& slap, const GreyImage& image, const PrintFeatures& features);

/// For a query: each plain impression of several fingers gives way to those fingers, which keep its position.
std::vector<PrintFile::Part> withSlapsSplit(const PrintFile& file, const std::vector<PrintFile::Part>& parts);

/// Checks one person's rolled prints against their plain ones, and gives split fingers their positions.
/// Returns a verdict for each of `prints`.
std::vector<SequenceVerdict> checkAndNameFingers(std::span<PreparedPrint* const> prints);

/// Stores the print as this subject's, with its thumbnail and its fingers.
Sample storePrint(Transaction& transaction, const PreparedPrint& print, SubjectId subject, ByteView original,
                  const std::optional<Card>& card = {}, SampleId slap = 0);

} // namespace whorl
