#include "app/gui/cards/card_form.h"

#include "app/gui/common/fields.h"
#include "app/gui/common/message_text.h"
#include "engine/formats/io/failure.h"
#include "engine/formats/manifest/typed_date.h"
#include "engine/workflows/cards/detail_keys.h"
#include "widgets/style/labels.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>

namespace whorl {
namespace {

QDate dateInField(const QLineEdit& field, QString* objection = nullptr) {
    try {
        return field.text().trimmed().isEmpty() ? QDate() : parseDate(field.text());
    } catch (const Error& error) {
        if (objection)
            *objection = messageOf(error);
        return {};
    }
}

} // namespace

CardForm::CardForm()
    : elimination_(new QCheckBox(tr("For elimination only"))),
      objection_(plainLabel({}, LabelTone::Warning)) {
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setVerticalSpacing(4);
    const auto add = [&](const QString& label, const QString& placeholder) {
        auto* field = new QLineEdit;
        field->setAccessibleName(label);
        field->setPlaceholderText(placeholder);
        form->addRow(label, field);
        // The card's own history has the typing too.
        leaveKeysToMenus(*field,
                         {Qt::CTRL | Qt::Key_Z, Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_E});
        connect(field, &QLineEdit::textEdited, &editDue_, qOverload<>(&QTimer::start));
        connect(field, &QLineEdit::editingFinished, this, &CardForm::flush);
        connect(field, &QLineEdit::returnPressed, this, &CardForm::entered);
        return field;
    };
    subject_ = add(tr("Subject ID"), tr("Type it, then Enter"));
    name_ = add(tr("Name"), tr("Optional"));
    born_ = add(tr("Date of birth"), tr("YYYY-MM-DD, optional"));
    taken_ = add(tr("Date taken"), tr("YYYY-MM-DD, optional"));
    form->addRow(QString(), elimination_);
    form->addRow(objection_);
    objection_->hide();
    setFocusProxy(subject_);
    editDue_.setSingleShot(true);
    editDue_.setInterval(400);
    connect(&editDue_, &QTimer::timeout, this, &CardForm::edited);
    connect(elimination_, &QCheckBox::clicked, this, &CardForm::edited);
}

void CardForm::show(const CardItem& item) {
    const auto detail = [&](const char* key) {
        return item.details.contains(key) ? item.details.at(key) : QString();
    };
    editDue_.stop();
    subject_->setText(item.subject);
    name_->setText(detail(nameDetail));
    const QDate born = QDate::fromString(detail(birthDetail), birthForm);
    born_->setText(born.isValid() ? born.toString(Qt::ISODate) : detail(birthDetail));
    taken_->setText(item.taken.toString(Qt::ISODate));
    elimination_->setChecked(item.standing.elimination);
    objection_->hide();
}

void CardForm::fill(CardItem& item, const QString& investigation) const {
    item.subject = subject_->text().trimmed();
    item.details[nameDetail] = name_->text().trimmed();
    item.details[birthDetail] = dateInField(*born_).toString(birthForm);
    item.taken = dateInField(*taken_);
    if (item.standing.elimination != elimination_->isChecked())
        item.standing = {elimination_->isChecked(), investigation};
}

void CardForm::flush() {
    if (!editDue_.isActive())
        return;
    editDue_.stop();
    emit edited();
}

bool CardForm::isSound() {
    QString objection;
    for (QLineEdit* field : {born_, taken_}) {
        dateInField(*field, &objection);
        if (!objection.isEmpty()) {
            field->setFocus();
            break;
        }
    }
    if (objection.isEmpty() && subject_->text().trimmed().isEmpty()) {
        objection = tr("give the subject's ID");
        focusSubject();
    }
    objection_->setText(QStringLiteral("⚠ ") + sentence(objection));
    objection_->setVisible(!objection.isEmpty());
    return objection.isEmpty();
}

void CardForm::focusSubject() {
    subject_->setFocus();
    subject_->selectAll();
}

} // namespace whorl
