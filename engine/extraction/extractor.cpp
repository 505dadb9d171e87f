#include "engine/extraction/extractor.h"

#include "engine/extraction/enhanced_image.h"
#include "engine/extraction/minutiae.h"
#include "engine/extraction/normalise.h"
#include "engine/extraction/pattern_class.h"
#include "engine/extraction/quality.h"
#include "engine/extraction/resample.h"
#include "engine/extraction/ridge_cells.h"
#include "engine/extraction/segmentation.h"
#include "engine/extraction/singular_points.h"

namespace whorl {

PrintFeatures extractFeatures(const GreyImage& image, double ppi, const ExtractionOptions& options) {
    if (image.empty())
        return {};
    const GreyImage working = toWorkingScale(image, ppi);
    const NormalisedPrint normalised = normalise(working);
    FlowField flow = estimateFlow(normalised.detail, options.mark);
    if (!options.mark)
        dropResidue(flow, normalised.tones);
    dropSpecks(flow);
    const RidgeWave wave = filterRidges(normalised.detail, flow);

    PrintFeatures features;
    features.width = working.width();
    features.height = working.height();
    features.mark = options.mark;
    measureRidgeCells(wave, flow, features);
    features.minutiae = findMinutiae(wave, flow, features.field);
    features.singularPoints = findSingularPoints(flow);
    features.pattern = classifyPattern(features);
    features.quality = printQuality(features);
    if (options.stages != nullptr)
        options.stages->enhanced = enhancedImage(wave, features);
    return features;
}

} // namespace whorl
