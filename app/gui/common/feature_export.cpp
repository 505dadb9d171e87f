#include "app/gui/common/feature_export.h"

#include "app/gui/common/prompts.h"
#include "engine/workflows/extract.h"

#include <QFileInfo>

namespace whorl {

void FeatureExport::ask(QWidget* parent, const PrintOrigin& origin, const QString& fileName) {
    const QString path = Prompts::saveFile(
        parent, tr("Export features"),
        tr("%1-features").arg(QFileInfo(fileName).completeBaseName()) + ".json",
        {tr("All features (*.json)"), tr("ISO 19794-2 minutiae (*.iso)"), tr("ANSI 378 minutiae (*.ansi)"),
         tr("NBIS minutiae (*.xyt)"), tr("Picture with overlay (*.png)")});
    if (!path.isEmpty())
        start([origin, path](const Job&) { writeFeatures(printAt(origin), path, Overwrite::Yes); },
              [this, path] { emit written(tr("Wrote %1.").arg(path)); });
}

} // namespace whorl
