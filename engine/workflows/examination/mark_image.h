#pragma once

#include "engine/core/job.h"
#include "engine/examination/enhancement.h"
#include "engine/formats/image/raster.h"
#include "engine/storage/examination/examination.h"

// A mark as an analysis sees it. The original is only ever read.
namespace whorl {

struct MarkImage {
    /// Cropped and enhanced, at the original's resolution; mirrored if the steps say so, but not turned.
    /// Empty for minutiae without an image.
    GreyImage image = {};
    /// 0 while the mark has no scale.
    double ppi = 0;
    /// frame.toImage() takes markup to `image`, and frame.toWorking() to the features' pixels.
    MarkFrame frame = {};
    Attitude attitude = {};
};

/// The whole of the mark's original, in colour and 16 bits if it has them. Empty without an image.
Raster loadPhotograph(const Case& source, const Sample& mark);

/// The part of a photograph of this size that the analysis is of.
QRect cropOf(QSize photograph, const AnalysisContent& content);
MarkFrame frameOf(QSize photograph, const AnalysisContent& content);

/// Crops the photograph and replays the steps. With no steps, it is the untouched crop in grey.
MarkImage renderMark(const Raster& photograph, const AnalysisContent& content, const Job& job = Job());

/// Why the extractor cannot be run on it (no scale, too large, a palm); empty if it can.
QString whyNotExtracted(const Sample& mark, const AnalysisContent& content);

/// The automatic features of the rendered mark, or its record's minutiae. Throws whyNotExtracted().
PrintFeatures extractMark(const Case& source, const Sample& mark, const AnalysisContent& content,
                          const Job& job = Job());
/// The same, of a mark that has been rendered already.
PrintFeatures extractMark(const Case& source, const Sample& mark, const AnalysisContent& content,
                          const GreyImage& rendered);

/// What a search by `features` gives the matcher. Throws if that leaves nothing to search by.
PrintFeatures searchFeatures(const PrintFeatures& automatic, const Sample& mark,
                             const AnalysisContent& content, FeatureSource features);

/// Those, and then the examiner's minutiae bare if that is another thing to try: the image's ridge field
/// raises a mate's score where it is right, and sinks it where it is another finger's. The best score counts.
std::vector<PrintFeatures> searchReadings(const PrintFeatures& automatic, const Sample& mark,
                                          const AnalysisContent& content, FeatureSource features);

/// Both kinds once the examiner has marked a minutia.
FeatureSource usualFeatures(const Markup& markup);

} // namespace whorl
