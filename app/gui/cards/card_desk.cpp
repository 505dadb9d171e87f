#include "app/gui/cards/card_desk.h"

#include "app/gui/cards/card_form.h"
#include "app/gui/cards/card_panel.h"
#include "app/gui/common/prompts.h"
#include "widgets/style/actions.h"
#include "widgets/style/empty_state.h"
#include "widgets/style/labels.h"

#include <QDir>
#include <QListView>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolBar>

namespace whorl {

CardDesk::CardDesk(Workbench& workbench)
    : View(workbench),
      stack_(new CardStack(workbench, this)),
      list_(new QListView),
      pages_(new QStackedWidget),
      watching_(new ElidedLabel) {
    workbench.watch(listingLayouts_);
    makeQueueActions();
    makeCardActions();
    makeBlockActions();
    panel_ = new CardPanel(workbench, remedies());
    list_->setModel(stack_);
    list_->setAccessibleName(tr("Queue of cards"));
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->setIconSize({42, 54});
    list_->setUniformItemSizes(true);
    list_->setTextElideMode(Qt::ElideMiddle);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setAlternatingRowColors(true);
    list_->setFrameShape(QFrame::NoFrame);
    setTone(*watching_, LabelTone::Quiet);
    watching_->setContentsMargins(8, 0, 8, 0);
    watching_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);

    QToolBar* bar = makeViewBar();
    bar->addActions(addActions_);
    bar->addSeparator();
    bar->addAction(remove_);
    bar->addWidget(watching_);
    bar->addAction(enrolClean_);
    bar->addWidget(actionButton(accept_, true));
    pages_->addWidget(
        new EmptyState("enrol", tr("Drop scanned cards here"),
                       tr("TIFF, JPEG, PNG, BMP or PDF, any way up and many pages to a file. Each card "
                          "is found, cut and checked while you type the last one's ID."),
                       addActions_));
    pages_->addWidget(makeSplitter({list_, panel_}, {215, 1065}, 1));
    setContent(bar, pages_);

    connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this, &CardDesk::rowChosen,
            Qt::QueuedConnection);
    for (const auto signal : {&CardStack::rowsInserted, &CardStack::rowsRemoved})
        connect(stack_, signal, this, &CardDesk::rowChosen, Qt::QueuedConnection);
    connect(stack_, &CardStack::dataChanged, this, [this](const QModelIndex& cell) {
        cell.row() == currentRow() ? showCurrent() : enableActions();
    });
    connect(stack_, &CardStack::added, this, [this](int row) {
        if (current_ == 0 || !isVisible())
            goTo(row);
    });
    connect(stack_, &CardStack::watchChanged, this, [this] {
        const QString folder = stack_->watchedFolder();
        watching_->setText(folder.isEmpty() ? QString()
                                            : tr("Watching %1").arg(QDir::toNativeSeparators(folder)));
        stopWatching_->setEnabled(!folder.isEmpty());
    });
    connect(&panel_->form(), &CardForm::edited, this, [this, &workbench] {
        stack_->edit(currentRow(), [&](CardItem& item) {
            panel_->form().fill(item, workbench.investigation());
            shownSubject_ = item.subject;
        });
    });
    connect(&panel_->form(), &CardForm::entered, accept_, &QAction::trigger);
    connect(panel_, &CardPanel::currentBlockChanged, this, &CardDesk::enableActions);
    connect(panel_, &CardPanel::boxPlaced, this, [this](Position block, const Cutout& cut) {
        edit([&](CardItem& item) {
            item.edits.boxes[block] = cut;
            item.edits.leftOut.erase(block);
        });
    });
    // What was said of a card may name the person who has gone.
    connect(&workbench, &Workbench::printsRemoved, this, [this] {
        stack_->readAgain(
            [](const StackedCard& row) { return row.finding(CardFinding::Kind::OnFile) != nullptr; });
        stack_->synchronise();
    });
    CardDesk::reset();
}

void CardDesk::reset() {
    listingLayouts_.abandon();
    current_ = 0;
    panel_->form().show({});
    stack_->reopen();
    showCurrent();
}

void CardDesk::refresh() {
    stack_->synchronise();
    stack_->attendTo(currentRow());
}

const StackedCard* CardDesk::currentCard() const {
    return currentRow() < 0 ? nullptr : &stack_->rows()[currentRow()];
}

