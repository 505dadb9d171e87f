#include "engine/workflows/file_summary.h"

#include "engine/formats/ansi_nist/contents.h"
#include "engine/formats/ansi_nist/names.h"
#include "engine/formats/ansi_nist/record_image.h"
#include "engine/formats/io/failure.h"
#include "engine/formats/io/file.h"
#include "engine/formats/manifest/position_names.h"
#include "engine/formats/sparse/known_dictionaries.h"
#include "engine/formats/sparse/sparse_file.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace whorl {
namespace {

struct SummaryText {
    Q_DECLARE_TR_FUNCTIONS(FileSummary)
};

QJsonObject imageToJson(const ImageInfo& image) {
    return {{"format", imageFormatName(image.format)},
            {"width", image.width},
            {"height", image.height},
            {"ppi", image.ppi ? QJsonValue(*image.ppi) : QJsonValue()},
            {"channels", image.channels},
            {"bits", image.bits},
            {"lossy", image.mayBeLossy ? QJsonValue() : QJsonValue(image.lossy)},
            {"reconstruction", isReconstruction(image.format)}};
}

QString describeWithFormat(const ImageInfo& image) {
    return imageFormatName(image.format) + QStringLiteral(", ") + describe(image);
}

QString describeView(const MinutiaeView& view) {
    return SummaryText::tr("minutiae: %1").arg(view.features.minutiae.size());
}

FileSummary summariseImage(ByteView file, std::optional<QSize> rawSize, const Job& job) {
    const ImageInfo first = decodeImage(file, {.rawSize = rawSize}).info;
    FileSummary summary{imageToJson(first), describeWithFormat(first), {}, {}};
    if (isReconstruction(first.format)) {
        const SparseHeader header = readSparseHeader(file);
        summary.json["dictionary"] = header.dictionaryId;
        summary.headline += SummaryText::tr(", by dictionary %1")
                                .arg(describe(knownDictionary(header.dictionaryId, header.method)));
    }
    if (first.pageCount == 1)
        return summary;
    summary.headline =
        SummaryText::tr("%1, %2 pages").arg(imageFormatName(first.format)).arg(first.pageCount);
    summary.table = {{SummaryText::tr("Page"), SummaryText::tr("Image")}};
    QJsonArray pages;
    for (int page = 0; page < first.pageCount; ++page) {
        job.throwIfCancelled();
        job.report(page, first.pageCount);
        const ImageInfo info = page == 0 ? first : naming(SummaryText::tr("page %1").arg(page + 1), [&] {
            return decodeImage(file, {.page = page}).info;
        });
        pages.append(imageToJson(info));
        summary.table.append({QString::number(page + 1), describe(info)});
    }
    summary.json["pages"] = pages;
    return summary;
}

FileSummary summaryWithoutImage(const QString& format) {
    return {{{"format", format}, {"width", QJsonValue()}, {"height", QJsonValue()}, {"ppi", QJsonValue()}},
            {},
            {},
            {}};
}

/// Adds a record's image or minutiae to `json`, and describes them.
QString summariseContent(const ansi_nist::Transaction& transaction, int record, QJsonObject& json) {
    if (ansi_nist::hasImage(transaction, record)) {
        const ImageInfo image = ansi_nist::recordImage(transaction, record).info;
        json["image"] = imageToJson(image);
        return describeWithFormat(image);
    }
    if (transaction.records[record].type != 9)
        return {};
    const MinutiaeView view = ansi_nist::recordMinutiae(transaction, record);
    json["minutiae"] = int(view.features.minutiae.size());
    return describeView(view);
}

FileSummary summariseTransaction(ByteView file, const Job& job) {
    const ansi_nist::Transaction transaction = ansi_nist::readTransaction(file);
    const int count = transaction.records.size();
    std::vector<std::optional<Position>> positions(count);
    for (const ansi_nist::Sample& sample : ansi_nist::samplesOf(transaction))
        positions[sample.record] = sample.position;
    const QString version = transaction.records.front().item(2);
    FileSummary summary = summaryWithoutImage(QStringLiteral("ansi-nist"));
    summary.headline =
        SummaryText::tr("ANSI/NIST-ITL, version %1, %2 records").arg(version, QString::number(count));
    summary.table = {{SummaryText::tr("Record"), SummaryText::tr("Type"), SummaryText::tr("Holds"),
                      SummaryText::tr("Position"), SummaryText::tr("Content")}};
    QJsonArray records;
    for (int record = 0; record < count; ++record) {
        job.throwIfCancelled();
        job.report(record, count);
        const int type = transaction.records[record].type;
        QJsonObject json{{"type", type}};
        if (positions[record])
            json["position"] = codeOf(*positions[record]);
        QString content = SummaryText::tr("cannot be read");
        try {
            content = summariseContent(transaction, record, json);
        } catch (const Error& error) {
            summary.problems.append(messageOf(error));
            json["error"] = summary.problems.back();
        }
        records.append(json);
        summary.table.append({QString::number(record + 1), QString::number(type),
                              ansi_nist::recordTypeName(type),
                              positions[record] ? positionName(*positions[record]) : QString(), content});
    }
    summary.json["version"] = version;
    summary.json["records"] = records;
    return summary;
}

FileSummary summariseMinutiae(ByteView file, MinutiaeFormat format) {
    const std::vector<MinutiaeView> views = readMinutiaeRecord(file);
    FileSummary summary = summaryWithoutImage(minutiaeFormatName(format));
    summary.headline = SummaryText::tr("%1 minutiae record").arg(minutiaeFormatName(format));
    summary.table = {{SummaryText::tr("View"), SummaryText::tr("Position"), SummaryText::tr("Content")}};
    QJsonArray list;
    for (const MinutiaeView& view : views) {
        list.append(QJsonObject{{"position", codeOf(view.position)},
                                {"minutiae", int(view.features.minutiae.size())}});
        summary.table.append({QString::number(list.size()), positionName(view.position), describeView(view)});
    }
    summary.json["views"] = list;
    return summary;
}

} // namespace

