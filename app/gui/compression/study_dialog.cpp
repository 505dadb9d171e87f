#include "app/gui/compression/study_dialog.h"

#include "app/gui/common/fields.h"
#include "app/gui/common/workbench.h"
#include "app/gui/compression/print_chooser.h"
#include "app/gui/figures/choice_boxes.h"
#include "engine/formats/image/codec_list.h"
#include "engine/formats/io/failure.h"
#include "engine/workflows/studies/codec_measures.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

namespace whorl {

StudyDialog::StudyDialog(Workbench& workbench, StudyRequest request, QWidget* parent)
    : QDialog(parent),
      request_(std::move(request)),
      prints_(new PrintChooser(workbench, request_.files)),
      ppi_(new NumberField(tr("Resolution"), tr("From each file's tag"))),
      codecs_(new ChoiceBoxes(codecNames(), request_.choice.codecs, codecTitle)),
      ratios_(new QLineEdit),
      problem_(plainLabel({}, LabelTone::Warning)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("New compression study"));
    request_.casePath = workbench.casePath();
    ppi_->setNumber(request_.defaults.ppi);
    const auto enablePpi = [this] { ppi_->setEnabled(!prints_->gallery()); };
    enablePpi();
    connect(prints_, &QTabWidget::currentChanged, this, enablePpi);
    QStringList ratios;
    for (const double ratio : request_.ratios)
        ratios << QString::number(ratio);
    ratios_->setText(ratios.join(u", "));
    ratios_->setAccessibleName(tr("Ratios"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("Start the study"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &StudyDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* form = new QFormLayout(this);
    form->addRow(prints_);
    form->addRow(tr("R&esolution (ppi):"), ppi_);
    form->addRow(tr("Codecs:"), codecs_);
    form->addRow(tr("&Ratios:"), ratios_);
    form->addRow(tr("Dictionary:"),
                 plainLabel(request_.choice.dictionary ? describe(*request_.choice.dictionary)
                                                       : tr("The shipped one")));
    form->addRow(plainLabel(
        workbench.canWrite() ? tr("The study is saved in the case, with its settings.")
                             : tr("No writable case is open, so the study can be exported but is not saved."),
        LabelTone::Quiet));
    form->addRow(problem_);
    form->addRow(buttons);
}

void StudyDialog::accept() try {
    request_.files = prints_->files();
    request_.gallery = prints_->gallery();
    request_.defaults.ppi = ppi_->number();
    request_.choice.codecs = codecs_->checked();
    request_.ratios = parseRatios(ratios_->text());
    if ((request_.files.isEmpty() && !request_.gallery) || request_.choice.codecs.isEmpty())
        fail(tr("Choose some prints, and at least one codec."));
    emit requested(request_);
    QDialog::accept();
} catch (const Error& error) {
    problem_->setText(messageOf(error));
}

} // namespace whorl
