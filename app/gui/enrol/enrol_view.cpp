#include "app/gui/enrol/enrol_view.h"

#include "app/gui/cards/card_desk.h"
#include "app/gui/common/prompts.h"
#include "app/gui/enrol/pattern_dialog.h"
#include "app/gui/enrol/queue_editor.h"
#include "app/gui/enrol/queue_table.h"
#include "engine/formats/io/failure.h"
#include "engine/formats/manifest/folder_pattern.h"
#include "engine/workflows/file_lists.h"
#include "widgets/style/actions.h"
#include "widgets/style/empty_state.h"
#include "widgets/style/labels.h"

#include <QBoxLayout>
#include <QDir>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>
#include <QToolBar>

namespace whorl {
namespace {

struct ListedFiles {
    std::vector<EnrolItem> items;
    std::vector<CardItem> cards;
    QStringList problems;
};

void listDroppedFiles(ListedFiles& listed, const QStringList& paths, bool asCards, const Job& job) {
    const auto addFile = [&](const QString& path) {
        job.throwIfCancelled();
        if (asCards || looksLikeCardScan(path))
            listed.cards.push_back({.path = path});
        else
            listed.items.emplace_back().source.path = path;
    };
    for (const QString& path : paths) {
        try {
            if (QFileInfo(path).isDir()) {
                const QStringList names = listFolder(path, job);
                if (names.isEmpty())
                    listed.problems << EnrolView::tr("%1: the folder holds no files.").arg(path);
                for (const QString& name : names)
                    if (!Prompts::isManifest(name))
                        addFile(QDir(path).filePath(name));
            } else if (!Prompts::isManifest(path)) {
                addFile(path);
            } else if (const auto rows = readManifest(path, ManifestUse::Enrolment);
                       asCards || (!rows.front().position && looksLikeCardScan(rows.front().file))) {
                std::ranges::move(cardItemsOf(readManifest(path, ManifestUse::Cards)),
                                  std::back_inserter(listed.cards));
            } else {
                std::ranges::move(enrolItemsOf(rows), std::back_inserter(listed.items));
            }
        } catch (const Error& error) {
            listed.problems << messageOf(error);
        }
    }
}

} // namespace

EnrolView::EnrolView(Workbench& workbench)
    : View(workbench),
      queue_(new EnrolQueue(this)),
      table_(new QueueTable(*queue_)),
      editor_(new QueueEditor(workbench, *queue_)),
      pages_(new QStackedWidget),
      tabs_(new QTabWidget),
      cards_(new CardDesk(workbench)),
      totals_(new QLabel) {
    workbench.watch(listing_, tr("Listing files"));
    workbench.watch(enrolling_, tr("Enrolling"));
    makeActions();

    totals_->setContentsMargins(0, 0, 8, 0);
    QToolBar* bar = makeViewBar();
    bar->addActions(addActions_);
    bar->addSeparator();
    bar->addActions({remove_, clearEnrolled_, resolve_});
    bar->addWidget(makeBarSpacer());
    bar->addWidget(totals_);
    bar->addWidget(actionButton(enrol_, true));
    pages_->addWidget(new EmptyState(
        "enrol", tr("Drop prints here"),
        tr("Images, scanned cards, ANSI/NIST files, minutiae records, folders or a CSV manifest. "
           "You see each print and its quality before it enters the case."),
        addActions_));
    pages_->addWidget(makeSplitter({table_, editor_}, {880, 400}, 0));
    addCardsPage(makeColumn({bar, pages_}));

    totalsDue_.setSingleShot(true);
    totalsDue_.setInterval(50);
    connect(&totalsDue_, &QTimer::timeout, this, &EnrolView::showTotals);
    connect(queue_, &EnrolQueue::dataChanged, this, [this] {
        if (!totalsDue_.isActive())
            totalsDue_.start();
    });
    connect(queue_, &EnrolQueue::rowsInserted, this, &EnrolView::showTotals);
    connect(queue_, &EnrolQueue::modelReset, this, &EnrolView::showTotals);
    connect(queue_, &EnrolQueue::modelReset, this, &EnrolView::selectionChanged);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &EnrolView::selectionChanged);
    connect(table_, &Table::currentRowChanged, this, &EnrolView::selectionChanged);
    connect(table_, &Table::activated, this,
            [this](const QModelIndex& cell) { editor_->focusField(cell.column()); });
    connect(editor_, &QueueEditor::entered, this, &EnrolView::moveToNextRow);
    connect(&enrolling_, &Task::finished, this, &EnrolView::enrolmentEnded);
    connect(&listing_, &Task::finished, this, &EnrolView::listPending);
    EnrolView::reset();
}

