#include "app/gui/history/history_filters.h"

#include "engine/storage/evidence/audit_queries.h"
#include "engine/storage/investigations.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDateEdit>
#include <QLabel>
#include <QLineEdit>

namespace whorl {
namespace {

/// The first item stands for any, and stays.
void offerChoices(QComboBox& box, const QStringList& choices) {
    const QSignalBlocker quiet(box);
    const QVariant chosen = box.currentData();
    while (box.count() > 1)
        box.removeItem(1);
    for (const QString& choice : choices)
        box.addItem(choice, choice);
    box.setCurrentIndex(std::max(box.findData(chosen), 0));
}

} // namespace

HistoryFilters::HistoryFilters(Workbench& workbench)
    : workbench_(workbench), text_(new QLineEdit), dated_(new QCheckBox(tr("Only from"))) {
    workbench.watch(loading_);
    text_->setPlaceholderText(tr("Find a subject, mark, file or hash"));
    text_->setAccessibleName(tr("Find in the history"));
    text_->setClearButtonEnabled(true);
    dated_->setAccessibleName(tr("Only some days"));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 6, 8, 6);
    row->addWidget(text_, 1);
    operator_ = addChoice(tr("Operator"), tr("Any operator"));
    action_ = addChoice(tr("Action"), tr("Any action"));
    investigation_ = addChoice(tr("Investigation"), tr("Any investigation"));
    row->addWidget(dated_);
    from_ = addDay(tr("First day"));
    row->addWidget(new QLabel(tr("to")));
    to_ = addDay(tr("Last day"));

    connect(text_, &QLineEdit::textChanged, this, &HistoryFilters::changed);
    connect(dated_, &QCheckBox::toggled, this, &HistoryFilters::changed);
}

QComboBox* HistoryFilters::addChoice(const QString& name, const QString& any) {
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->addItem(any);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(13);
    layout()->addWidget(box);
    connect(box, &QComboBox::currentIndexChanged, this, &HistoryFilters::changed);
    return box;
}

QDateEdit* HistoryFilters::addDay(const QString& name) {
    auto* day = new QDateEdit(QDateTime::currentDateTimeUtc().date());
    day->setAccessibleName(name);
    day->setDisplayFormat(QStringLiteral("yyyy-MM-dd"));
    day->setEnabled(false);
    layout()->addWidget(day);
    connect(dated_, &QCheckBox::toggled, day, &QWidget::setEnabled);
    connect(day, &QDateEdit::dateChanged, this, &HistoryFilters::changed);
    return day;
}

HistoryFilter HistoryFilters::filter() const {
    return {.text = text_->text(),
            .from = dated_->isChecked() ? from_->date() : QDate(),
            .to = dated_->isChecked() ? to_->date() : QDate(),
            .operatorName = operator_->currentData().toString(),
            .action = action_->currentData().toString(),
            .investigation = investigation_->currentData().toString()};
}

void HistoryFilters::clear() {
    const QSignalBlocker quiet(this);
    loading_.abandon();
    text_->clear();
    dated_->setChecked(false);
    for (QComboBox* box : {operator_, action_, investigation_})
        offerChoices(*box, {});
}

void HistoryFilters::loadChoices() {
    loading_.start(
        [path = workbench_.casePath()](const Job&) {
            const Case source(path);
            QStringList investigations;
            for (const Investigation& investigation : listInvestigations(source))
                investigations << investigation.reference;
            return std::array{auditedOperators(source), auditedActions(source), investigations};
        },
        [this](const std::array<QStringList, 3>& choices) {
            offerChoices(*operator_, choices[0]);
            offerChoices(*action_, choices[1]);
            offerChoices(*investigation_, choices[2]);
        });
}

} // namespace whorl
