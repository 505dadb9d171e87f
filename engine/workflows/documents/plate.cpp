#include "engine/workflows/documents/plate.h"

#include "engine/documents/drawing.h"
#include "engine/storage/dictionaries/dictionaries.h"
#include "engine/workflows/examination/mark_study.h"
#include "engine/workflows/letter_case.h"
#include "engine/workflows/wording.h"

#include <QtMath>

namespace whorl {
namespace {

/// A whole palm at 1000 ppi. Several copies of an image are held while it is packed.
constexpr double mostPlatePixels = 48e6;

Plate plateOf(QImage image, const Sample& mark, const AnalysisContent& content) {
    const QRect crop = cropOf(mark.size, content);
    Plate plate{std::move(image), crop.size(), content.scale.ppi, frameOf(mark.size, content), 0, {}};
    if (crop.size() != mark.size)
        plate.changes << DocumentText::tr("cropped");
    const int reduction =
        qCeil(std::sqrt(1.0 * plate.image.width() * plate.image.height() / mostPlatePixels));
    if (reduction > 1) {
        plate.image =
            plate.image.scaled(plate.size / reduction, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        plate.changes << DocumentText::tr("reduced to one pixel in %1 each way").arg(reduction);
    }
    return plate;
}

} // namespace

QString Plate::treatment() const {
    if (image.isNull())
        return DocumentText::tr("minutiae alone, without an image");
    return changes.isEmpty() ? DocumentText::tr("unaltered") : changes.join(QStringLiteral(", "));
}

Plate untouchedPlate(const Raster& photograph, const Sample& mark, const AnalysisContent& content) {
    const AnalysisContent untouched{.scale = content.scale, .crop = content.crop};
    Plate plate =
        plateOf(mark.hasImage ? drawableImage(photograph).copy(cropOf(mark.size, content)) : QImage(), mark,
                untouched);
    if (photograph.bits > 8)
        plate.changes << DocumentText::tr("%1 bits shown as 8").arg(photograph.bits);
    return plate;
}

Plate enhancedPlate(const Raster& photograph, const Sample& mark, const AnalysisContent& content,
                    const Job& job) {
    const MarkImage rendered = renderMark(photograph, content, job);
    Plate plate = plateOf(mark.hasImage ? drawableImage(rendered.image) : QImage(), mark, content);
    plate.radians = rendered.attitude.radians;
    if (photograph.channels > 1)
        plate.changes << DocumentText::tr("in grey");
    for (const QString& treatment : treatmentsOf(content.steps))
        plate.changes << midSentence(treatment);
    if (rendered.attitude.inverted)
        plate.changes << DocumentText::tr("INVERTED");
    if (rendered.attitude.mirrored)
        plate.changes << DocumentText::tr("MIRRORED");
    return plate;
}

Plate withOrigin(const Case& source, const Sample& sample, Plate plate) {
    if (isReconstruction(source, sample))
        plate.changes.prepend(reconstructionLabel().toUpper());
    return plate;
}

Plate plateOfSample(const Case& source, const Sample& sample) {
    Plate plate = untouchedPlate(loadPhotograph(source, sample), sample,
                                 {.scale = {.ppi = sample.hasImage ? sample.ppi : workingPpi}});
    if (sample.cut)
        plate.changes << DocumentText::tr("cut from its page and straightened");
    return withOrigin(source, sample, std::move(plate));
}

QTransform platePlacement(QPointF pivot, QPointF place, double millimetresPerPixel, double radians) {
    return QTransform::fromTranslate(place.x(), place.y())
        .rotateRadians(radians)
        .scale(millimetresPerPixel, millimetresPerPixel)
        .translate(-pivot.x(), -pivot.y());
}

void drawPlate(PdfFile& pdf, const Plate& plate, const QTransform& placement, const QRectF& box) {
    QPainter& painter = pdf.painter();
    painter.save();
    painter.setPen(QPen(Qt::gray, 0.1));
    painter.setBrush(QColor(236, 236, 236));
    painter.drawRect(box.adjusted(-0.05, -0.05, 0.05, 0.05));
    painter.setClipRect(box);
    painter.setTransform(placement, true);
    if (!plate.image.isNull())
        pdf.drawImage(QRectF(QPointF(-0.5, -0.5), plate.size), plate.image);
    painter.restore();
}

void drawScaleBar(PdfFile& pdf, QPointF start, double enlargement) {
    constexpr double longestBar = 40;
    double millimetres = 100;
    for (const double shorter : {50, 20, 10, 5, 2, 1})
        if (millimetres * enlargement > longestBar)
            millimetres = shorter;
    const double bar = millimetres * enlargement;
    pdf.painter().fillRect(QRectF(start + QPointF(0, 1.2), QSizeF(bar, 0.8)), Qt::black);
    pdf.drawText(start + QPointF(bar + 1.5, 0), 45,
                 DocumentText::tr("%1 mm (%2 × life size)").arg(millimetres).arg(enlargement, 0, 'f', 1),
                 {.points = 7.5});
}

} // namespace whorl
