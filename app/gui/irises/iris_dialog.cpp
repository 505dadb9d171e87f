#include "app/gui/irises/iris_dialog.h"

#include "app/gui/common/message_text.h"
#include "app/gui/common/workbench.h"
#include "app/gui/irises/eye_scene.h"
#include "engine/workflows/irises/eye_output.h"
#include "widgets/canvas/print_canvas.h"
#include "widgets/style/labels.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPushButton>
#include <QSpinBox>

namespace whorl {

void IrisDialog::ask(QWidget* parent, const PrintOrigin& origin, const Answered& answered) {
    auto* dialog = new IrisDialog(parent, origin);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, parent, [dialog, answered] { answered(dialog->history_.back()); });
    dialog->open();
}

void IrisDialog::correctStored(QWidget* parent, Workbench& workbench, Task& saving, SampleId sample,
                               const std::function<void()>& saved) {
    const QString path = workbench.casePath();
    ask(parent, {.casePath = path, .sample = sample},
        [&workbench, &saving, path, sample, saved](const auto& given) {
            saving.start(
                [path, sample, given](const Job&) {
                    Case target(path);
                    correctIris(target, sample, given);
                },
                [&workbench, saved] {
                    emit workbench.caseChanged();
                    saved();
                });
        });
}

IrisDialog::IrisDialog(QWidget* parent, const PrintOrigin& origin)
    : QDialog(parent),
      canvas_(new PrintCanvas),
      editor_(*canvas_, [this](const GivenOutline& given) { change(given); }),
      verdict_(plainLabel()) {
    setWindowTitle(tr("Correct the iris's outline"));
    canvas_->setAccessibleName(tr("Eye"));
    canvas_->setOverlays(Overlay::Iris);
    verdict_->setMinimumHeight(2 * fontMetrics().lineSpacing());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    save_ = buttons->addButton(tr("Use this outline"), QDialogButtonBox::AcceptRole);
    save_->setDefault(true);
    QPushButton* automatic = buttons->addButton(tr("&Find it automatically"), QDialogButtonBox::ResetRole);
    undo_ = buttons->addButton(tr("Undo"), QDialogButtonBox::ResetRole);
    undo_->setShortcut(QKeySequence::Undo);
    automatic->setAutoDefault(false);
    undo_->setAutoDefault(false);
    save_->setEnabled(false);
    undo_->setEnabled(false);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(
        plainLabel(tr("Drag a circle's edge to size it, its inside to move it, and the squares to fit "
                      "the lids. What is hatched is not compared."),
                   LabelTone::Quiet));
    layout->addWidget(canvas_, 1);
    auto* foot = new QHBoxLayout;
    foot->addLayout(makeNumbers());
    foot->addSpacing(12);
    foot->addWidget(verdict_, 1);
    layout->addLayout(foot);
    layout->addWidget(buttons);
    resize(820, 660);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(automatic, &QPushButton::clicked, this, [this] { change(std::nullopt); });
    connect(undo_, &QPushButton::clicked, this, &IrisDialog::undo);
    connect(&encoding_, &Task::failed, this,
            [this](const QString& message) { canvas_->clear(withoutFlags(message)); });
    encoding_.start(
        [origin](const Job&) {
            const std::shared_ptr<const Eye> eye = eyeAt(origin);
            return Shown{eye, sceneOfEye(*eye)};
        },
        [this](const Shown& shown) {
            history_ = {shown.eye->given};
            canvas_->setScene(shown.scene);
            present(shown);
        });
}

QLayout* IrisDialog::makeNumbers() {
    const std::array circles{tr("Pupil"), tr("Iris")};
    const std::array measures{tr("x"), tr("y"), tr("radius")};
    auto* grid = new QGridLayout;
    for (int index = 0; index < std::ssize(numbers_); ++index) {
        auto* number = numbers_[index] = new QSpinBox;
        number->setRange(index % 3 == 2 ? 1 : -9999, 99'999);
        number->setPrefix(measures[index % 3] + u' ');
        number->setAccessibleName(tr("%1 %2").arg(circles[index / 3], measures[index % 3]));
        number->setKeyboardTracking(false);
        if (index % 3 == 0)
            grid->addWidget(new QLabel(circles[index / 3]), index / 3, 0);
        grid->addWidget(number, index / 3, index % 3 + 1);
        connect(number, &QSpinBox::valueChanged, this, &IrisDialog::takeNumbers);
    }
    return grid;
}

void IrisDialog::takeNumbers() {
    GivenOutline given = editor_.outline();
    for (const int first : {0, 3}) {
        const auto at = [&](int offset) { return static_cast<float>(numbers_[first + offset]->value()); };
        (first == 0 ? given.outline.pupil : given.outline.limbus) = {{at(0), at(1)}, at(2)};
    }
    editor_.setOutline(given);
    change(given);
}

void IrisDialog::change(const std::optional<GivenOutline>& given) {
    if (!eye_)
        return;
    history_.push_back(given);
    encode();
}

void IrisDialog::undo() {
    history_.pop_back();
    encode();
}

void IrisDialog::encode() {
    undo_->setEnabled(history_.size() > 1);
    encoding_.start(
        [eye = eye_, given = history_.back()](const Job&) {
            const std::shared_ptr<const Eye> changed = withOutline(*eye, given);
            return Shown{changed, sceneOfEye(*changed)};
        },
        [this](const Shown& shown) { present(shown); });
}

void IrisDialog::present(const Shown& shown) {
    eye_ = shown.eye;
    canvas_->refineScene(shown.scene);
    const bool possible = !eye_->given || eye_->given->outline.isPossible();
    const GivenOutline given =
        possible ? GivenOutline{eye_->iris.outline, eye_->given && eye_->given->withLids} : *eye_->given;
    editor_.setOutline(given);
    for (int index = 0; index < std::ssize(numbers_); ++index) {
        const Boundary& circle = index < 3 ? given.outline.pupil : given.outline.limbus;
        const QSignalBlocker quiet(numbers_[index]);
        numbers_[index]->setValue(
            qRound(std::array{circle.centre.x, circle.centre.y, circle.radius}[index % 3]));
    }
    const QString fault = withoutFlags(faultOf(*eye_));
    verdict_->setText(sentence(fault.isEmpty() ? describeEye(*eye_) : fault));
    setTone(*verdict_, fault.isEmpty() ? LabelTone::Normal : LabelTone::Warning);
    save_->setEnabled(fault.isEmpty());
}

} // namespace whorl
