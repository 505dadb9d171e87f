#include "app/gui/evidence/document_menu.h"

#include "app/gui/examine/state/casework.h"
#include "widgets/style/actions.h"
#include "widgets/style/icons.h"

namespace whorl {

DocumentMenu::DocumentMenu(Casework& casework, QWidget* view)
    : QMenu(tr("&Write"), view),
      casework_(casework),
      writer_(new DocumentWriter(casework.workbench(), view)),
      export_(casework.workbench(), *view),
      report_(addDocument(tr("&Report of the investigation…"), Qt::CTRL | Qt::Key_P, &DocumentMenu::report)),
      chart_(addDocument(tr("Court &chart of this mark…"), {}, &DocumentMenu::chart)),
      trueSize_(addDocument(tr("This mark at &true size…"), {}, &DocumentMenu::printTrueSize)),
      exportMark_(addDocument(tr("This mark as &ANSI/NIST…"), {}, &DocumentMenu::exportMark)) {
    setIcon(themedIcon("export"));
    connect(&casework, &Casework::changed, this, &DocumentMenu::enableActions);
    enableActions();
}

QAction* DocumentMenu::addDocument(const QString& text, const QKeySequence& key,
                                   void (DocumentMenu::*step)()) {
    QAction* action = makeAction(this, text, key);
    addAction(action);
    connect(action, &QAction::triggered, this, [this, action, step] {
        emit casework_.settling();
        // Queued, so that no dialog waits inside the casework's own step.
        casework_.reload([this, action, step] {
            QTimer::singleShot(0, this, [this, action, step] {
                if (action->isEnabled())
                    (this->*step)();
            });
        });
    });
    return action;
}

void DocumentMenu::report() {
    const QString investigation = casework_.workbench().investigation();
    writer_->ask(tr("Write the report"),
                 investigation.isEmpty() ? tr("report") : tr("report-%1").arg(investigation),
                 [investigation](Case& source, const DocumentOutput& output, const Job& job) {
                     return writeReport(source, investigation, output, job);
                 });
}

void DocumentMenu::chart() {
    const Sample& mark = casework_.mark()->sample;
    writer_->ask(tr("Write the court chart"), tr("chart-%1").arg(mark.reference),
                 [id = mark.id](Case& source, const DocumentOutput& output, const Job& job) {
                     return writeChart(source, id, 0, output, job);
                 });
}

void DocumentMenu::printTrueSize() {
    const Sample& mark = casework_.mark()->sample;
    writer_->ask(tr("Write the mark at true size"), tr("true-size-%1").arg(mark.reference),
                 [id = mark.id](Case& source, const DocumentOutput& output, const Job& job) {
                     return writeTrueSize(source, {id}, output, job);
                 });
}

void DocumentMenu::exportMark() {
    export_.askForMark(casework_.mark()->sample.id);
}

void DocumentMenu::enableActions() {
    const Mark* mark = casework_.mark();
    report_->setEnabled(casework_.loaded());
    chart_->setEnabled(mark && !mark->withheld && !mark->conclusions.empty());
    trueSize_->setEnabled(mark && mark->sample.hasImage);
    exportMark_->setEnabled(mark && casework_.workbench().canWrite());
}

} // namespace whorl
