#include "engine/workflows/extract.h"

#include "engine/extraction/extractor.h"
#include "engine/formats/image/image_file.h"
#include "engine/formats/io/failure.h"
#include "engine/formats/minutiae/minutiae_record.h"
#include "engine/morphology/morphology.h"
#include "engine/workflows/internal/overlay_image.h"
#include "engine/workflows/internal/text.h"
#include "engine/workflows/irises/eye_output.h"

#include <QJsonDocument>

namespace whorl {
namespace {

bool endsAs(const QString& path, const char* ending) {
    return path.endsWith(QLatin1String(ending), Qt::CaseInsensitive);
}

Bytes encodeFeatures(const Print& print, const QString& path, const PrintAnalysis* atHand) {
    PrintAnalysis made;
    const auto analysis = [&]() -> const PrintAnalysis& {
        return atHand ? *atHand : made = analysePrint(print);
    };
    if (print.eye && endsAs(path, ".png"))
        return encodeImage(drawEyeOverlay(*print.eye), ImageFormat::Png, std::nullopt);
    if (print.eye && !endsAs(path, ".json"))
        fail(WorkflowText::tr("an iris has no minutiae; its outline is written as .json or .png"));
    if (const auto format = minutiaeFormatForPath(path))
        return writeMinutiaeRecord({print.features, print.position}, *format);
    if (endsAs(path, ".png"))
        return encodeImage(drawOverlay(print, analysis().detail), ImageFormat::Png, print.ppi);
    if (!endsAs(path, ".json"))
        fail(WorkflowText::tr("features are written as .json, .iso, .ansi, .xyt or .png"));
    const QByteArray json =
        QJsonDocument(featuresToJson(print, analysis())).toJson(QJsonDocument::Compact) + '\n';
    return {json.begin(), json.end()};
}

} // namespace

PrintAnalysis analysePrint(const Print& print) {
    if (print.image.empty() || !isFingerprint(print.position))
        return {};
    ExtractionStages stages;
    extractFeatures(print.image, print.ppi, {.mark = print.mark, .stages = &stages});
    RidgeDetail detail = describeRidges(print.image, print.ppi, print.features, stages.enhanced);
    return {std::move(stages.enhanced), std::move(detail)};
}

bool isFeatureFileName(const QString& path) {
    return minutiaeFormatForPath(path) || endsAs(path, ".png") || endsAs(path, ".json");
}

void writeFeatures(const Print& print, const QString& path, Overwrite overwrite,
                   const PrintAnalysis* analysis) {
    checkNotOriginal(path, print.path);
    checkOverwrite(path, overwrite);
    writeFile(path, naming(path, [&] { return encodeFeatures(print, path, analysis); }), overwrite);
}

} // namespace whorl
