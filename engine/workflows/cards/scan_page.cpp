#include "engine/workflows/cards/scan_page.h"

#include "engine/formats/image/pages.h"
#include "engine/formats/io/file.h"
#include "engine/workflows/cards/page_cache.h"
#include "engine/workflows/internal/text.h"

#include <QDateTime>
#include <QFileInfo>

#include <mutex>

namespace whorl {
namespace {

struct ScanFile {
    std::shared_ptr<const Bytes> bytes;
    Sha256 sha256{};
    int pageCount = 1;
};

Bytes readScanBytes(const QString& path) {
    // Closing any handle on the open case would drop this program's locks.
    if (path.endsWith(u".whorl", Qt::CaseInsensitive))
        fail(at(path, WorkflowText::tr("this is a case, not a scan")));
    return readFile(path);
}

/// The last file of many pages is kept until its last page is taken, so that it is read and hashed once.
ScanFile openScanFile(const QString& path, int page) {
    static std::mutex lock;
    static std::tuple<QString, qint64, QDateTime> keptStamp;
    static ScanFile kept;
    const QFileInfo info(path);
    const std::tuple stamp(info.absoluteFilePath(), info.size(), info.lastModified());
    const std::lock_guard guard(lock);
    ScanFile file = kept;
    if (!file.bytes || stamp != keptStamp) {
        kept = file = {};
        file.bytes = std::make_shared<const Bytes>(readScanBytes(path));
        file.pageCount = naming(path, [&] { return countImagePages(*file.bytes); });
        file.sha256 = sha256(*file.bytes);
    }
    keptStamp = stamp;
    kept = page + 1 < file.pageCount ? file : ScanFile();
    return file;
}

} // namespace

ScanPage::ScanPage(const QString& file, int page) : path(file), number(page) {
    const ScanFile scan = openScanFile(path, page);
    pageCount = scan.pageCount;
    fileSha256 = sha256 = scan.sha256;
    original = scan.bytes;
    naming(path, [&] { checkPage(page, pageCount); });
    if (pageCount > 1) {
        original =
            std::make_shared<const Bytes>(naming(place(), [&] { return copyImagePage(*scan.bytes, page); }));
        sha256 = whorl::sha256(*original);
    }
}

ScanPage::ScanPage(QString name, Bytes file)
    : path(std::move(name)),
      fileSha256(whorl::sha256(file)),
      original(std::make_shared<const Bytes>(std::move(file))),
      sha256(fileSha256) {}

QString ScanPage::place() const {
    return pageCount > 1 ? WorkflowText::tr("%1, page %2").arg(path, QString::number(number + 1)) : path;
}

DecodedImage ScanPage::decode() const {
    return naming(place(), [&] { return decodeImage(*original); });
}

std::shared_ptr<const DecodedImage> ScanPage::cached() const {
    return cachedPage(sha256, 0, [&] { return decode(); });
}

int countScanPages(const QString& path) {
    const Bytes file = readScanBytes(path);
    return naming(path, [&] { return countImagePages(file); });
}

bool looksLikeCardScan(const QString& path) try {
    constexpr double leastInches = 6.5, leastUntaggedPixels = 2000;
    const Bytes file = readScanBytes(path);
    if (detectImageFormat(file) == ImageFormat::Pdf)
        return true;
    const ImageInfo info = readImageInfo(file);
    return !info.fromCamera &&
           std::min(info.width, info.height) >= (info.ppi ? leastInches * *info.ppi : leastUntaggedPixels);
} catch (const Error&) {
    return false;
}

} // namespace whorl
