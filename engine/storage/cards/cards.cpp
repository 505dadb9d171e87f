#include "engine/storage/cards/cards.h"

#include "engine/storage/json_column.h"

namespace whorl {

void addCard(Transaction& transaction, Card& card, OriginalId page) {
    card.id = transaction.database().run(
        "INSERT INTO cards (original, file_sha256, page, taken) VALUES (?, ?, ?, ?)", page,
        ByteView(card.fileSha256), card.page, card.taken.toString(Qt::ISODate));
}

void storeThumbnail(Transaction& transaction, SampleId sample, ByteView image) {
    transaction.database().run("INSERT INTO sample_thumbnails VALUES (?, ?)", sample, image);
}

std::optional<Bytes> storedThumbnail(const Case& source, SampleId sample) {
    Statement row = source.database().query("SELECT bytes FROM sample_thumbnails WHERE sample = ?", sample);
    return row.next() ? std::optional(row.bytes(0)) : std::nullopt;
}

std::vector<QueuedPage> listQueuedPages(const Case& source) {
    std::vector<QueuedPage> pages;
    Statement row =
        source.database().query("SELECT id, path, page, subject, held, review FROM card_queue ORDER BY id");
    while (row.next())
        pages.push_back(
            {row.integer(0), row.text(1), row.as<int>(2), row.text(3), row.text(4), jsonColumn(row, 5)});
    return pages;
}

bool queuePage(Transaction& transaction, const QueuedPage& page) {
    return transaction.database()
        .integer(
            "INSERT OR IGNORE INTO card_queue (path, page, subject, held, review) VALUES (?, ?, ?, ?, ?) "
            "RETURNING id",
            page.path, page.page, page.subject, page.held, compactJson(page.review))
        .has_value();
}

void changeQueuedPage(Transaction& transaction, const QueuedPage& page) {
    transaction.database().run(
        "UPDATE card_queue SET subject = ?, held = ?, review = ? WHERE path = ? AND page = ?", page.subject,
        page.held, compactJson(page.review), page.path, page.page);
}

void unqueuePage(Transaction& transaction, const QString& path, int page) {
    transaction.database().run("DELETE FROM card_queue WHERE path = ? AND page = ?", path, page);
}

bool wasTakenFromWatch(const Case& source, const Sha256& stamp) {
    return source.database()
        .integer("SELECT 1 FROM watched_files WHERE stamp = ?", ByteView(stamp))
        .has_value();
}

void noteTakenFromWatch(Transaction& transaction, const Sha256& stamp) {
    transaction.database().run("INSERT OR IGNORE INTO watched_files VALUES (?)", ByteView(stamp));
}

} // namespace whorl
