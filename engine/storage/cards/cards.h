#pragma once

#include "engine/storage/samples.h"

namespace whorl {

/// Fills in the card's id. The audit entries are those of its samples, whose seals cover it.
void addCard(Transaction& transaction, Card& card, OriginalId page);

/// A small JPEG of a print that was cut out, so that a list of them need not decode their pages.
void storeThumbnail(Transaction& transaction, SampleId sample, ByteView image);
std::optional<Bytes> storedThumbnail(const Case& source, SampleId sample);

/// A page that waits to be enrolled. The queue is a list of work, not evidence: it holds no images, and the
/// audit trail does not follow it.
struct QueuedPage {
    std::int64_t id = 0;
    QString path = {};
    int page = 0;
    QString subject = {};
    /// Why a batch did not enrol it, in words that name nobody; else empty.
    QString held = {};
    /// What else the user has said of it.
    QJsonObject review = {};
};

std::vector<QueuedPage> listQueuedPages(const Case& source);
/// Does nothing, and returns false, if the page is there already.
bool queuePage(Transaction& transaction, const QueuedPage& page);
/// By its path and page. Does nothing if it has left the queue.
void changeQueuedPage(Transaction& transaction, const QueuedPage& page);
void unqueuePage(Transaction& transaction, const QString& path, int page);

bool wasTakenFromWatch(const Case& source, const Sha256& stamp);
void noteTakenFromWatch(Transaction& transaction, const Sha256& stamp);

} // namespace whorl
