#include "app/gui/enrol/enrol_view.h"

#include "app/gui/cards/card_desk.h"
#include "app/gui/enrol/print_desk.h"
#include "engine/workflows/cards/dropped_files.h"

#include <QBoxLayout>
#include <QMenu>
#include <QTabWidget>

namespace whorl {

EnrolView::EnrolView(Workbench& workbench)
    : View(workbench),
      prints_(new PrintDesk(workbench)),
      cards_(new CardDesk(workbench)),
      tabs_(new QTabWidget),
      switchPage_(addKey(tr("S&witch between prints and cards"), Qt::CTRL | Qt::Key_Tab, [this] {
          tabs_->setCurrentIndex(1 - tabs_->currentIndex());
          setFocus();
      })) {
    workbench.watch(sorting_, tr("Listing files"));
    tabs_->setAccessibleName(tr("Kind of file"));
    tabs_->setDocumentMode(true);
    tabs_->addTab(prints_, tr("Prints"));
    tabs_->addTab(cards_, tr("Cards"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(tabs_);
    setFocusProxy(prints_);

    connect(tabs_, &QTabWidget::currentChanged, this, [this] { setFocusProxy(tabs_->currentWidget()); });
    for (View* page : std::initializer_list<View*>{prints_, cards_})
        connect(page, &View::wanted, this, [this, page] {
            tabs_->setCurrentWidget(page);
            emit wanted();
        });
    connect(prints_, &PrintDesk::filesChosen, this, &EnrolView::takeFiles);
    connect(cards_, &CardDesk::scansChosen, this, [this](const QStringList& paths) {
        pendingScans_ << paths;
        sortPending();
    });
    connect(&cards_->stack(), &CardStack::rowsInserted, this, &EnrolView::countCards);
    connect(&cards_->stack(), &CardStack::rowsRemoved, this, &EnrolView::countCards);
    connect(&cards_->stack(), &CardStack::modelReset, this, &EnrolView::countCards);
    connect(&sorting_, &Task::finished, this, &EnrolView::sortPending);
    EnrolView::reset();
}

void EnrolView::fillMenu(QMenu& menu) {
    prints_->fillMenu(menu);
    menu.addSeparator();
    menu.addAction(switchPage_);
    cards_->fillMenu(*menu.addMenu(tr("Car&ds")));
}

const QList<QAction*>& EnrolView::waysToAdd() const {
    return prints_->waysToAdd();
}

bool EnrolView::enrolling() const {
    return prints_->enrolling() || cards_->stack().enrolling();
}

void EnrolView::reset() {
    pendingPaths_.clear();
    pendingScans_.clear();
    sorting_.abandon();
    switchPage_->setEnabled(workbench().canWrite());
}

void EnrolView::countCards() {
    const int count = cards_->stack().rowCount();
    tabs_->setTabText(1, count == 0 ? tr("Cards") : tr("Cards (%L1)").arg(count));
    // Cards that waited in the case when it was opened, or that came from the watched folder.
    if (prints_->empty() && (count > 0 || !isVisible()))
        tabs_->setCurrentIndex(count == 0 ? 0 : 1);
}

bool EnrolView::takeFiles(const QStringList& paths) {
    if (!workbench().canWrite())
        return false;
    pendingPaths_ << paths;
    sortPending();
    return true;
}

void EnrolView::sortPending() {
    // A file dialog that was cancelled gives an empty path.
    pendingPaths_.removeAll(QString());
    pendingScans_.removeAll(QString());
    if ((pendingPaths_.isEmpty() && pendingScans_.isEmpty()) || sorting_.running())
        return;
    sorting_.start(
        [paths = std::exchange(pendingPaths_, {}), scans = std::exchange(pendingScans_, {})](const Job& job) {
            DroppedFiles sorted;
            sorted.add(paths, false, job);
            sorted.add(scans, true, job);
            return sorted;
        },
        [this](DroppedFiles sorted) {
            workbench().reportProblems(sorted.problems);
            if (!sorted.prints.empty())
                tabs_->setCurrentWidget(prints_);
            else if (!sorted.cards.empty())
                tabs_->setCurrentWidget(cards_);
            for (CardItem& card : sorted.cards)
                card.standing = prints_->standing();
            cards_->stack().add(std::move(sorted.cards));
            prints_->addItems(std::move(sorted.prints));
        });
}

} // namespace whorl