const CardBlock* CardDesk::currentBlock() const {
    const PreparedCard* card = currentCard() ? currentCard()->card() : nullptr;
    const int block = panel_->currentBlock();
    return card && block >= 0 && block < std::ssize(card->blocks) ? &card->blocks[block] : nullptr;
}

const CardBlock* CardDesk::blockToCode() const {
    const auto isEmptyFinger = [](const CardBlock& block) {
        return !block.print && isRolledBlock(block.position);
    };
    if (currentBlock() && isEmptyFinger(*currentBlock()))
        return currentBlock();
    if (const StackedCard* row = currentCard(); row && row->card() && row->outcome.card->problem.isEmpty())
        for (const CardBlock& block : row->card()->blocks)
            if (isEmptyFinger(block) && !row->queued.item.missing.contains(block.position))
                return &block;
    return nullptr;
}

int CardDesk::rowAfter(int row, int step) const {
    const int count = stack_->rowCount();
    for (int ahead = 1; ahead < count; ++ahead) {
        const int other = (row + step * ahead + count) % count;
        if (!stack_->rows()[other].enrolling && !stack_->rows()[other].showsNoCard())
            return other;
    }
    return -1;
}

void CardDesk::edit(const std::function<void(CardItem&)>& change) {
    panel_->form().flush();
    stack_->edit(currentRow(), change);
}

void CardDesk::goTo(int row) {
    if (row < 0)
        return;
    list_->setCurrentIndex(stack_->index(row));
    rowChosen();
    if (isVisible())
        panel_->form().focusSubject();
}

void CardDesk::rowChosen() {
    if (!list_->currentIndex().isValid() && stack_->rowCount() > 0)
        return goTo(0);
    const int row = list_->currentIndex().row();
    const std::int64_t id = row < 0 ? 0 : stack_->rows()[row].queued.id;
    if (id != current_) {
        panel_->form().flush();
        current_ = id;
        shownSubject_ = row < 0 ? QString() : stack_->rows()[row].queued.item.subject;
        panel_->form().show(row < 0 ? CardItem() : stack_->rows()[row].queued.item);
        if (isVisible())
            stack_->attendTo(row);
    }
    showCurrent();
}

void CardDesk::showCurrent() {
    const StackedCard* row = currentCard();
    const int next = row ? rowAfter(currentRow(), 1) : -1;
    if (row && std::exchange(shownSubject_, row->queued.item.subject) != row->queued.item.subject)
        panel_->form().show(row->queued.item);
    pages_->setCurrentIndex(stack_->rowCount() > 0 ? 1 : 0);
    setFocusProxy(stack_->rowCount() > 0 ? panel_ : pages_->currentWidget());
    panel_->showCard(row, next < 0 ? nullptr : &stack_->rows()[next]);
    enableActions();
}

void CardDesk::accept() {
    using enum CardFinding::Kind;
    panel_->form().flush();
    if (!currentCard() || !panel_->form().isSound())
        return;
    // Only what the user has been shown is accepted: anything found later holds the card.
    const StackedCard row = *currentCard();
    FindingKinds accepted;
    for (const CardFinding& finding : row.outcome.findings)
        if (finding.kind != Mismatch || row.checked)
            accepted.insert(finding.kind);
    for (const CardFinding::Kind grave : {Mismatch, OutOfSequence})
        if (accepted.contains(grave) && (row.checked || row.outcome.card->edits == row.queued.item.edits)) {
            if (!Prompts::confirm(this, row.finding(grave)->text,
                                  tr("The history will record that you enrolled it all the same."),
                                  grave == Mismatch ? tr("It is the same person") : tr("Enrol it as it is")))
                return;
        } else {
            accepted.erase(grave);
        }
    if (const int at = stack_->rowOf(row.queued.id); at >= 0) {
        stack_->enrol({at}, accepted);
        goTo(rowAfter(at, 1));
    }
}

void CardDesk::enrolClean() {
    panel_->form().flush();
    std::vector<int> named;
    for (int row = 0; row < stack_->rowCount(); ++row)
        if (const StackedCard& card = stack_->rows()[row];
            !card.queued.item.subject.isEmpty() && !card.showsNoCard())
            named.push_back(row);
    stack_->enrol(named, {});
}

} // namespace whorl
