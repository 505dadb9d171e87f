#include "engine/workflows/cards/layouts.h"

#include "engine/formats/card_layout/layout_file.h"
#include "engine/formats/io/file.h"
#include "engine/workflows/internal/text.h"

#include <QDir>
#include <QStandardPaths>
#include <QUrl>

namespace whorl {
namespace {

CardLayout layoutInFile(const QString& path) {
    constexpr std::int64_t largestLayout = 1'000'000;
    const Bytes content = readFile(path, largestLayout);
    return naming(path, [&] { return readCardLayout(content); });
}

bool layoutIsCalled(const CardLayout& layout, const QString& name) {
    return QString::fromStdString(layout.name).compare(name, Qt::CaseInsensitive) == 0;
}

} // namespace

const CardLayout& shippedLayout() {
    static const CardLayout layout = [] {
        QFile file(QStringLiteral(":/layouts/fd-258.json"));
        file.open(QIODevice::ReadOnly);
        return readCardLayout(asBytes(file.readAll()));
    }();
    return layout;
}

QString layoutFolder() {
    return qEnvironmentVariable("WHORL_LAYOUTS",
                                QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                                    QStringLiteral("/whorl/layouts"));
}

std::vector<CardLayout> knownLayouts() {
    std::vector layouts{shippedLayout()};
    for (const QFileInfo& file : QDir(layoutFolder()).entryInfoList({"*.json"}, QDir::Files, QDir::Name))
        layouts.push_back(layoutInFile(file.filePath()));
    return layouts;
}

std::vector<CardLayout> layoutsChosen(const QString& choice) {
    if (layoutIsCalled(shippedLayout(), choice))
        return {shippedLayout()};
    if (QFileInfo(choice).isFile())
        return {layoutInFile(choice)};
    std::vector<CardLayout> layouts = knownLayouts();
    if (choice.isEmpty())
        return layouts;
    QStringList names;
    for (const CardLayout& layout : layouts) {
        if (layoutIsCalled(layout, choice))
            return {layout};
        names << QString::fromStdString(layout.name);
    }
    fail(WorkflowText::tr("there is no layout \"%1\"; give a layout's file, or one of: %2")
             .arg(choice, names.join(u", ")));
}

QString saveLayout(const CardLayout& layout) {
    const QString name = QString::fromStdString(layout.name);
    if (layoutIsCalled(shippedLayout(), name))
        fail(WorkflowText::tr("%1 comes with Whorl; give this layout another name").arg(name));
    checkCardLayout(layout);
    QDir().mkpath(layoutFolder());
    const QString path =
        QDir(layoutFolder())
            .filePath(QString::fromLatin1(QUrl::toPercentEncoding(name.toLower(), " ", ".")) + ".json");
    writeFile(path, writeCardLayout(layout), Overwrite::Yes);
    return path;
}

} // namespace whorl
