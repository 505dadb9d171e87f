#include "app/gui/common/source_dialog.h"

#include "app/gui/common/fields.h"
#include "app/gui/common/message_text.h"
#include "widgets/style/labels.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QPushButton>

namespace whorl {

void SourceDialog::ask(QWidget* parent, const PrintSource& source, const QString& problem,
                       const Answered& answered) {
    (new SourceDialog(parent, source, problem, answered))->open();
}

void SourceDialog::askForResolution(QWidget* parent, const PrintSource& source, const QString& problem,
                                    const Answered& answered) {
    auto* dialog = new SourceDialog(parent, source, problem, answered);
    auto* form = static_cast<QFormLayout*>(dialog->layout());
    int row = 0;
    form->getWidgetPosition(dialog->ppi_, &row, nullptr);
    while (++row < form->rowCount() - 1)
        form->setRowVisible(row, false);
    dialog->ppi_->setPlaceholderText({});
    dialog->open();
}

SourceDialog::SourceDialog(QWidget* parent, const PrintSource& source, const QString& problem,
                           const Answered& answered)
    : QDialog(parent),
      source_(source),
      ppi_(new NumberField(tr("Resolution"), tr("From the file"))),
      rawWidth_(new NumberField(tr("Raw width"), tr("Width"))),
      rawHeight_(new NumberField(tr("Raw height"), tr("Height"))),
      part_(new NumberField(tr("Page or record"), tr("All"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    connect(this, &QDialog::accepted, parent, [this, answered] { answered(answer()); });
    setWindowTitle(tr("How to read %1").arg(QFileInfo(source.path).fileName()));
    ppi_->setMinimumWidth(300);
    ppi_->setNumber(source.ppi);
    if (source.rawSize) {
        rawWidth_->setNumber(source.rawSize->width());
        rawHeight_->setNumber(source.rawSize->height());
    }
    if (source.part)
        part_->setNumber(*source.part + 1);

    auto* size = new QHBoxLayout;
    size->addWidget(rawWidth_);
    size->addWidget(new QLabel(QStringLiteral("×")));
    size->addWidget(rawHeight_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(this);
    if (!problem.isEmpty())
        form->addRow(plainLabel(causeOf(problem, source.path), LabelTone::Warning));
    form->addRow(tr("&Resolution (ppi):"), ppi_);
    form->addRow(tr("&Page or record:"), part_);
    form->addRow(tr("Raw grey size (pixels):"), size);
    form->addRow(
        plainLabel(tr("Give a size only for a file of bare pixels with no header."), LabelTone::Quiet));
    form->addRow(buttons);
    form->setSizeConstraint(QLayout::SetFixedSize);
    setTabOrder(ppi_, part_);
    setTabOrder(part_, rawWidth_);
    setTabOrder(rawWidth_, rawHeight_);

    for (const NumberField* side : {rawWidth_, rawHeight_})
        connect(side, &QLineEdit::textChanged, this, [this, buttons] {
            buttons->button(QDialogButtonBox::Ok)
                ->setEnabled(rawWidth_->number().has_value() == rawHeight_->number().has_value());
        });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

PrintSource SourceDialog::answer() const {
    PrintSource source = source_;
    if (ppi_->isModified())
        source.ppi = ppi_->number();
    source.rawSize.reset();
    if (rawWidth_->number() && rawHeight_->number())
        source.rawSize = QSize(*rawWidth_->number(), *rawHeight_->number());
    source.part = part_->number() ? std::optional(*part_->number() - 1) : std::nullopt;
    return source;
}

} // namespace whorl