void EnrolView::addCardsPage(QWidget* prints) {
    prints->setFocusProxy(table_);
    confineKey(enrol_, prints);
    tabs_->setAccessibleName(tr("Kind of file"));
    tabs_->setDocumentMode(true);
    tabs_->addTab(prints, tr("Prints"));
    tabs_->addTab(cards_, tr("Cards"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(tabs_);
    setFocusProxy(prints);
    connect(tabs_, &QTabWidget::currentChanged, this, [this] { setFocusProxy(tabs_->currentWidget()); });
    connect(cards_, &View::wanted, this, [this] {
        tabs_->setCurrentWidget(cards_);
        emit wanted();
    });
    connect(cards_, &CardDesk::scansChosen, this, [this](const QStringList& paths) {
        pendingScans_ << paths;
        pendingScans_.removeAll(QString());
        listPending();
    });
    const CardStack* stack = &cards_->stack();
    const auto count = [this, stack] {
        tabs_->setTabText(1, stack->rowCount() == 0 ? tr("Cards") : tr("Cards (%L1)").arg(stack->rowCount()));
        // Cards that waited in the case when it was opened, or that came from the watched folder.
        if (queue_->rows().empty() && (stack->rowCount() > 0 || !isVisible()))
            tabs_->setCurrentIndex(stack->rowCount() == 0 ? 0 : 1);
    };
    connect(stack, &CardStack::rowsInserted, this, count);
    connect(stack, &CardStack::rowsRemoved, this, count);
    connect(stack, &CardStack::modelReset, this, count);
}

bool EnrolView::enrolling() const {
    return enrolling_.running() || cards_->stack().enrolling();
}

void EnrolView::makeActions() {
    addActions_ = {
        makeViewAction(tr("Add &files…"), Qt::CTRL | Qt::Key_E, "file",
                       [this] { takeFiles(Prompts::openFiles(this, tr("Add files to enrol"))); }),
        makeViewAction(tr("Add a f&older…"), {}, "folder",
                       [this] { takeFiles({Prompts::openFolder(this, tr("Add a folder to enrol"))}); }),
        makeViewAction(
            tr("Add a folder &by file names…"), {}, "folder",
            [this] { PatternDialog::ask(this, [this](const auto& rows) { addItems(enrolItemsOf(rows)); }); }),
        makeViewAction(tr("Add a &manifest…"), {}, "manifest", [this] {
            takeFiles({Prompts::openFile(this, tr("Add a manifest to enrol"), Prompts::manifestFilter())});
        })};
    // Short in the bar, which must keep room for the Enrol button on a small screen.
    const QStringList shortTexts{tr("Add files…"), tr("Folder…"), tr("By file names…"), tr("Manifest…")};
    for (int i = 0; i < shortTexts.size(); ++i)
        addActions_[i]->setIconText(shortTexts[i]);
    remove_ = makeViewAction(tr("&Remove from the queue"), QKeySequence::Delete, nullptr,
                             [this] { removeSelected(); });
    remove_->setIconText(tr("Remove"));
    confineKey(remove_, table_);
    selectionActions_ = {makeViewAction(tr("Use file &names as subject IDs"), {}, nullptr,
                                        [this] {
                                            queue_->edit(table_->selectedRows(), [](EnrolItem& item) {
                                                item.subject = QFileInfo(item.source.path).completeBaseName();
                                            });
                                            selectionChanged();
                                        }),
                         makeViewAction(tr("Resolution, &page or raw size…"), {}, nullptr,
                                        [this] { editor_->askHowToRead(); }),
                         makeViewAction(tr("Place the &iris's outline…"), {}, nullptr,
                                        [this] { editor_->askForIrisOutline(); }),
                         remove_};
    table_->addActions(selectionActions_);
    table_->setContextMenuPolicy(Qt::ActionsContextMenu);
    resolve_ = makeViewAction(tr("&Give missing resolutions"), {}, "measure", [this] { selectUnresolved(); });
    clearEnrolled_ = makeViewAction(tr("&Clear enrolled"), {}, nullptr, [this] {
        queue_->removeIf([this](int row) { return queue_->rows()[row].stage == QueueRow::Stage::Enrolled; });
    });
    elimination_ = makeViewAction(tr("For e&limination only"), {}, nullptr, [this] { showTotals(); });
    elimination_->setCheckable(true);
    enrol_ = makeViewAction({}, Qt::CTRL | Qt::Key_Return, nullptr, [this] { enrolReady(); });
    enrol_->setShortcuts({enrol_->shortcut(), Qt::CTRL | Qt::Key_Enter});
    release_ = makeViewAction(tr("Enrol the &held files as the same person…"), {}, nullptr,
                              [this] { releaseHeld(); });
    table_->addAction(release_);
}

void EnrolView::fillMenu(QMenu& menu) {
    for (const QList<QAction*>& group : {addActions_,
                                         selectionActions_ + QList{clearEnrolled_, resolve_},
                                         {elimination_, release_, enrol_}}) {
        menu.addSeparator();
        menu.addActions(group);
    }
    menu.addSeparator();
    cards_->fillMenu(*menu.addMenu(tr("Car&ds")));
}

void EnrolView::reset() {
    pendingPaths_.clear();
    pendingScans_.clear();
    listing_.abandon();
    enrolling_.abandon();
    added_ = 0;
    elimination_->setChecked(false);
    for (QAction* action : addActions_ + QList{elimination_})
        action->setEnabled(workbench().canWrite());
    queue_->clear();
}

bool EnrolView::takeFiles(const QStringList& paths) {
    if (!workbench().canWrite())
        return false;
    pendingPaths_ << paths;
    pendingPaths_.removeAll(QString());
    listPending();
    return true;
}

void EnrolView::listPending() {
    if ((pendingPaths_.isEmpty() && pendingScans_.isEmpty()) || listing_.running())
        return;
    listing_.start(
        [paths = std::exchange(pendingPaths_, {}), scans = std::exchange(pendingScans_, {})](const Job& job) {
            ListedFiles listed;
            listDroppedFiles(listed, paths, false, job);
            listDroppedFiles(listed, scans, true, job);
            return listed;
        },
        [this](ListedFiles listed) {
            workbench().reportProblems(listed.problems);
            if (!listed.cards.empty())
                tabs_->setCurrentWidget(cards_);
            for (CardItem& card : listed.cards)
                card.standing = {elimination_->isChecked(), workbench().investigation()};
            cards_->stack().add(std::move(listed.cards));
            addItems(std::move(listed.items));
        });
}

void EnrolView::addItems(std::vector<EnrolItem> items) {
    if (items.empty())
        return;
    tabs_->setCurrentIndex(0);
    const int first = queue_->rowCount();
    const bool named = !items.front().subject.isEmpty();
    queue_->add(std::move(items));
    // Files without a subject are selected together, ready for one ID to be typed.
    table_->selectRows(first, named ? first : queue_->rowCount() - 1);
    if (!isVisible())
        return;
    if (named)
        table_->setFocus();
    else
        editor_->focusField(EnrolQueue::Subject);
}

void EnrolView::selectionChanged() {
    std::vector<int> selected = table_->selectedRows();
    for (QAction* action : std::as_const(selectionActions_))
        action->setEnabled(!selected.empty());
    editor_->setRows(std::move(selected), table_->currentRow());
}

void EnrolView::moveToNextRow() {
    const std::vector<int> selected = table_->selectedRows();
    if (selected.empty() || selected.back() + 1 == queue_->rowCount())
        return editor_->commit();
    table_->selectRows(selected.back() + 1, selected.back() + 1);
    if (auto* field = qobject_cast<QLineEdit*>(focusWidget()))
        field->selectAll();
}

void EnrolView::removeSelected() {
    const std::vector<int> selected = table_->selectedRows();
    queue_->removeIf([&](int row) { return std::ranges::binary_search(selected, row); });
    if (const int next = std::min(selected.front(), queue_->rowCount() - 1); next >= 0)
        table_->selectRows(next, next);
}

void EnrolView::selectUnresolved() {
    table_->selectWhere([this](int row) { return queue_->rows()[row].needsPpi; });
    editor_->focusField(EnrolQueue::Ppi);
}

void EnrolView::releaseHeld() {
    std::vector<int> held = table_->selectedRows();
    std::erase_if(held, [this](int row) { return !queue_->rows()[row].held; });
    if (held.empty())
        return emit workbench().problem(tr("Select the held files first."));
    if (!Prompts::confirm(
            this, tr("Files selected that are clearly unlike their subject's prints: %L1.").arg(held.size()),
            tr("The history will record that you enrolled them all the same."), tr("It is the same person")))
        return;
    queue_->edit(held, [](EnrolItem& item) { item.samePerson = true; });
    enrolReady();
}

void EnrolView::enrolReady() {
    editor_->commit();
    added_ = 0;
    const EnrolOptions options{elimination_->isChecked(), workbench().investigation()};
    enrolling_.start(
        [this, path = workbench().casePath(), options,
         batch = std::make_shared<const EnrolQueue::Batch>(queue_->beginEnrolling())](const TaskJob& job) {
            Case target(path);
            enrol(target, batch->items, options, job, [&](const EnrolOutcome& outcome) {
                job.post([this, key = batch->keys[outcome.item], outcome] {
                    added_ += std::ssize(outcome.added);
                    queue_->noteOutcome(key, outcome);
                });
            });
        },
        [] {});
    table_->setFocus();
    showTotals();
}

void EnrolView::enrolmentEnded() {
    queue_->endEnrolling();
    showTotals();
    if (added_ == 0)
        return;
    emit workbench().news(tr("Prints added to the case: %L1.").arg(added_));
    emit workbench().caseChanged();
}

void EnrolView::showTotals() {
    int ready = 0;
    int enrolled = 0;
    int stuck = 0;
    bool unresolved = false;
    bool held = false;
    for (const QueueRow& row : queue_->rows()) {
        ready += row.ready();
        enrolled += row.stage == QueueRow::Stage::Enrolled;
        stuck += row.needsAttention();
        held = held || row.held;
        unresolved = unresolved || row.needsPpi;
    }
    QStringList totals;
    if (enrolled > 0)
        totals << tr("%L1 enrolled").arg(enrolled);
    if (stuck > 0)
        totals << tr("⚠ %L1 held back").arg(stuck);
    totals_->setText(totals.join(QStringLiteral(" · ")));

    const QString verb = ready == 0   ? tr("&Enrol")
                         : ready == 1 ? tr("&Enrol 1 file")
                                      : tr("&Enrol %L1 files").arg(ready);
    enrol_->setText(elimination_->isChecked() ? tr("%1 for elimination only").arg(verb) : verb);
    enrol_->setEnabled(ready > 0 && !enrolling_.running());
    release_->setEnabled(held && !enrolling_.running());
    resolve_->setEnabled(unresolved);
    clearEnrolled_->setEnabled(enrolled > 0);
    pages_->setCurrentIndex(queue_->rows().empty() ? 0 : 1);
}

} // namespace whorl
