#pragma once

#include "engine/documents/pdf_file.h"
#include "engine/formats/image/raster.h"
#include "engine/storage/examination/examination.h"

#include <QCoreApplication>

namespace whorl {

class Job;

struct DocumentText {
    Q_DECLARE_TR_FUNCTIONS(Documents)
};

/// An image for a document, with what must be said of it.
struct Plate {
    /// Null for minutiae without an image.
    QImage image;
    /// In the pixels that markup counts, even if `image` had to be reduced.
    QSize size;
    /// 0 without a scale.
    double ppi = 0;
    /// From the original's pixels to those.
    MarkFrame frame;
    /// How far the steps turn it, clockwise.
    float radians = 0;
    /// "cropped", "mirrored", "inverted"…; empty for a whole original.
    QStringList changes;

    QPointF centre() const { return {(size.width() - 1) / 2.0, (size.height() - 1) / 2.0}; }
    /// The changes, or that there are none.
    QString treatment() const;
};

/// The crop of a mark's original, in its own colours; `photograph` is from loadPhotograph().
Plate untouchedPlate(const Raster& photograph, const Sample& mark, const AnalysisContent& content);
/// The same after the analysis's steps.
Plate enhancedPlate(const Raster& photograph, const Sample& mark, const AnalysisContent& content,
                    const Job& job);
/// The plate of a sample, saying so if that is a learned reconstruction.
Plate withOrigin(const Case& source, const Sample& sample, Plate plate);
/// A known print or a query, as it came in.
Plate plateOfSample(const Case& source, const Sample& sample);

/// From a plate's pixels to the paper: `pivot` lands on `place`, turned clockwise.
QTransform platePlacement(QPointF pivot, QPointF place, double millimetresPerPixel, double radians = 0);

/// Draws what falls within the box, and its border. The pixels are turned by the reader, never resampled.
void drawPlate(PdfFile& pdf, const Plate& plate, const QTransform& placement, const QRectF& box);

/// A bar of a round length with its figure, from `start`. `enlargement` is paper to skin.
void drawScaleBar(PdfFile& pdf, QPointF start, double enlargement);

} // namespace whorl
