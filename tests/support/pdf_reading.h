#pragma once

#include <QDir>
#include <QImage>
#include <QProcess>
#include <QTemporaryDir>

// A PDF as an independent reader, Poppler, sees it.
namespace whorl::test {

inline QByteArray popplerOutput(const QString& tool, const QStringList& arguments) {
    QProcess process;
    process.start(tool, arguments);
    if (!process.waitForFinished(120'000) || process.exitCode() != 0)
        qFatal("%s failed: %s", qPrintable(tool), process.readAllStandardError().constData());
    return process.readAllStandardOutput();
}

/// In the order drawn, with one space between words.
inline QString pdfText(const QString& path) {
    return QString::fromUtf8(popplerOutput("pdftotext", {"-raw", path, "-"})).simplified();
}

/// `page` counts from 1.
inline QImage pdfPage(const QString& path, int page, int dpi) {
    const QString number = QString::number(page);
    return QImage::fromData(
        popplerOutput("pdftoppm", {"-r", QString::number(dpi), "-f", number, "-l", number, path}));
}

/// The images as the file stores them.
inline QList<QImage> pdfImages(const QString& path) {
    const QTemporaryDir folder;
    popplerOutput("pdfimages", {path, folder.filePath("image")});
    QList<QImage> images;
    for (const QFileInfo& file : QDir(folder.path()).entryInfoList(QDir::Files, QDir::Name))
        images.append(QImage(file.filePath()));
    return images;
}

} // namespace whorl::test
