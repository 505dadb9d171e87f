#include "app/gui/shell/main_window.h"

#include "app/gui/manual/manual_window.h"
#include "app/gui/shell/preferences.h"
#include "engine/storage/audit.h"
#include "engine/storage/investigations.h"

#include <QCoreApplication>
#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>

namespace whorl {

void MainWindow::showManual(const QString& place) {
    if (!manual_)
        manual_ = new ManualWindow(this);
    manual_->open(place);
}

void MainWindow::showAbout() {
    QMessageBox box(QMessageBox::NoIcon, tr("About Whorl"),
                    tr("Whorl %1\n\nA workbench for fingerprint examiners. It lists candidates; the "
                       "examiner concludes.")
                        .arg(QCoreApplication::applicationVersion()),
                    QMessageBox::Close, this);
    box.setIconPixmap(windowIcon().pixmap(64));
    box.setInformativeText(tr("It uses Qt and other libraries under the LGPL and other licences. The German "
                              "and Spanish texts were translated by an AI model."));
    const QPushButton* licences = box.addButton(tr("Third-party &licences"), QMessageBox::ActionRole);
    box.exec();
    if (box.clickedButton() == licences)
        showManual(QStringLiteral("licences.md"));
}

void MainWindow::chooseInvestigation() {
    listingInvestigations_.start(
        [path = workbench_->casePath()](const Job&) { return listInvestigations(Case(path)); },
        [this](const std::vector<Investigation>& investigations) {
            QStringList references;
            for (const Investigation& investigation : investigations)
                references << investigation.reference;
            auto* dialog = new QInputDialog(this);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            dialog->setWindowTitle(tr("Investigation"));
            dialog->setLabelText(
                tr("Marks, searches and elimination prints belong to (choose, or type a new ID):"));
            dialog->setComboBoxItems(references);
            dialog->setComboBoxEditable(true);
            if (!workbench_->investigation().isEmpty())
                dialog->setTextValue(workbench_->investigation());
            connect(dialog, &QInputDialog::textValueSelected, this,
                    [this](const QString& reference) { workbench_->setInvestigation(reference.trimmed()); });
            dialog->open();
        });
}

void MainWindow::chooseOperator() {
    const QString name =
        QInputDialog::getText(this, tr("Operator"), tr("The name that the history records for you:"),
                              QLineEdit::Normal, operatorName())
            .trimmed();
    if (name.isEmpty())
        return;
    preferOperatorName(name);
    emit workbench_->operatorChanged();
}

} // namespace whorl
