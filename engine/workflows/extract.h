#pragma once

#include "engine/core/ridge_detail.h"
#include "engine/formats/io/file.h"
#include "engine/workflows/print.h"

#include <QJsonObject>

namespace whorl {

/// What overlays and exports show beyond a print's features, at 500 ppi.
struct PrintAnalysis {
    GreyImage enhanced;
    RidgeDetail detail;
};

/// Runs the extractor again, so call it only when wanted. Empty for a print without an image.
PrintAnalysis analysePrint(const Print& print);

/// Everything found, with places in the image's own pixels and angles in degrees.
QJsonObject featuresToJson(const Print& print, const PrintAnalysis& analysis);

bool isFeatureFileName(const QString& path);

/// By the ending of `path`: .json, .iso, .ansi, .xyt, or .png for an overlay. Give the analysis if it is at
/// hand.
void writeFeatures(const Print& print, const QString& path, Overwrite overwrite,
                   const PrintAnalysis* analysis = nullptr);

} // namespace whorl
