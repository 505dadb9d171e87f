#include "app/gui/examine/stages/overview_stage.h"

#include "app/gui/examine/dialogs/examiner_dialogs.h"
#include "app/gui/examine/stages/marks_table.h"
#include "app/gui/examine/stages/particulars_form.h"
#include "engine/workflows/examination/investigation.h"
#include "engine/workflows/examination/mark_summary.h"
#include "widgets/style/empty_state.h"

#include <QAction>
#include <QBoxLayout>
#include <QStackedWidget>
#include <QTabWidget>

namespace whorl {

OverviewStage::OverviewStage(Casework& casework, const QList<QAction*>& waysToAdd)
    : Stage(casework),
      table_(new MarksTable(casework)),
      pages_(new QStackedWidget),
      findings_(makeNotesField(tr("What has been done"))),
      tabs_(new QTabWidget),
      markForm_(new ParticularsForm(casework, tr("Found at"), true)),
      exhibitForm_(new ParticularsForm(casework, tr("Source"), false)),
      investigationForm_(new ParticularsForm(casework, tr("Source"), false)) {
    makeActions();
    pages_->addWidget(table_);
    pages_->addWidget(
        new EmptyState("examine", tr("Drop photographs or scans of marks here"),
                       tr("They are kept exactly as they are. A photograph needs no resolution: "
                          "you set the scale from its ruler."),
                       {waysToAdd.front()}));
    findings_->setReadOnly(true);
    findings_->setFrameShape(QFrame::NoFrame);
    findings_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    findings_->setFixedHeight(fontMetrics().lineSpacing() * 9);
    findings_->viewport()->setAutoFillBackground(false);
    tabs_->setDocumentMode(true);
    tabs_->setAccessibleName(tr("Particulars"));
    tabs_->setFixedWidth(320);
    tabs_->addTab(markForm_, tr("Mark"));
    tabs_->addTab(exhibitForm_, tr("Exhibit"));
    tabs_->addTab(investigationForm_, tr("Investigation"));

    QBoxLayout* buttons = keyButtons({name_, waysToAdd.back(), addExhibit_});
    buttons->setContentsMargins(6, 4, 6, 4);
    buttons->addStretch(1);
    auto* left = new QVBoxLayout;
    left->addLayout(buttons);
    left->addWidget(pages_, 1);
    left->addWidget(findings_);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addLayout(left, 1);
    row->addWidget(tabs_);
    setFocusProxy(table_);

    connect(table_, &MarksTable::cellChosen, this, [this] {
        emit this->casework().settling();
        if (const SampleId mark = table_->current().mark; mark != 0)
            this->casework().choose(mark);
        presentChoice();
    });
    connect(table_, &QAbstractItemView::activated, this, &OverviewStage::takeNextStep);
}

void OverviewStage::makeActions() {
    name_ = addKey(tr("&Name a person…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, nullptr,
                   [this] { ExaminerDialogs::namePerson(this, casework()); });
    unname_ = addKey(tr("No &longer name this person"), {}, nullptr, [this] {
        for (const NamedPerson& person : casework().file().people)
            if (person.subject.id == currentPerson())
                casework().change([investigation = workbench().investigation(),
                                   subject = person.subject.reference](Case& target) {
                    setNamedPerson(target, investigation, subject, std::nullopt);
                });
    });
    addExhibit_ =
        addKey(tr("New &exhibit…"), {}, nullptr, [this] { ExaminerDialogs::addExhibit(this, casework()); });
    removeExhibit_ = addKey(tr("&Remove this exhibit"), {}, nullptr, [this] {
        casework().change([investigation = workbench().investigation(), exhibit = table_->current().exhibit](
                              Case& target) { discardExhibit(target, investigation, exhibit); });
    });
}

SubjectId OverviewStage::currentPerson() const {
    return table_->currentPerson();
}

QString OverviewStage::currentExhibit() const {
    return exhibitReference(casework().file(), {.exhibit = table_->current().exhibit});
}

void OverviewStage::present() {
    table_->present();
    const InvestigationFile& file = casework().file();
    const bool empty = casework().loaded() && file.marks.empty() && file.exhibits.empty();
    pages_->setCurrentIndex(empty ? 1 : 0);
    findings_->setVisible(!empty);
    presentChoice();
}

void OverviewStage::presentChoice() {
    const Mark* mark = table_->current().mark != 0 ? casework().mark() : nullptr;
    const QString text = mark ? summariseMark(*mark, currentPerson()).join(u'\n') : QString();
    if (findings_->toPlainText() != text)
        findings_->setPlainText(text);
    const bool writable = workbench().canWrite();
    name_->setEnabled(writable);
    addExhibit_->setEnabled(writable);
    unname_->setEnabled(writable && currentPerson() != 0);
    removeExhibit_->setEnabled(writable && !mark && table_->current().exhibit != 0);
    presentParticulars();
    emit stateChanged();
}

void OverviewStage::presentParticulars() {
    const InvestigationFile& file = casework().file();
    const MarksTable::Row row = table_->current();
    const QString investigation = workbench().investigation();
    const auto storing = [this](bool possible, const auto& store) -> ParticularsForm::Store {
        if (!possible || !workbench().canWrite() || !casework().loaded())
            return {};
        return [this, store](const Particulars& particulars, const QString& exhibit) {
            casework().change([=](Case& target) { store(target, particulars, exhibit); });
        };
    };
    const Mark* mark = row.mark != 0 ? casework().mark() : nullptr;
    markForm_->present(row.mark, mark ? mark->particulars : Particulars(), currentExhibit(),
                       storing(mark && !mark->withheld,
                               [row](Case& target, const Particulars& particulars, const QString& exhibit) {
                                   setMarkParticulars(target, row.mark, exhibit, particulars);
                               }));
    const auto exhibit = std::ranges::find(file.exhibits, row.exhibit, &Exhibit::id);
    exhibitForm_->present(
        row.exhibit, exhibit != file.exhibits.end() ? exhibit->particulars : Particulars(), {},
        storing(row.exhibit != 0,
                [row, investigation](Case& target, const Particulars& particulars, const QString&) {
                    saveExhibit(target, investigation, {row.exhibit, particulars});
                }));
    investigationForm_->present(
        file.investigation.id, file.particulars, {},
        storing(true, [investigation](Case& target, const Particulars& particulars, const QString&) {
            setParticulars(target, investigation, particulars);
        }));
}

QString OverviewStage::nextStep() const {
    if (table_->current().mark == 0 || !casework().mark())
        return {};
    return (currentPerson() != 0 ? tr("Compare %1") : tr("Examine %1"))
        .arg(casework().mark()->sample.reference);
}

void OverviewStage::takeNextStep() {
    if (!nextStep().isEmpty())
        emit comparisonWanted(currentPerson());
}

} // namespace whorl
