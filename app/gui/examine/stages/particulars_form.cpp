#include "app/gui/examine/stages/particulars_form.h"

#include <QFormLayout>
#include <QLineEdit>

namespace whorl {

TypingPause::TypingPause(Casework& casework, QWidget& field, const std::function<void()>& store)
    : QTimer(&field), store_(store) {
    setSingleShot(true);
    setInterval(1000);
    field.installEventFilter(this);
    connect(this, &QTimer::timeout, this, store);
    connect(&casework, &Casework::settling, this, &TypingPause::settle);
    connect(&casework, &Casework::forgotten, this, &QTimer::stop);
}

bool TypingPause::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::Hide)
        settle();
    return false;
}

void TypingPause::settle() {
    if (!isActive())
        return;
    stop();
    store_();
}

QPlainTextEdit* makeNotesField(const QString& accessibleName) {
    auto* field = new QPlainTextEdit;
    field->setAccessibleName(accessibleName);
    field->setTabChangesFocus(true);
    field->setMinimumHeight(48);
    field->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    return field;
}

ParticularsForm::ParticularsForm(Casework& casework, const QString& sourceLabel, bool withExhibit)
    : exhibit_(new QLineEdit),
      reference_(new QLineEdit),
      source_(new QLineEdit),
      notes_(makeNotesField(tr("Notes"))),
      pause_(new TypingPause(casework, *notes_, [this] { storeFields(); })) {
    auto* form = new QFormLayout;
    for (const auto& [label, field] :
         {std::pair(tr("Exhibit"), exhibit_), {tr("Reference"), reference_}, {sourceLabel, source_}}) {
        field->setAccessibleName(label);
        form->addRow(label, field);
        // Not at a pause: half a reference would start an exhibit.
        const auto finish = [this, line = field] {
            if (line->isModified())
                storeFields();
        };
        connect(field, &QLineEdit::editingFinished, this, finish);
        connect(&casework, &Casework::settling, this, finish);
    }
    form->setRowVisible(exhibit_, withExhibit);
    notes_->setPlaceholderText(tr("Notes"));
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(form);
    layout->addWidget(notes_, 1);
    connect(notes_, &QPlainTextEdit::textChanged, pause_, qOverload<>(&QTimer::start));
}

void ParticularsForm::storeFields() {
    for (QLineEdit* field : {exhibit_, reference_, source_})
        field->setModified(false);
    if (store_)
        store_({reference_->text(), source_->text(), notes_->toPlainText()}, exhibit_->text());
}

void ParticularsForm::present(qint64 key, const Particulars& particulars, const QString& exhibit,
                              Store store) {
    store_ = std::move(store);
    if (std::exchange(key_, key) == key && isAncestorOf(window()->focusWidget()))
        return;
    for (const auto& [field, text] :
         {std::pair(exhibit_, exhibit), {reference_, particulars.reference}, {source_, particulars.source}}) {
        field->setText(text);
        field->setCursorPosition(0);
    }
    if (notes_->toPlainText() != particulars.notes)
        notes_->setPlainText(particulars.notes);
    pause_->stop();
    setEnabled(store_ != nullptr);
}

} // namespace whorl
