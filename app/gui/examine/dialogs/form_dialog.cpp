#include "app/gui/examine/dialogs/form_dialog.h"

#include "widgets/style/labels.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

namespace whorl {

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& verb)
    : QDialog(parent), form_(new QFormLayout), objection_(plainLabel({}, LabelTone::Warning)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    setMinimumWidth(480);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(verb);
    connect(buttons, &QDialogButtonBox::accepted, this, &FormDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(form_);
    layout->addWidget(objection_);
    layout->addWidget(buttons);
    objection_->hide();
}

void FormDialog::addRow(const QString& label, QWidget* field) {
    if (!label.isEmpty())
        field->setAccessibleName(label);
    form_->addRow(label, field);
}

QLabel* FormDialog::addText(const QString& text, bool quiet) {
    QLabel* label = plainLabel(text, quiet ? LabelTone::Quiet : LabelTone::Heading);
    form_->addRow(label);
    return label;
}

void FormDialog::showRow(QWidget* field, bool shown) {
    form_->setRowVisible(field, shown);
}

void FormDialog::ask(Answer answer) {
    answer_ = std::move(answer);
    if (!focusWidget())
        for (int row = 0; row < form_->rowCount() && !focusWidget(); ++row)
            if (const QLayoutItem* item = form_->itemAt(row, QFormLayout::FieldRole);
                item && item->widget()->focusPolicy() != Qt::NoFocus && item->widget()->isEnabled())
                item->widget()->setFocus();
    open();
}

void FormDialog::accept() {
    const QString objection = answer_();
    objection_->setText(objection);
    objection_->setVisible(!objection.isEmpty());
    if (objection.isEmpty())
        QDialog::accept();
}

} // namespace whorl
