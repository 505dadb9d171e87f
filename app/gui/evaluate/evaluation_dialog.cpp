#include "app/gui/evaluate/evaluation_dialog.h"

#include "app/gui/common/fields.h"
#include "app/gui/common/prompts.h"
#include "app/gui/figures/choice_boxes.h"
#include "engine/formats/io/failure.h"
#include "engine/indexing/reference_codes.h"
#include "widgets/style/labels.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace whorl {

EvaluationDialog::EvaluationDialog(const EvaluationRequest& request, const QString& openCase, QWidget* parent)
    : QDialog(parent),
      openCase_(openCase),
      fromCase_(new QCheckBox(tr("Search among the open case's &subjects"))),
      ppi_(new NumberField(tr("Resolution"), tr("From the manifests or the files"))),
      mark_(new QCheckBox(tr("The probes are crime-scene &marks"))),
      crossValidate_(new QCheckBox(tr("&Cross-validate: each impression takes its turn in the gallery"))),
      indexes_(new ChoiceBoxes(evaluatedIndexes(), request.indexes, evaluatedIndexTitle)),
      irisMethods_(new ChoiceBoxes(evaluatedIrisMethods(), request.irisMethods, evaluatedIrisMethodTitle)),
      references_(new QLineEdit),
      base_(new QSpinBox),
      problem_(plainLabel({}, LabelTone::Warning)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Evaluate"));
    ppi_->setNumber(request.defaults.ppi);
    mark_->setChecked(request.mark);
    crossValidate_->setChecked(request.crossValidate);
    QStringList counts;
    for (const int count : request.referenceCounts)
        counts << QString::number(count);
    references_->setText(counts.join(u", "));
    references_->setAccessibleName(tr("Numbers of references"));
    base_->setRange(2, ReferenceCoder::largestBase);
    base_->setValue(request.referenceBase);
    base_->setAccessibleName(tr("Base of the reference codes"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("Evaluate"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &EvaluationDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* form = new QFormLayout(this);
    form->addRow(
        plainLabel(tr("Each manifest is a CSV file with the columns file and subject, and perhaps position "
                      "and ppi. A probe's mate is the gallery's row with the same subject."),
                   LabelTone::Quiet));
    form->addRow(QString(), fromCase_);
    gallery_ = addManifestRow(*form, tr("Gallery"), request.gallery);
    probes_ = addManifestRow(*form, tr("Probes"), request.probes);
    form->addRow(tr("&Resolution (ppi):"), ppi_);
    form->addRow(QString(), mark_);
    form->addRow(QString(), crossValidate_);
    form->addRow(tr("Indexes:"), indexes_);
    form->addRow(tr("References (&n):"), references_);
    form->addRow(tr("&Base:"), base_);
    form->addRow(tr("Iris methods:"), irisMethods_);
    form->addRow(problem_);
    form->addRow(buttons);
    resize(620, sizeHint().height());

    connect(fromCase_, &QCheckBox::toggled, gallery_->parentWidget(), &QWidget::setDisabled);
    fromCase_->setEnabled(!openCase.isEmpty());
    fromCase_->setChecked(!request.casePath.isEmpty());
    (fromCase_->isChecked() ? probes_ : gallery_)->setFocus();
}

QLineEdit* EvaluationDialog::addManifestRow(QFormLayout& form, const QString& name, const QString& path) {
    auto* field = new QLineEdit(path);
    field->setAccessibleName(tr("%1 manifest").arg(name));
    auto* browse = new QPushButton(tr("Choose…"));
    browse->setAutoDefault(false);
    browse->setAccessibleName(tr("Choose: %1").arg(field->accessibleName()));
    connect(browse, &QPushButton::clicked, this, [this, field] {
        if (const QString chosen =
                Prompts::openFile(this, field->accessibleName(), Prompts::manifestFilter());
            !chosen.isEmpty())
            field->setText(chosen);
    });
    auto* both = new QWidget;
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins({});
    row->addWidget(field);
    row->addWidget(browse);
    form.addRow(tr("%1:").arg(name), both);
    return field;
}

void EvaluationDialog::accept() try {
    const bool fromCase = fromCase_->isChecked();
    if ((gallery_->text().isEmpty() && !fromCase) ||
        (probes_->text().isEmpty() && !crossValidate_->isChecked()))
        fail(tr("Choose a gallery, and either probes or cross-validation."));
    emit requested({gallery_->text(),
                    probes_->text(),
                    {.ppi = ppi_->number()},
                    mark_->isChecked(),
                    crossValidate_->isChecked(),
                    indexes_->checked(),
                    parseReferenceCounts(references_->text()),
                    base_->value(),
                    irisMethods_->checked(),
                    fromCase ? openCase_ : QString()});
    QDialog::accept();
} catch (const Error& error) {
    problem_->setText(messageOf(error));
}

} // namespace whorl
