#include "app/gui/records/transaction_export.h"

#include "app/gui/common/prompts.h"
#include "app/gui/common/workbench.h"
#include "app/gui/records/export_dialog.h"
#include "engine/formats/io/failure.h"
#include "engine/storage/samples.h"
#include "engine/storage/subjects.h"
#include "engine/workflows/cards/card_sheet.h"

namespace whorl {

struct TransactionExport::Request {
    QString casePath;
    QString reference;
    bool mark = false;
    ansi_nist::Routing remembered;
    std::vector<Card> cards = {};
};

TransactionExport::TransactionExport(Workbench& workbench, QWidget& parent)
    : workbench_(workbench), parent_(parent) {
    workbench.watch(preparing_);
    workbench.watch(writing_, tr("Exporting"));
    connect(&workbench, &Workbench::caseSwitched, &preparing_, &Task::abandon);
}

void TransactionExport::askForSubject(const QString& reference) {
    preparing_.start(
        [path = workbench_.casePath(), reference](const Job&) {
            const Case source(path);
            return Request{path, reference, false, rememberedRouting(source),
                           cardsOf(samplesOfSubject(source, requireSubject(source, reference).id))};
        },
        [this](const Request& request) { ask(request); });
}

void TransactionExport::askForMark(SampleId id) {
    preparing_.start(
        [path = workbench_.casePath(), id](const Job&) {
            const Case source(path);
            const Sample sample = requireSample(source, id);
            if (sample.role != SampleRole::Mark)
                fail(tr("%1 was not searched as a mark. Export an enrolled print with its subject, from the "
                        "Gallery.")
                         .arg(sample.fileName));
            return Request{path, sample.reference, true, rememberedRouting(source)};
        },
        [this](const Request& request) { ask(request); });
}

void TransactionExport::ask(const Request& request) {
    if (writing_.running())
        return emit workbench_.problem(tr("Another export is still being written."));
    auto* dialog = new ExportDialog(&parent_, request.reference, request.mark, request.remembered);
    dialog->offerCards(request.cards);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, request] {
        ExportOptions options = dialog->options();
        options.overwrite = Overwrite::Yes;
        const QString path = Prompts::saveFile(
            &parent_, tr("Export as ANSI/NIST"), Prompts::fileNameFor(request.reference) + ".an2",
            {tr("ANSI/NIST file (*.an2)"), tr("Electronic fingerprint transmission (*.eft)")});
        if (path.isEmpty())
            return;
        writing_.start(
            [request, path, options](const Job& job) {
                Case source(request.casePath);
                return (request.mark ? exportMark : exportSubject)(source, request.reference, path, options,
                                                                   job);
            },
            [this, path](const Exported& exported) {
                emit workbench_.news(
                    tr("Wrote %1, with the control number %2.").arg(path, exported.controlNumber));
                workbench_.reportProblems(exported.warnings);
                emit workbench_.caseChanged();
            });
    });
    dialog->open();
}

} // namespace whorl