FileSummary summariseFile(const QString& path, std::optional<QSize> rawSize, const Job& job) {
    const Bytes file = readFile(path);
    return naming(path, [&] {
        seekDictionaryBeside(file, path);
        const bool image = rawSize || detectImageFormat(file);
        if (!image && ansi_nist::isTransaction(file))
            return summariseTransaction(file, job);
        if (const std::optional<MinutiaeFormat> format = image ? std::nullopt : detectMinutiaeFormat(file))
            return summariseMinutiae(file, *format);
        return summariseImage(file, rawSize, job);
    });
}

QString describeSize(int width, int height, std::optional<double> ppi) {
    return SummaryText::tr("%1 × %2 pixels, %3")
        .arg(width)
        .arg(height)
        .arg(ppi ? SummaryText::tr("%1 ppi").arg(*ppi) : SummaryText::tr("no resolution"));
}

QString describe(const ImageInfo& image) {
    QStringList parts{
        describeSize(image.width, image.height, image.ppi),
        (image.channels == 1 ? SummaryText::tr("%1-bit grey") : SummaryText::tr("%1-bit colour"))
            .arg(image.bits)};
    if (image.lossy)
        parts.append(SummaryText::tr("lossy"));
    if (isReconstruction(image.format))
        parts.append(SummaryText::tr("a learned reconstruction"));
    if (image.mayBeLossy)
        parts.append(SummaryText::tr("lossless unless cut down"));
    if (image.unequalPpi)
        parts.append(
            SummaryText::tr("resampled from %1 × %2 ppi").arg(image.unequalPpi->x).arg(image.unequalPpi->y));
    if (image.fromCamera)
        parts.append(SummaryText::tr("from a camera"));
    return parts.join(QStringLiteral(", "));
}

} // namespace whorl
