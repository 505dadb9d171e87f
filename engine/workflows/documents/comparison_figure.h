#pragma once

#include "engine/workflows/documents/plate.h"

// A mark beside the print that a finding rests on, at one scale, with its pairs numbered clockwise.
namespace whorl {

/// The height that the figure takes at this width, and the reverse.
double comparisonHeight(double width);
double comparisonWidth(double height);

/// `print` is the finding's.
void drawComparison(PdfFile& pdf, const QRectF& box, const Case& source, const Sample& mark,
                    const Sample& print, const Finding& finding, const Job& job);

/// How many points there are, and what the signs beside their numbers mean.
QString comparisonKey(const Finding& finding);

} // namespace whorl
