#include "engine/workflows/studies/saved_studies.h"

#include "engine/workflows/internal/text.h"
#include "engine/workflows/studies/codec_measures.h"

#include <QJsonArray>

namespace whorl {
namespace {

// JSON has no NaN: it is written as null.
QJsonArray numbersToJson(std::span<const double> numbers, double parts) {
    QJsonArray array;
    for (const double number : numbers)
        array.append(std::round(number * parts) / parts);
    return array;
}

std::vector<double> numbersFromJson(const QJsonValue& array) {
    std::vector<double> numbers;
    for (const QJsonValue number : array.toArray())
        numbers.push_back(number.toDouble(NAN));
    return numbers;
}

QJsonObject resultToJson(const CodecFigures& result) {
    if (!result.problem.isEmpty())
        return {{"problem", result.problem}};
    return {{"bytes", qint64{result.bytes}},
            {"mse", result.meanSquaredError},
            {"ssim", result.ssim},
            {"spectrum", numbersToJson(result.spectrumChange, 1000)},
            {"kept", result.minutiae.kept},
            {"lost", result.minutiae.lost},
            {"invented", result.minutiae.invented},
            {"score", result.score},
            {"encode", result.encodeSeconds},
            {"decode", result.decodeSeconds}};
}

CodecFigures resultFromJson(const QString& codec, double ratio, const QJsonObject& json) {
    return {codec,
            ratio,
            json["problem"].toString(),
            json["bytes"].toInteger(),
            json["mse"].toDouble(),
            json["ssim"].toDouble(NAN),
            numbersFromJson(json["spectrum"]),
            {json["kept"].toInt(), json["lost"].toInt(), json["invented"].toInt()},
            json["score"].toDouble(),
            json["encode"].toDouble(),
            json["decode"].toDouble()};
}

StudyRecord::Image recordOfImage(const StudiedImage& image) {
    const OriginalFacts& original = image.original;
    QJsonArray results;
    for (const CodecFigures& result : image.results)
        results.append(resultToJson(result));
    return {original.source.sample,
            original.sha256,
            {{"name", original.name},
             {"path", original.source.file.path},
             {"part", original.source.file.part.value_or(0)},
             {"raw", original.source.file.rawSize.has_value()},
             {"width", original.size.width()},
             {"height", original.size.height()},
             {"ppi", original.ppi},
             {"lossy", original.lossy},
             {"minutiae", original.minutiae},
             {"score", original.score},
             {"results", results}}};
}

StudiedImage imageOfRecord(const Study& study, const StudyRecord::Image& record) {
    const QJsonObject& json = record.figures;
    const QSize size(json["width"].toInt(), json["height"].toInt());
    const PrintSource file{.path = json["path"].toString(),
                           .ppi = json["ppi"].toDouble(),
                           .rawSize = json["raw"].toBool() ? std::optional(size) : std::nullopt,
                           .part = json["part"].toInt()};
    StudiedImage image{{{file, record.sample},
                        json["name"].toString(),
                        record.file,
                        size,
                        *file.ppi,
                        json["lossy"].toBool(),
                        json["minutiae"].toInt(),
                        json["score"].toDouble()}};
    const QJsonArray results = json["results"].toArray();
    for (const double ratio : study.ratios)
        for (const QString& codec : study.codecs)
            image.results.push_back(
                resultFromJson(codec, ratio, results.at(std::ssize(image.results)).toObject()));
    return image;
}

Study studyOfRecord(const StudyRecord& record) {
    const QJsonObject& settings = record.settings;
    Study study{record.id,
                record.time,
                settings["software"].toString(),
                settings["codecs"].toVariant().toStringList(),
                numbersFromJson(settings["ratios"]),
                settings["dictionaries"].toVariant().toStringList(),
                settings["unusable"].toInt(),
                record.imageCount};
    for (const StudyRecord::Image& image : record.images)
        study.images.push_back(imageOfRecord(study, image));
    return study;
}

} // namespace

void saveStudy(Case& target, Study& study) {
    StudyRecord record{.settings = {{"software", study.softwareVersion},
                                    {"codecs", QJsonArray::fromStringList(study.codecs)},
                                    {"ratios", numbersToJson(study.ratios, 1e9)},
                                    {"dictionaries", QJsonArray::fromStringList(study.dictionaries)},
                                    {"unusable", study.unusable}}};
    for (const StudiedImage& image : study.images)
        record.images.push_back(recordOfImage(image));
    Transaction transaction(target);
    saveStudyRecord(transaction, record);
    transaction.commit();
    study = studyOfRecord(record);
}

std::vector<Study> listStudies(const Case& source) {
    std::vector<Study> studies;
    for (const StudyRecord& record : listStudyRecords(source))
        studies.push_back(studyOfRecord(record));
    return studies;
}

Study loadStudy(const Case& source, StudyId id) {
    return studyOfRecord(loadStudyRecord(source, id));
}

QString describe(const Study& study) {
    QStringList ratios, codecs;
    for (const double ratio : study.ratios)
        ratios << QLocale().toString(ratio);
    for (const QString& codec : study.codecs)
        codecs << codecTitle(codec);
    return WorkflowText::tr("%1. Images: %2. Ratios: %3. Codecs: %4.")
        .arg(study.id != 0 ? WorkflowText::tr("Study %1").arg(study.id) : WorkflowText::tr("Unsaved study"),
             QLocale().toString(study.imageCount), ratios.join(u", "), codecs.join(u", "));
}

} // namespace whorl
