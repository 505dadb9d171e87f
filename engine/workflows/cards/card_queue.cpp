#include "engine/workflows/cards/card_queue.h"

#include "engine/storage/cards/cards.h"
#include "engine/workflows/cards/scan_page.h"
#include "engine/workflows/internal/text.h"

#include <QDir>
#include <QJsonArray>

namespace whorl {
namespace {

QString blockKey(Position position) {
    return QString::number(codeOf(position));
}

Position blockOfKey(const QString& key) {
    return static_cast<Position>(key.toInt());
}

QueuedPage pageOfItem(const CardItem& item, int page, const QString& held) {
    const CardEdits& edits = item.edits;
    QJsonObject boxes, order, leftOut;
    for (const auto& [block, cut] : edits.boxes)
        boxes.insert(blockKey(block),
                     QJsonArray{cut.centre.x, cut.centre.y, cut.radians, cut.width, cut.height, cut.lean});
    for (const auto& [block, position] : edits.order)
        order.insert(blockKey(block), codeOf(position));
    for (const Position block : edits.leftOut)
        leftOut.insert(blockKey(block), true);
    return {.path = queuedPath(item.path),
            .page = page,
            .subject = item.subject.trimmed(),
            .held = held,
            .review = {{"taken", item.taken.toString(Qt::ISODate)},
                       {"details", sealOf(item.details)},
                       {"missing", sealOf(item.missing)},
                       {"elimination", item.standing.elimination},
                       {"investigation", item.standing.investigation},
                       {"ppi", edits.ppi ? QJsonValue(*edits.ppi) : QJsonValue()},
                       {"layout", QFileInfo(edits.layout).isFile() ? queuedPath(edits.layout) : edits.layout},
                       {"boxes", boxes},
                       {"order", order},
                       {"left-out", leftOut}}};
}

CardItem itemOfPage(const QueuedPage& page) {
    const QJsonObject& review = page.review;
    CardItem item{.path = page.path,
                  .page = page.page,
                  .subject = page.subject,
                  .taken = QDate::fromString(review["taken"].toString(), Qt::ISODate),
                  .standing = {review["elimination"].toBool(), review["investigation"].toString()},
                  .edits = {.layout = review["layout"].toString()}};
    if (review["ppi"].isDouble())
        item.edits.ppi = review["ppi"].toDouble();
    const auto forEach = [&](const char* name,
                             const std::function<void(const QString&, const QJsonValue&)>& take) {
        const QJsonObject entries = review[QLatin1String(name)].toObject();
        for (auto entry = entries.begin(); entry != entries.end(); ++entry)
            take(entry.key(), entry.value());
    };
    forEach("details", [&](auto& key, auto& value) { item.details[key] = value.toString(); });
    forEach("missing", [&](auto& key, auto& value) { item.missing[blockOfKey(key)] = value.toString(); });
    forEach("order", [&](auto& key, auto& value) {
        item.edits.order[blockOfKey(key)] = static_cast<Position>(value.toInt());
    });
    forEach("left-out", [&](auto& key, auto&) { item.edits.leftOut.insert(blockOfKey(key)); });
    forEach("boxes", [&](auto& key, auto& value) {
        const auto real = [&](int index) { return static_cast<float>(value[index].toDouble()); };
        item.edits.boxes[blockOfKey(key)] = {
            {real(0), real(1)}, real(2), value[3].toInt(), value[4].toInt(), real(5)};
    });
    return item;
}

} // namespace

QString queuedPath(const QString& path) {
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

std::vector<QueuedCard> loadCardQueue(const Case& source) {
    std::vector<QueuedCard> cards;
    for (const QueuedPage& page : listQueuedPages(source))
        cards.push_back({page.id, itemOfPage(page), page.held});
    return cards;
}

QStringList queueCards(Case& target, std::span<const CardItem> items, const Job& job) {
    QStringList problems;
    std::vector<QueuedPage> pages;
    for (const CardItem& item : items) {
        job.throwIfCancelled();
        job.report(&item - items.data(), std::ssize(items));
        try {
            const int count = item.page ? 1 : countScanPages(item.path);
            for (int page = 0; page < count; ++page)
                pages.push_back(pageOfItem(item, item.page.value_or(page), {}));
        } catch (const Error& error) {
            problems << messageOf(error);
        }
    }
    Transaction transaction(target);
    for (const QueuedPage& page : pages)
        if (!queuePage(transaction, page) && !page.subject.isEmpty())
            changeQueuedPage(transaction, page);
    transaction.commit();
    return problems;
}

void changeCardQueue(Case& target, std::span<const QueuedCard> changed, std::span<const QueuedCard> removed) {
    Transaction transaction(target);
    for (const QueuedCard& card : changed)
        changeQueuedPage(transaction, pageOfItem(card.item, *card.item.page, card.held));
    for (const QueuedCard& card : removed)
        unqueuePage(transaction, card.item.path, *card.item.page);
    transaction.commit();
}

void addToQueue(Transaction& transaction, const QString& path, int page) {
    queuePage(transaction, pageOfItem({.path = path}, page, {}));
}

void holdInQueue(Transaction& transaction, const CardItem& item, const QString& reason) {
    if (const QueuedPage page = pageOfItem(item, *item.page, reason); !queuePage(transaction, page))
        changeQueuedPage(transaction, page);
}

} // namespace whorl
