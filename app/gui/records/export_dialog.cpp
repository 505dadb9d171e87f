#include "app/gui/records/export_dialog.h"

#include "engine/core/error.h"
#include "engine/formats/io/failure.h"
#include "engine/workflows/cards/card_sheet.h"
#include "widgets/style/labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace whorl {

ExportDialog::ExportDialog(QWidget* parent, const QString& reference, bool mark,
                           const ansi_nist::Routing& remembered)
    : QDialog(parent),
      transactionType_(new QLineEdit(remembered.transactionType)),
      origin_(new QLineEdit(remembered.origin)),
      destination_(new QLineEdit(remembered.destination)),
      minutiae_(new QCheckBox(tr("Include &minutiae (Type 9)"))),
      type4_(new QCheckBox(tr("Send fingers at 500 ppi as Type &4, rather than Type 14"))),
      compress_(new QCheckBox(tr("Compress with &loss: WSQ at 500 ppi, JPEG 2000 at 1000"))),
      declareUtf8_(new QCheckBox(tr("&Declare accented text as UTF-8 (NBIS cannot read such a file)"))) {
    setWindowTitle((mark ? tr("Export mark %1") : tr("Export subject %1")).arg(reference));
    setMinimumWidth(520);
    const ExportOptions defaults;
    minutiae_->setChecked(defaults.minutiae);
    type4_->setChecked(defaults.packing.useType4);
    compress_->setChecked(defaults.packing.compress);
    QLabel* hint = plainLabel();
    hint->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* proceed = buttons->addButton(tr("&Export…"), QDialogButtonBox::AcceptRole);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Type of transaction (TOT):"), transactionType_);
    form->addRow(tr("&Your agency (ORI):"), origin_);
    form->addRow(tr("&Receiving agency (DAI):"), destination_);
    form->addRow(hint);
    for (QCheckBox* choice : {minutiae_, type4_, compress_, declareUtf8_})
        form->addRow(choice);
    form->setRowVisible(type4_, !mark);
    form->setRowVisible(compress_, !mark);
    form->addRow(plainLabel(
        tr("The file follows ANSI/NIST-ITL, and is not checked against EBTS or any other agency's profile."),
        LabelTone::Quiet));
    form->addRow(buttons);

    const auto check = [this, hint, proceed] {
        const ansi_nist::Routing routing = options().routing;
        const bool complete =
            !routing.transactionType.isEmpty() && !routing.origin.isEmpty() && !routing.destination.isEmpty();
        QString problem;
        try {
            if (complete)
                ansi_nist::checkRouting(routing);
        } catch (const Error& error) {
            problem = messageOf(error);
        }
        hint->setText(problem.isEmpty() ? tr("The receiving agency gives you all three codes. The case "
                                             "remembers them, and numbers each file.")
                                        : problem);
        setTone(*hint, problem.isEmpty() ? LabelTone::Quiet : LabelTone::Warning);
        proceed->setEnabled(complete && problem.isEmpty());
    };
    for (const QLineEdit* code : {transactionType_, origin_, destination_})
        connect(code, &QLineEdit::textChanged, this, check);
    check();
    proceed->setDefault(true);
    transactionType_->setFocus();
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void ExportDialog::offerCards(const std::vector<Card>& cards) {
    if (cards.size() < 2)
        return;
    card_ = new QComboBox;
    card_->addItem(tr("All of them"), 0);
    for (const Card& card : cards)
        card_->addItem(cardName(card), qint64{card.id});
    static_cast<QFormLayout*>(layout())->insertRow(0, tr("&Prints:"), card_);
}

ExportOptions ExportDialog::options() const {
    ExportOptions options;
    options.card = card_ ? card_->currentData().toLongLong() : 0;
    options.routing = {transactionType_->text().trimmed(), origin_->text().trimmed(),
                       destination_->text().trimmed()};
    options.packing = {compress_->isChecked(), type4_->isChecked()};
    options.minutiae = minutiae_->isChecked();
    options.declareUtf8 = declareUtf8_->isChecked();
    return options;
}

} // namespace whorl
