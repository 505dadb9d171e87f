#pragma once

#include "engine/core/job.h"
#include "engine/formats/image/image_file.h"

#include <QJsonObject>

// What a file holds: an image, an ANSI/NIST transaction or a minutiae record.
namespace whorl {

struct FileSummary {
    /// For programs. Always has format, width, height and ppi.
    QJsonObject json;
    /// For people: a line on the file, and a table of its pages, records or views if it has several.
    QString headline;
    QList<QStringList> table;
    /// Records whose image or minutiae cannot be read.
    QStringList problems;
};

/// Decodes every image, so that a damaged file is never described as sound. Throws Error.
FileSummary summariseFile(const QString& path, std::optional<QSize> rawSize, const Job& job);

/// "800 × 750 pixels, 500 ppi".
QString describeSize(int width, int height, std::optional<double> ppi);

/// The size, then "8-bit grey, lossy" and the like.
QString describe(const ImageInfo& image);

} // namespace whorl
