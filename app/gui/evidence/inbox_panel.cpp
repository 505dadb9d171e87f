#include "app/gui/evidence/inbox_panel.h"

#include "app/gui/common/match_pairing.h"
#include "app/gui/common/table.h"
#include "app/gui/evidence/inbox_watcher.h"
#include "engine/workflows/time_text.h"
#include "widgets/panes/linked_panes.h"
#include "widgets/style/actions.h"
#include "widgets/style/labels.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QPushButton>
#include <QStandardItemModel>

namespace whorl {

InboxPanel::InboxPanel(InboxWatcher& inbox, QWidget* parent)
    : QDialog(parent),
      inbox_(inbox),
      model_(new QStandardItemModel(this)),
      table_(new Table(model_, tr("Hits"))),
      all_(new QCheckBox(tr("Show &examined and dismissed hits too"))),
      hint_(plainLabel({}, LabelTone::Quiet)),
      panes_(new LinkedPanes),
      markPresenter_(panes_->query()),
      otherPresenter_(panes_->known()),
      examine_(makeAction(this, tr("E&xamine"))),
      dismiss_(makeAction(this, {}, Qt::Key_Delete)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Inbox"));
    resize(960, 620);
    inbox.workbench().watch(matching_);
    inbox.workbench().watch(dismissing_);
    model_->setHorizontalHeaderLabels(
        {tr("Mark"), tr("Investigation"), tr("Is like"), tr("Score"), tr("Found (UTC)"), tr("State")});
    table_->setColumnWidths({7, 16, 38, 8, 19});
    for (PrintCanvas* canvas : {&panes_->query(), &panes_->known()})
        canvas->setOverlays(Overlay::Pairs);
    addAction(dismiss_);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(all_, 1);
    QAction* leave = makeAction(this, tr("Close"));
    connect(leave, &QAction::triggered, this, &QWidget::close);
    for (QAction* action : {dismiss_, examine_, leave}) {
        QPushButton* button = actionButton(action, action == examine_);
        button->setAutoDefault(false);
        buttons->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(table_, 1);
    layout->addWidget(panes_, 2);
    layout->addWidget(hint_);
    layout->addLayout(buttons);

    connect(&inbox, &InboxWatcher::changed, this, &InboxPanel::listEntries);
    connect(&inbox.workbench(), &Workbench::caseSwitched, this, &QWidget::close);
    connect(all_, &QCheckBox::toggled, this, &InboxPanel::listEntries);
    connect(table_, &Table::currentRowChanged, this, &InboxPanel::showEntry);
    connect(table_, &Table::activated, examine_, &QAction::trigger);
    connect(examine_, &QAction::triggered, this, &InboxPanel::examine);
    connect(dismiss_, &QAction::triggered, this, &InboxPanel::dismiss);
    listEntries();
    table_->setFocus();
}

const InboxEntry* InboxPanel::current() const {
    const int row = table_->currentRow();
    return row >= 0 && row < std::ssize(listed_) ? &listed_[row] : nullptr;
}

void InboxPanel::listEntries() {
    const int row = std::max(table_->currentRow(), 0);
    const std::int64_t chosen = current() ? current()->id : 0;
    {
        const QSignalBlocker quiet(table_);
        listed_ = inbox_.entries();
        std::erase_if(listed_, [&](const InboxEntry& entry) {
            return entry.state != HitState::Waiting && !all_->isChecked();
        });
        model_->setRowCount(0);
        for (const InboxEntry& entry : listed_) {
            QList<QStandardItem*> cells;
            for (const QString& text : {entry.mark.reference, entry.investigation, describeOther(entry),
                                        entry.score ? QLocale().toString(*entry.score, 'f', 2) : QString(),
                                        utcText(entry.found), stateName(entry.state)})
                cells << new QStandardItem(text);
            model_->appendRow(cells);
        }
        const auto kept = std::ranges::find(listed_, chosen, &InboxEntry::id);
        table_->setCurrentRow(kept != listed_.end() ? static_cast<int>(kept - listed_.begin())
                                                    : std::min(row, model_->rowCount() - 1));
    }
    table_->setPlaceholder(inbox_.searching() ? tr("Searching the unsolved marks…")
                                              : tr("No hit is waiting. Unsolved marks are searched against "
                                                   "each new enrolment, and against each other."));
    showEntry();
}

void InboxPanel::showEntry() {
    const InboxEntry* entry = current();
    examine_->setEnabled(entry != nullptr);
    dismiss_->setEnabled(entry && entry->state != HitState::Examined && inbox_.workbench().canWrite());
    dismiss_->setText(entry && entry->state == HitState::Dismissed ? tr("&Bring back") : tr("&Dismiss"));
    hint_->setText(
        !entry ? QString()
               : tr("A hit is a lead, and its score is not a probability. Dismissing it excludes nobody."));
    panes_->setVisible(entry && entry->ofTwoMarks());
    if (const std::int64_t id = entry ? entry->id : 0; std::exchange(shown_, id) == id)
        return;
    matching_.abandon();
    markPresenter_.clear();
    otherPresenter_.clear();
    panes_->clearKnown({});
    if (entry && entry->ofTwoMarks())
        showMarks(*entry);
}

void InboxPanel::showMarks(const InboxEntry& entry) {
    panes_->setQueryCaption(tr("Mark %1 of investigation %2").arg(entry.mark.reference, entry.investigation));
    panes_->setKnownCaption(describeOther(entry));
    const PrintOrigin mark{.casePath = inbox_.workbench().casePath(), .sample = entry.mark.id, .mark = true};
    const PrintOrigin other{.casePath = mark.casePath, .sample = entry.other.id, .mark = true};
    const auto showOther = [this, other](const PrintMatch& match) {
        otherPresenter_.load(other, [this, pairing = pairingOf(match)](const LoadedPrint& loaded) {
            loaded.scene ? panes_->showKnown(loaded.scene, pairing) : panes_->clearKnown(loaded.problem);
        });
    };
    markPresenter_.show(mark, [this, mark, other, showOther](const LoadedPrint&) {
        matching_.start(
            [mark, other](const Job&) {
                return matchOfMarks(Case(mark.casePath), mark.sample, other.sample);
            },
            showOther);
    });
}

void InboxPanel::examine() {
    const InboxEntry entry = *current();
    emit inbox_.workbench().markWanted(entry.mark.id, entry.other.subject,
                                       entry.ofTwoMarks() ? 0 : entry.other.id);
    close();
}

void InboxPanel::dismiss() {
    dismissing_.start(
        [path = inbox_.workbench().casePath(), id = current()->id,
         dismissed = current()->state != HitState::Dismissed](const Job&) {
            Case target(path);
            dismissHit(target, id, dismissed);
        },
        [this] {
            inbox_.update(UnsolvedScope::NewPrints);
            emit inbox_.workbench().caseChanged();
        });
}

} // namespace whorl
