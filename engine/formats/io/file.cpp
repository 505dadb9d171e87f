#include "engine/formats/io/file.h"

#include "engine/formats/io/draft_file.h"
#include "engine/formats/io/failure.h"
#include "engine/formats/io/platform.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QLocale>

#include <filesystem>

namespace whorl {
namespace {

struct FileText {
    Q_DECLARE_TR_FUNCTIONS(File)
};

Bytes readWhole(const QString& path, std::int64_t limit) {
    const QFileInfo info(path);
    if (info.isDir())
        fail(FileText::tr("this is a folder, not a file"));
    if (info.exists() && !info.isFile())
        fail(FileText::tr("this is a device or a pipe, not a file"));
    if (!info.exists() && path.contains(QChar::ReplacementCharacter))
        fail(FileText::tr("its name is not UTF-8 text, so it cannot be opened; rename it"));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        fail(FileText::tr("cannot be opened (%1)").arg(file.errorString()));
    const std::int64_t size = file.size();
    if (size == 0)
        fail(FileText::tr("the file is empty"));
    const auto inWords = [](std::int64_t bytes) {
        return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
    };
    if (size > limit)
        fail(FileText::tr("the file holds %1, and the limit is %2").arg(inWords(size), inWords(limit)));
    try {
        Bytes content(size);
        if (file.read(reinterpret_cast<char*>(content.data()), size) != size)
            fail(FileText::tr("cannot be read to its end (%1)").arg(file.errorString()));
        return content;
    } catch (const std::bad_alloc&) {
        fail(FileText::tr("there is not enough memory to read its %1").arg(inWords(size)));
    }
}

[[noreturn]] void failToWrite(const QString& path, const QString& cause) {
    fail(FileText::tr("%1: cannot be written (%2)").arg(path, cause));
}

} // namespace

Bytes readFile(const QString& path, std::int64_t limit) {
    return naming(path, [&] { return readWhole(path, limit); });
}

void checkOverwrite(const QString& path, Overwrite overwrite) {
    const QFileInfo info(path);
    if (!info.exists())
        return;
    if (!info.isFile())
        failToWrite(path, FileText::tr("it is a folder or a device"));
    if (overwrite == Overwrite::No)
        fail(FileText::tr("%1: already exists; choose another name, or replace it with --force").arg(path));
    if (!info.isWritable())
        failToWrite(path, FileText::tr("it is read-only"));
}

void checkNotOriginal(const QString& path, const QString& original) {
    if (std::error_code missing;
        std::filesystem::equivalent(path.toStdU16String(), original.toStdU16String(), missing))
        fail(
            FileText::tr("%1: this is the original, which is never replaced; choose another name").arg(path));
}

DraftFile::DraftFile(const QString& path, Overwrite overwrite) : file_(path), overwrite_(overwrite) {
    checkOverwrite(path, overwrite);
    if (!file_.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        failToWrite(path, file_.errorString());
}

void DraftFile::append(ByteView bytes) {
    // A write that fills the disk is merely short: only the next one says why.
    for (QByteArrayView rest = asText(bytes); !rest.isEmpty();) {
        const qint64 written = file_.write(rest.data(), rest.size());
        if (written <= 0)
            failToWrite(file_.fileName(), file_.errorString());
        rest = rest.sliced(written);
    }
}

void DraftFile::sync() {
    if (const std::error_code error = syncToDisk(file_.handle()))
        failToWrite(file_.fileName(), QString::fromStdString(error.message()));
}

void DraftFile::publish() {
    // QSaveFile ignores a failed sync, which is how a network share may say that it is full.
    sync();
    checkOverwrite(file_.fileName(), overwrite_);
    if (!file_.commit())
        failToWrite(file_.fileName(), file_.errorString());
}

void writeFile(const QString& path, ByteView content, Overwrite overwrite) {
    DraftFile draft(path, overwrite);
    draft.append(content);
    draft.publish();
}

} // namespace whorl
