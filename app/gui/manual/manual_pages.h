#pragma once

#include <QList>
#include <QUrl>

namespace whorl {

struct ManualPage {
    QUrl address;
    QString title;
    QString markdown;
};

/// Of a place such as "window.md#keys", given from the folder docs.
QUrl manualAddress(const QString& place);
/// The name under which QFile opens a page or picture.
QString manualFile(const QUrl& address);

/// The README, the pages in the order of its table, and then any others.
QList<ManualPage> manualPages();

} // namespace whorl
