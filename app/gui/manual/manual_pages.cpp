#include "app/gui/manual/manual_pages.h"

#include <QDirIterator>
#include <QFile>

#include <algorithm>

namespace whorl {
namespace {

constexpr QStringView manualRoot = u":/manual/";

ManualPage readManualPage(const QString& path) {
    QFile file(path);
    const QString markdown = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const QString firstLine = markdown.left(markdown.indexOf(u'\n'));
    return {QUrl("qrc" + path), firstLine.section(u' ', 1).remove(u'`'), markdown};
}

} // namespace

QUrl manualAddress(const QString& place) {
    return QUrl("qrc" + manualRoot.toString() + "docs/").resolved(QUrl(place));
}

QString manualFile(const QUrl& address) {
    return u':' + address.path();
}

QList<ManualPage> manualPages() {
    const ManualPage readme = readManualPage(manualRoot.toString() + "README.md");
    QStringList paths;
    for (QDirIterator files(manualRoot.toString(), {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();)
        paths << QDir::cleanPath(files.next());
    paths.removeOne(manualFile(readme.address));

    // The table holds the README's last link to each page. One that it lacks gives -1, the largest size_t.
    const auto order = [&readme](const QString& path) {
        const qsizetype link = readme.markdown.lastIndexOf(u'(' + path.sliced(manualRoot.size()) + u')');
        return std::pair(static_cast<std::size_t>(link), path);
    };
    std::ranges::sort(paths, {}, order);

    QList<ManualPage> pages{readme};
    for (const QString& path : paths)
        pages << readManualPage(path);
    return pages;
}

} // namespace whorl
