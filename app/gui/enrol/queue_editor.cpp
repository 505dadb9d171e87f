#include "app/gui/enrol/queue_editor.h"

#include "app/gui/common/fields.h"
#include "app/gui/common/message_text.h"
#include "app/gui/common/source_dialog.h"
#include "app/gui/irises/iris_dialog.h"
#include "engine/formats/manifest/position_names.h"
#include "widgets/canvas/canvas_controls.h"
#include "widgets/canvas/print_canvas.h"
#include "widgets/style/labels.h"

#include <QFileInfo>
#include <QFormLayout>

namespace whorl {

QueueEditor::QueueEditor(Workbench& workbench, EnrolQueue& queue)
    : queue_(queue),
      heading_(new ElidedLabel),
      fields_(new QWidget),
      subject_(new QLineEdit),
      position_(new PositionField(tr("Unknown, or as the file says"), [](Position) { return true; })),
      ppi_(new NumberField(tr("Resolution"), {})),
      remarks_(plainLabel({}, LabelTone::Warning)),
      parts_(new QComboBox),
      canvas_(new PrintCanvas),
      presenter_(*canvas_) {
    workbench.canvasControls().attach(*canvas_);
    setTone(*heading_, LabelTone::Heading);
    subject_->setAccessibleName(tr("Subject ID"));
    subject_->setAcceptDrops(false);
    ppi_->setAcceptDrops(false);
    position_->setAccessibleName(tr("Position"));
    position_->setPlaceholderText(tr("Various"));
    parts_->setAccessibleName(tr("Print to show"));
    remarks_->setMinimumWidth(100);

    auto* form = new QFormLayout(fields_);
    form->setContentsMargins({});
    form->addRow(tr("Subject ID"), subject_);
    form->addRow(tr("Position"), position_);
    form->addRow(tr("Resolution (ppi)"), ppi_);
    auto* top = new QVBoxLayout;
    top->setContentsMargins(10, 8, 10, 8);
    top->setSpacing(8);
    for (QWidget* part : std::initializer_list<QWidget*>{heading_, fields_, remarks_, parts_})
        top->addWidget(part);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(canvas_, 1);

    typing_.setSingleShot(true);
    typing_.setInterval(700);
    connect(subject_, &QLineEdit::textEdited, this, [this](const QString& text) {
        queue_.edit(selected_, [id = text.trimmed()](EnrolItem& item) { item.subject = id; });
    });
    connect(position_, &QComboBox::activated, this, [this] {
        queue_.edit(selected_,
                    [chosen = position_->position()](EnrolItem& item) { item.source.position = chosen; });
    });
    connect(ppi_, &QLineEdit::textEdited, &typing_, qOverload<>(&QTimer::start));
    connect(&typing_, &QTimer::timeout, this, &QueueEditor::commit);
    connect(ppi_, &QLineEdit::editingFinished, this, &QueueEditor::commit);
    for (QLineEdit* field : std::initializer_list<QLineEdit*>{subject_, ppi_}) {
        leaveKeysToMenus(*field, {Qt::CTRL | Qt::Key_E});
        connect(field, &QLineEdit::returnPressed, this, &QueueEditor::entered);
    }
    connect(parts_, &QComboBox::activated, this, &QueueEditor::showCurrent);
    connect(&queue_, &EnrolQueue::dataChanged, this,
            [this](const QModelIndex& first, const QModelIndex& last) {
                if (first.row() <= current_ && current_ <= last.row())
                    showCurrent();
            });
    connect(&queue_, &EnrolQueue::modelAboutToBeReset, this, [this] { setRows({}, -1); });
    setRows({}, -1);
}

void QueueEditor::setRows(std::vector<int> selected, int current) {
    commit();
    selected_ = std::move(selected);
    if (std::exchange(current_, current) != current)
        parts_->clear();
    fillFields();
    showCurrent();
}

void QueueEditor::commit() {
    typing_.stop();
    if (!ppi_->isModified())
        return;
    ppi_->setModified(false);
    queue_.edit(selected_, [ppi = ppi_->number()](EnrolItem& item) { item.source.ppi = ppi; });
}

void QueueEditor::focusField(int column) {
    if (column == EnrolQueue::Finger)
        return position_->setFocus();
    QLineEdit* field = column == EnrolQueue::Ppi ? ppi_ : subject_;
    field->setFocus();
    field->selectAll();
}

void QueueEditor::askHowToRead() {
    if (selected_.empty())
        return;
    commit();
    SourceDialog::ask(this, queue_.rows()[selected_.front()].item.source, {},
                      [this](const PrintSource& answer) {
                          queue_.edit(selected_, [&](EnrolItem& item) {
                              item.source.ppi = answer.ppi;
                              item.source.rawSize = answer.rawSize;
                              item.source.part = answer.part;
                          });
                          fillFields();
                      });
}

void QueueEditor::askForIrisOutline() {
    if (current_ < 0)
        return;
    const QueueRow& row = queue_.rows()[current_];
    const bool stated = std::ranges::any_of(row.prints, isIris, &Sample::position);
    IrisDialog::ask(this, {.file = row.item.source},
                    [this, stated](const std::optional<GivenOutline>& given) {
                        queue_.edit({current_}, [&](EnrolItem& item) {
                            if (stated)
                                item.source.outline = given;
                            else
                                placeIris(item.source, given);
                        });
                        fillFields();
                    });
}

void QueueEditor::fillFields() {
    const EnrolItem first = selected_.empty() ? EnrolItem() : queue_.rows()[selected_.front()].item;
    bool oneSubject = true;
    bool onePosition = true;
    bool onePpi = true;
    for (const int index : selected_) {
        const EnrolItem& item = queue_.rows()[index].item;
        oneSubject = oneSubject && item.subject == first.subject;
        onePosition = onePosition && item.source.position == first.source.position;
        onePpi = onePpi && item.source.ppi == first.source.ppi;
    }
    heading_->setText(selected_.empty()       ? tr("No file selected")
                      : selected_.size() == 1 ? QFileInfo(first.source.path).fileName()
                                              : tr("%L1 files selected").arg(selected_.size()));
    subject_->setText(oneSubject ? first.subject : QString());
    subject_->setPlaceholderText(oneSubject ? tr("Whose print is it?") : tr("Various"));
    position_->setPosition(onePosition ? std::optional(first.source.position) : std::nullopt);
    ppi_->setNumber(onePpi ? first.source.ppi : std::nullopt);
    ppi_->setPlaceholderText(onePpi ? tr("From the file") : tr("Various"));
}

void QueueEditor::listParts(const QueueRow& row) {
    if (parts_->count() == std::ssize(row.prints))
        return;
    parts_->clear();
    for (const Sample& print : row.prints)
        parts_->addItem(tr("Print %1 of %2: %3")
                            .arg(parts_->count() + 1)
                            .arg(row.prints.size())
                            .arg(positionName(print.position)),
                        print.part);
}

void QueueEditor::showCurrent() {
    fields_->setEnabled(
        std::ranges::any_of(selected_, [this](int row) { return queue_.rows()[row].editable(); }));
    if (current_ < 0) {
        remarks_->hide();
        parts_->hide();
        previewed_.reset();
        return presenter_.clear(tr("Select a file to see its print."));
    }
    const QueueRow& row = queue_.rows()[current_];
    QStringList remarks = (row.problems + row.warnings).mid(0, 3);
    for (QString& remark : remarks)
        remark = causeOf(remark, row.item.source.path);
    remarks_->setText(remarks.join(u'\n'));
    remarks_->setVisible(!remarks_->text().isEmpty());
    listParts(row);
    parts_->setVisible(parts_->count() > 1);

    PrintOrigin origin{.file = row.item.source};
    if (parts_->count() > 1)
        origin.file.part = parts_->currentData().toInt();
    if (std::exchange(previewed_, origin) != origin)
        presenter_.load(origin, [this](const LoadedPrint& loaded) {
            if (loaded.scene)
                canvas_->setScene(loaded.scene);
            else
                canvas_->clear(tr("Nothing to show."));
        });
}

} // namespace whorl
