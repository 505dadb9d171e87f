#include "app/gui/figures/figure_saver.h"

#include "app/gui/common/prompts.h"
#include "app/gui/common/workbench.h"
#include "engine/workflows/figures/figure_export.h"

#include <QFileInfo>

namespace whorl {

FigureSaver::FigureSaver(Workbench& workbench, QWidget& view) : workbench_(workbench), view_(view) {
    workbench.watch(*this, tr("Exporting"));
}

void FigureSaver::askForOne(const std::shared_ptr<const Figures>& figures, const QString& key) {
    QStringList filters{tr("These figures, for a spreadsheet (*.csv)"), tr("All plots and tables (*.pdf)")};
    if (std::ranges::count(figures->plots, key, &Plot::key) > 0)
        filters.prepend(tr("This plot (*.svg)"));
    const QString path = Prompts::saveFile(&view_, tr("Export"), key, filters);
    if (!path.isEmpty())
        start([figures, key, path](const Job&) { exportFigure(*figures, key, path, Overwrite::Yes); },
              [this, path] { emit workbench_.news(tr("Wrote %1.").arg(path)); });
}

void FigureSaver::askForAll(const std::shared_ptr<const Figures>& figures) {
    const QString folder = Prompts::openFolder(&view_, tr("Export everything to a folder"));
    const bool again = QFileInfo::exists(figuresPdfIn(folder));
    if (folder.isEmpty() ||
        (again && !Prompts::confirm(&view_, tr("Replace the figures in %1?").arg(folder),
                                    tr("The folder holds an earlier export."), tr("Replace"))))
        return;
    start(
        [figures, folder, again](const Job&) {
            exportFigures(*figures, folder, again ? Overwrite::Yes : Overwrite::No);
        },
        [this, folder] { emit workbench_.news(tr("Wrote the CSV, SVG and PDF files to %1.").arg(folder)); });
}

} // namespace whorl
