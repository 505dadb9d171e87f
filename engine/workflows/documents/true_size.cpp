#include "engine/formats/manifest/position_names.h"
#include "engine/storage/examination/reading.h"
#include "engine/workflows/documents/document_parts.h"
#include "engine/workflows/documents/provenance.h"
#include "engine/workflows/evidence/audited_output.h"
#include "engine/workflows/examination/analysis.h"
#include "engine/workflows/examination/examination_wording.h"
#include "engine/workflows/examination/mark_image.h"
#include "engine/workflows/internal/text.h"

namespace whorl {
namespace {

/// Above and to the left of the images, for the rulers; and under each image, for its caption.
constexpr double rulerBand = 10;
constexpr double trueCaptionBand = 19;
constexpr double trueGap = 5;

struct TrueImage {
    Sample sample;
    AnalysisContent content;
    bool enhanced = false;
    /// From the corner where the rulers meet.
    QRectF place = {};

    QSizeF size() const {
        return QSizeF(cropOf(sample.size, content).size()) * millimetresPerInch / content.scale.ppi;
    }
    double cellWidth() const { return std::max(size().width(), 36.0); }
};

void addTrueImages(const Case& source, const Sample& sample, std::vector<TrueImage>& images) {
    const bool mark = sample.role == SampleRole::Mark;
    const AnalysisContent content = mark ? workingAnalysis(openMark(source, sample.id)).content
                                         : AnalysisContent{.scale = {.ppi = sample.ppi}};
    if (!sample.hasImage || content.scale.ppi <= 0)
        fail(at(mark ? sample.reference : sample.fileName,
                sample.hasImage ? DocumentText::tr("it has no scale, so its true size is unknown")
                                : DocumentText::tr("it is minutiae alone, with no image to print")));
    images.push_back({sample, content});
    if (std::ranges::any_of(content.steps, [](const EnhancementStep& step) {
            return step.enabled && step.kind != StepKind::Turn;
        }))
        images.push_back({sample, content, true});
}

/// In rows, page by page.
std::vector<std::vector<TrueImage>> packedPages(const std::vector<TrueImage>& images, QSizeF room) {
    std::vector<std::vector<TrueImage>> pages(1);
    QPointF corner;
    double bottom = 0;
    for (TrueImage image : images) {
        const QSizeF size = image.size();
        if (size.width() > room.width() || size.height() + trueCaptionBand > room.height())
            fail(at(image.sample.reference,
                    DocumentText::tr("it measures %1 × %2 mm, which does not fit the page; crop it")
                        .arg(qRound(size.width()))
                        .arg(qRound(size.height()))));
        if (corner.x() + image.cellWidth() > room.width())
            corner = {0, bottom};
        if (corner.y() + size.height() + trueCaptionBand > room.height()) {
            pages.emplace_back();
            corner = {};
            bottom = 0;
        }
        image.place = {corner, size};
        corner.rx() += image.cellWidth() + trueGap;
        bottom = std::max(bottom, image.place.bottom() + trueCaptionBand);
        pages.back().push_back(std::move(image));
    }
    return pages;
}

/// Both ways, since a printer can be true along the paper and not across it.
void drawRulers(PdfFile& pdf, QPointF origin) {
    constexpr int length = 100;
    constexpr double offset = 2, thickness = 0.12;
    for (int step = 0; step <= length; ++step) {
        const double tick = step % 10 == 0 ? 3.5 : step % 5 == 0 ? 2.5 : 1.5;
        pdf.painter().fillRect(
            QRectF(origin + QPointF(step - thickness / 2, -offset - tick), QSizeF(thickness, tick)),
            Qt::black);
        pdf.painter().fillRect(
            QRectF(origin + QPointF(-offset - tick, step - thickness / 2), QSizeF(tick, thickness)),
            Qt::black);
        if (step % 10 != 0)
            continue;
        pdf.drawText(origin + QPointF(step - 5, -8.3), 10, QString::number(step),
                     {.points = 6, .alignment = Qt::AlignHCenter});
        pdf.drawText(origin + QPointF(-16, step - 1.3), 10, QString::number(step),
                     {.points = 6, .alignment = Qt::AlignRight});
    }
    pdf.drawText(origin + QPointF(length + 3.5, -8.3), 10, DocumentText::tr("mm"), {.points = 6});
}

void drawTrueImage(PdfFile& pdf, const Case& source, const TrueImage& image, QPointF origin, const Job& job) {
    const Sample& sample = image.sample;
    const Plate plate =
        sample.role != SampleRole::Mark
            ? plateOfSample(source, sample)
            : withOrigin(source, sample,
                         image.enhanced
                             ? enhancedPlate(loadPhotograph(source, sample), sample, image.content, job)
                             : untouchedPlate(loadPhotograph(source, sample), sample, image.content));
    const QRectF box = image.place.translated(origin);
    drawPlate(pdf, plate, platePlacement(plate.centre(), box.center(), millimetresPerInch / plate.ppi), box);
    const TextStyle style{.points = 6.5};
    const QString name = sample.role == SampleRole::Mark ? DocumentText::tr("Mark %1").arg(sample.reference)
                         : sample.role == SampleRole::Known
                             ? QStringLiteral("%1: %2").arg(positionName(sample.position), sample.reference)
                             : sample.fileName;
    const QStringList lines =
        pdf.wrapped(image.cellWidth(), name, style).mid(0, 2) +
        QStringList{plate.treatment() + QStringLiteral("; ") + describe(image.content.scale)};
    pdf.drawText(box.bottomLeft() + QPointF(0, 1), image.cellWidth() + 0.05, lines.join(u'\n'), style);
}

} // namespace

std::vector<SampleId> printableSamples(const Case& source, SubjectId subject) {
    std::vector<SampleId> samples;
    for (const Sample& print : frictionRidgesOf(source, subject))
        if (print.hasImage && print.slap == 0)
            samples.push_back(print.id);
    return samples;
}

QStringList writeTrueSize(Case& source, const std::vector<SampleId>& samples, const DocumentOutput& output,
                          const Job& job) {
    checkDocumentOutput(source, output);
    if (samples.empty())
        fail(DocumentText::tr("there is no image to print"));
    std::optional<Snapshot> snapshot(source);
    std::vector<TrueImage> images;
    std::set<SubjectId> subjects;
    for (const SampleId id : samples) {
        addTrueImages(source, requireSample(source, id), images);
        subjects.insert(images.back().sample.subject);
    }
    subjects.erase(0);
    const bool generated =
        std::ranges::any_of(images, [](const TrueImage& image) { return image.sample.generated; });

    const QString title = DocumentText::tr("True size, 1:1");
    PageFlow flow(title, Provenance(source).footer(title));
    constexpr double headingBand = 30;
    const QSizeF room(flow.width() - rulerBand, flow.height() - headingBand - rulerBand);
    for (const std::vector<TrueImage>& page : packedPages(images, room)) {
        flow.newPage();
        flow.heading(title, 2);
        flow.paragraph(DocumentText::tr("Print at 100% (actual size), never fitted to the page. Then check "
                                        "that both rulers measure 100 mm.") +
                       (generated ? u' ' + generatedNotice() : QString()));
        flow.figure(room.height() + rulerBand, [page, &source, &job](PdfFile& pdf, const QRectF& box) {
            const QPointF origin = box.topLeft() + QPointF(rulerBand, rulerBand);
            drawRulers(pdf, origin);
            for (const TrueImage& image : page)
                drawTrueImage(pdf, source, image, origin, job);
        });
    }
    const ByteView pdf = flow.finish(job);
    snapshot.reset();
    AuditEvent event = documentEvent("true-size", images.front().sample.investigation, subjects);
    event.sample = samples.front();
    return writeDocument(source, output.path, pdf, output.overwrite, event);
}

} // namespace whorl
