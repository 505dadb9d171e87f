#include "engine/workflows/evidence/markup_exchange.h"

#include "engine/examination/marked_features.h"
#include "engine/formats/ansi_nist/contents.h"
#include "engine/formats/ansi_nist/names.h"
#include "engine/formats/minutiae/minutiae_record.h"
#include "engine/storage/examination/reading.h"
#include "engine/storage/examination/writing.h"
#include "engine/workflows/examination/analysis.h"
#include "engine/workflows/examination/examination_wording.h"
#include "engine/workflows/examination/mark_image.h"
#include "engine/workflows/internal/text.h"

namespace whorl {
namespace {

// The two enums run in step.
static_assert(static_cast<int>(MarkValue::NotAPrint) == static_cast<int>(ansi_nist::Assessment::NonPrint));

template <class Visit>
void forEachPlace(Markup& markup, const Visit& visit) {
    std::ranges::for_each(markup.region, visit);
    std::ranges::for_each(markup.points, visit, &MarkedPoint::position);
    std::ranges::for_each(markup.notes, visit, &MarkedNote::position);
    std::ranges::for_each(markup.counts, visit, &MarkedCount::from);
    std::ranges::for_each(markup.counts, visit, &MarkedCount::to);
    for (TracedRidge& ridge : markup.ridges)
        std::ranges::for_each(ridge.path, visit);
}

ansi_nist::ExtendedFeatures featuresOfAnalysis(const Case& source, const Sample& mark,
                                               const Analysis& analysis, const Job& job) {
    const AnalysisContent& content = analysis.content;
    const Attitude attitude = attitudeOf(content.steps);
    const MarkFrame frame = frameOf(mark.size, content);
    const int turn =
        qRound(angleDifference(attitude.mirrored ? -attitude.radians : attitude.radians, 0) * 180 / pi);
    ansi_nist::ExtendedFeatures features{.markup = content.markup,
                                         .negative = attitude.inverted,
                                         .reversed = attitude.mirrored,
                                         .turn = turn == -180 ? 180 : turn,
                                         .assessment = static_cast<ansi_nist::Assessment>(content.value),
                                         .examiner = analysis.signature.examiner,
                                         .time = analysis.id != 0 ? analysis.signature.time : mark.added};
    if (std::ranges::none_of(content.markup.points, &MarkedPoint::isMinutia) &&
        whyNotExtracted(mark, content).isEmpty()) {
        PrintFeatures found =
            automaticFeatures(extractMark(source, mark, content, job), content.markup, frame);
        if (!content.markup.points.empty())
            found.singularPoints.clear();
        std::ranges::copy(ansi_nist::pointsOfFeatures(found, frame),
                          std::back_inserter(features.markup.points));
        features.automatic = mark.hasImage;
    }
    forEachPlace(features.markup, [&](Point& place) { place = place - frame.origin; });
    return features;
}

std::vector<int> markupRecordsOf(const Sample& mark, const ansi_nist::Transaction& file) {
    std::vector<int> records;
    for (const ansi_nist::Sample& sample : ansi_nist::samplesOf(file))
        if (sample.record == mark.part)
            records = sample.hasImage ? ansi_nist::markupOf(file, sample) : std::vector{sample.record};
    return records;
}

double statedPpi(const ansi_nist::Transaction& file, const Sample& mark) {
    const ansi_nist::EmbeddedImage image = ansi_nist::embeddedImage(file, mark.part);
    return readImageInfo(image.file, image.options).ppi.value_or(mark.ppi);
}

AnalysisContent contentFrom(const ansi_nist::ExtendedFeatures& features, const Sample& mark) {
    AnalysisContent content = blankAnalysis(mark).content;
    content.markup = features.markup;
    // Another program's guesses must not pass for an examiner's features.
    if (features.automatic)
        content.markup.points.clear();
    if (std::ssize(content.markup.points) > maxRecordMinutiae)
        fail(WorkflowText::tr("it has more than %L1 points").arg(maxRecordMinutiae));
    const QRectF reach = QRectF(QPointF(), mark.size).adjusted(-8, -8, 8, 8);
    for (const MarkedPoint& point : content.markup.points)
        if (!reach.contains(point.position.x, point.position.y))
            fail(WorkflowText::tr("it has points outside the image"));
    if (mark.hasImage && features.negative)
        content.steps.push_back({StepKind::Invert});
    if (mark.hasImage && features.turn != 0)
        content.steps.push_back({StepKind::Turn, {1.0 * features.turn}});
    if (mark.hasImage && features.reversed)
        content.steps.push_back({StepKind::Mirror});
    QStringList notes{WorkflowText::tr("The markup came in %1.").arg(mark.fileName)};
    if (!features.examiner.isEmpty())
        notes << WorkflowText::tr("Its examiner: %1.").arg(features.examiner);
    if (features.assessment != ansi_nist::Assessment::None)
        notes << WorkflowText::tr("Their assessment: %1.")
                     .arg(valueName(static_cast<MarkValue>(features.assessment)));
    content.notes = notes.join(u' ');
    return content;
}

} // namespace

std::vector<ansi_nist::Record> recordsOfAnalysis(const Case& source, const Sample& mark,
                                                 ansi_nist::OutgoingSample sample,
                                                 const ansi_nist::EmbeddedImage& image, bool withFeatures,
                                                 const Job& job) {
    const Analysis analysis = workingAnalysis(openMark(source, mark.id));
    const AnalysisContent& content = analysis.content;
    if (content.scale.ppi <= 0)
        fail(WorkflowText::tr("mark %1 has no scale, which the receiver needs; set that first")
                 .arg(mark.reference));
    const QRect crop = cropOf(mark.size, content);
    sample.ppi = content.scale.ppi;
    sample.position = content.position;
    sample.crop = crop.size() == mark.size ? QRect() : crop;
    std::vector<ansi_nist::Record> records;
    if (withFeatures || !mark.hasImage)
        records.push_back(ansi_nist::extendedFeatureRecord(sample, crop.size(),
                                                           featuresOfAnalysis(source, mark, analysis, job)));
    if (mark.hasImage)
        records.push_back(ansi_nist::imageRecord(sample, image, {}));
    return records;
}

QStringList adoptMarkup(Transaction& transaction, const Sample& mark, ByteView original) {
    if (mark.rawGrey || !ansi_nist::isTransaction(original))
        return {};
    const ansi_nist::Transaction file = ansi_nist::readTransaction(original);
    QStringList warnings;
    bool adopted = false;
    for (const int index : markupRecordsOf(mark, file)) {
        const ansi_nist::Record& record = file.records[index];
        const QString place = at(mark.fileName, ansi_nist::recordPlace(index, record.type));
        if (adopted || !ansi_nist::hasExtendedFeatures(record) || (mark.hasImage && mark.ppi <= 0)) {
            if (mark.hasImage)
                warnings << at(place, WorkflowText::tr("its minutiae are not taken as the markup of %1; they "
                                                       "can be added as a mark of their own (--part %2)")
                                          .arg(mark.reference)
                                          .arg(index + 1));
            continue;
        }
        // The features were placed by the resolution that the file states, whatever the user has given since.
        const double ppi = mark.hasImage ? statedPpi(file, mark) : workingPpi;
        std::optional<Analysis> analysis;
        try {
            const ansi_nist::ExtendedFeatures features = ansi_nist::readExtendedFeatures(
                {record.type, ansi_nist::fieldsInUtf8(file, record), {}}, ppi);
            analysis = {.mark = mark.id, .content = contentFrom(features, mark)};
        } catch (const Error& error) {
            warnings << at(place, WorkflowText::tr("its markup is left out: %1").arg(messageOf(error)));
            continue;
        }
        if (analysis->content.markup != Markup() || !analysis->content.steps.empty())
            storeAnalysis(transaction, *analysis, QStringLiteral("imported"));
        adopted = true;
    }
    return warnings;
}

} // namespace whorl
