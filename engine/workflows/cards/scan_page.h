#pragma once

#include "engine/formats/image/image_file.h"
#include "engine/storage/sha256.h"

namespace whorl {

/// One page of a scanner's file. Errors name the file.
struct ScanPage {
    /// `page` counts from 0.
    ScanPage(const QString& file, int page);
    /// Of a file of one page that is in memory.
    ScanPage(QString name, Bytes file);

    /// The path, with the page if the file has several.
    QString place() const;
    DecodedImage decode() const;
    /// The same through the cache of pages, for what is looked at or changed again and again.
    std::shared_ptr<const DecodedImage> cached() const;

    QString path;
    int number = 0;
    int pageCount = 1;
    Sha256 fileSha256{};
    /// What a case keeps: the file, or this page of it as a file of its own.
    std::shared_ptr<const Bytes> original;
    Sha256 sha256{};
};

int countScanPages(const QString& path);

/// Whether a file is a PDF, or an image too large for a finger or a palm. False if it cannot be read.
bool looksLikeCardScan(const QString& path);

} // namespace whorl
