#include "app/gui/evidence/document_writer.h"

#include "app/gui/common/prompts.h"

#include <QWidget>

namespace whorl {

DocumentWriter::DocumentWriter(Workbench& workbench, QWidget* parent)
    : QObject(parent), workbench_(workbench), parent_(parent) {
    workbench.watch(writing_, tr("Writing the PDF"));
}

void DocumentWriter::ask(const QString& title, const QString& name, const Write& write) {
    if (writing_.running())
        return emit workbench_.problem(tr("Another PDF is still being written."));
    const QString file =
        Prompts::saveFile(parent_, title, Prompts::fileNameFor(name) + ".pdf", {tr("PDF (*.pdf)")});
    if (file.isEmpty())
        return;
    writing_.start(
        [path = workbench_.casePath(), file, write](const Job& job) {
            Case source(path);
            return write(source, {file, Overwrite::Yes}, job);
        },
        [this, file](const QStringList& warnings) {
            emit workbench_.news(tr("Wrote %1.").arg(file));
            workbench_.reportProblems(warnings);
            emit workbench_.caseChanged();
        });
}

} // namespace whorl
