#include "app/gui/compression/training_dialog.h"

#include "app/gui/common/message_text.h"
#include "app/gui/common/prompts.h"
#include "app/gui/common/workbench.h"
#include "app/gui/compression/dictionary_field.h"
#include "app/gui/compression/print_chooser.h"
#include "app/gui/shell/job_strip.h"
#include "widgets/canvas/image_pyramid.h"
#include "widgets/style/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>

namespace whorl {

class AtomSheetView : public QWidget {
public:
    void setSheet(QImage sheet) {
        sheet_ = std::move(sheet);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), canvasGrey(palette()));
        QRect area({}, sheet_.size().scaled(size(), Qt::KeepAspectRatio));
        area.moveCenter(rect().center());
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(area, sheet_);
    }

private:
    QImage sheet_;
};

TrainingDialog::TrainingDialog(Workbench& workbench, std::optional<Dictionary> inUse, QWidget* parent)
    : QDialog(parent),
      workbench_(workbench),
      dictionary_(std::move(inUse)),
      prints_(new PrintChooser(workbench, {})),
      name_(new QLineEdit),
      update_(new QCheckBox(tr("&Update the dictionary in use from the patches that it codes badly"))),
      kind_(new QComboBox),
      patchSide_(new QComboBox),
      atoms_(new QSpinBox),
      patches_(new QSpinBox),
      iterations_(new QSpinBox),
      keep_(new QCheckBox(tr("Keep it in the &case"))),
      toFile_(new QCheckBox(tr("Save it as a &file"))),
      method_(new QComboBox),
      sheet_(new AtomSheetView),
      news_(plainLabel()),
      train_(new QPushButton(tr("&Train"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Train a dictionary"));
    settings_ = makeSettings();
    method_->addItems({tr("Atoms of Sparse classic"), tr("Atoms of Sparse: a basis a row")});
    method_->setAccessibleName(tr("Atoms to show"));
    sheet_->setAccessibleName(tr("Picture of the atoms"));
    sheet_->setMinimumSize(430, 430);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(train_, QDialogButtonBox::ActionRole);
    train_->setDefault(true);

    auto* foot = new QHBoxLayout;
    foot->addWidget(news_, 1);
    foot->addWidget(new JobStrip(training_, tr("Training")));
    foot->addWidget(buttons);
    auto* grid = new QGridLayout(this);
    grid->addWidget(settings_, 0, 0, 2, 1);
    grid->addWidget(method_, 0, 1);
    grid->addWidget(sheet_, 1, 1);
    grid->addLayout(foot, 2, 0, 1, 2);
    grid->setColumnStretch(1, 1);

    connect(buttons, &QDialogButtonBox::rejected, this, &TrainingDialog::reject);
    connect(train_, &QPushButton::clicked, this, &TrainingDialog::train);
    connect(method_, &QComboBox::activated, this, &TrainingDialog::showDictionary);
    connect(kind_, &QComboBox::currentIndexChanged, this, &TrainingDialog::enableControls);
    for (QCheckBox* box : {update_, keep_, toFile_})
        connect(box, &QCheckBox::toggled, this, &TrainingDialog::enableControls);
    for (const auto signal : {&Task::started, &Task::finished})
        connect(&training_, signal, this, &TrainingDialog::enableControls);
    connect(&training_, &Task::finished, this, &TrainingDialog::showDictionary);
    connect(&training_, &Task::cancelled, this, [this] { say(tr("Stopped. Nothing was saved."), false); });
    connect(&training_, &Task::failed, this,
            [this](const QString& problem) { say(withoutFlags(problem), true); });
    enableControls();
    showDictionary();
    say(tr("These are the atoms of the dictionary in use."), false);
}

QWidget* TrainingDialog::makeSettings() {
    const DictionaryOptions usual;
    kind_->addItems({tr("Patches at random"), tr("Patches by ridge orientation"), tr("Learned (K-SVD)")});
    kind_->setCurrentIndex(static_cast<int>(usual.kind));
    for (const int side : DictionaryOptions::patchSides)
        patchSide_->addItem(tr("%1 × %1 pixels").arg(side), side);
    patchSide_->setCurrentIndex(patchSide_->findData(usual.patchSide));
    const auto limit = [](QSpinBox* box, int least, int most, int value, int step) {
        box->setRange(least, most);
        box->setValue(value);
        box->setSingleStep(step);
    };
    limit(atoms_, DictionaryOptions::minAtoms, DictionaryOptions::maxAtoms, usual.atoms, 256);
    limit(patches_, DictionaryOptions::minAtoms, DictionaryOptions::maxPatches, usual.patches, 1000);
    limit(iterations_, 1, DictionaryOptions::maxIterations, usual.iterations, 1);
    name_->setText(tr("Lab %1").arg(QDate::currentDate().toString(Qt::ISODate)));
    keep_->setEnabled(workbench_.canWrite());
    (workbench_.canWrite() ? keep_ : toFile_)->setChecked(true);

    auto* settings = new QWidget;
    auto* form = new QFormLayout(settings);
    form->setContentsMargins({});
    form->addRow(prints_);
    form->addRow(update_);
    const std::initializer_list<std::pair<QString, QWidget*>> rows{{tr("Name"), name_},
                                                                   {tr("Kind"), kind_},
                                                                   {tr("Patch"), patchSide_},
                                                                   {tr("Atoms"), atoms_},
                                                                   {tr("Training patches"), patches_},
                                                                   {tr("Iterations"), iterations_}};
    for (const auto& [label, field] : rows) {
        field->setAccessibleName(label);
        form->addRow(tr("%1:").arg(label), field);
    }
    form->addRow(keep_, toFile_);
    return settings;
}

void TrainingDialog::enableControls() {
    const bool fresh = !update_->isChecked();
    for (QWidget* field : std::initializer_list<QWidget*>{kind_, patchSide_, atoms_})
        field->setEnabled(fresh);
    iterations_->setEnabled(!fresh || kind_->currentIndex() == static_cast<int>(DictionaryKind::KSvd));
    settings_->setEnabled(!training_.running());
    method_->setEnabled(!training_.running());
    train_->setEnabled(!training_.running() && (keep_->isChecked() || toFile_->isChecked()));
}

void TrainingDialog::train() {
    DictionaryTraining request{
        .files = prints_->files(), .overwrite = Overwrite::Yes, .name = name_->text().trimmed()};
    const std::optional<GalleryChoice> gallery = prints_->gallery();
    if (request.files.isEmpty() && !gallery)
        return say(tr("Add the prints to learn from."), true);
    // The workflow reads samples from, and keeps the dictionary in, one case.
    if (gallery && !keep_->isChecked())
        return say(tr("A dictionary that is learned from the gallery must be kept in the case."), true);
    if (toFile_->isChecked()) {
        request.output =
            Prompts::saveFile(this, tr("Save the dictionary"), tr("dictionary") + u'.' + dictionaryEnding,
                              {DictionaryField::fileFilter()});
        if (request.output.isEmpty())
            return;
    }
    request.casePath = keep_->isChecked() ? workbench_.casePath() : QString();
    request.options = {static_cast<DictionaryKind>(kind_->currentIndex()), patchSide_->currentData().toInt(),
                       atoms_->value(), patches_->value(), iterations_->value()};
    drawing_.abandon();
    method_->setCurrentIndex(0);
    say({}, false);
    training_.start(
        [this, request, gallery, updating = update_->isChecked(), old = dictionary_](const TaskJob& job) {
            DictionaryTraining training = request;
            if (gallery)
                training.samples = chosenSamples(Case(training.casePath), *gallery, job);
            if (updating)
                training.update = old.value_or(Dictionary::shipped(SparseMethod::Classic));
            training.showAtoms = [this, &job](const GreyImage& sheet) {
                job.post([this, sheet] { showAtoms(sheet); });
            };
            return trainDictionary(training, job);
        },
        [this](const TrainedDictionary& result) {
            dictionary_ = result.dictionary;
            const QStringList doubts = result.failures + result.warnings;
            say(tr("Now in use: %1.").arg(describe(result)) +
                    (doubts.isEmpty()
                         ? QString()
                         : u'\n' + tr("Problems: %1. The first: %2")
                                       .arg(QString::number(doubts.size()), withoutFlags(doubts.front()))),
                !doubts.isEmpty());
            emit trained(result.dictionary);
        });
}

void TrainingDialog::showDictionary() {
    drawing_.start(
        [own = dictionary_, method = static_cast<SparseMethod>(method_->currentIndex())](const Job&) {
            return atomSheet(own && own->serves(method) ? *own : Dictionary::shipped(method), method);
        },
        [this](const GreyImage& sheet) { showAtoms(sheet); });
}

void TrainingDialog::showAtoms(const GreyImage& sheet) {
    sheet_->setSheet(toQImage(sheet));
}

void TrainingDialog::say(const QString& text, bool problem) {
    news_->setText(text);
    setTone(*news_, problem ? LabelTone::Warning : LabelTone::Normal);
}

void TrainingDialog::reject() {
    if (!training_.running() ||
        Prompts::confirm(this, tr("Stop training?"), tr("Nothing of it is saved."), tr("Stop training")))
        QDialog::reject();
}

} // namespace whorl
