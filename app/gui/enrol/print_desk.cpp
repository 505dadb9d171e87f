#include "app/gui/enrol/print_desk.h"

#include "app/gui/common/prompts.h"
#include "app/gui/enrol/pattern_dialog.h"
#include "app/gui/enrol/queue_editor.h"
#include "app/gui/enrol/queue_table.h"
#include "engine/workflows/file_lists.h"
#include "widgets/style/actions.h"
#include "widgets/style/empty_state.h"
#include "widgets/style/labels.h"

#include <QFileInfo>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolBar>

namespace whorl {
PrintDesk::PrintDesk(Workbench& workbench)
    : View(workbench),
      queue_(new EnrolQueue(this)),
      table_(new QueueTable(*queue_)),
      editor_(new QueueEditor(workbench, *queue_)),
      pages_(new QStackedWidget),
      totals_(new QLabel) {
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
    setContent(bar, pages_);

    totalsDue_.setSingleShot(true);
    totalsDue_.setInterval(50);
    connect(&totalsDue_, &QTimer::timeout, this, &PrintDesk::showTotals);
    connect(queue_, &EnrolQueue::dataChanged, this, [this] {
        if (!totalsDue_.isActive())
            totalsDue_.start();
    });
    connect(queue_, &EnrolQueue::rowsInserted, this, &PrintDesk::showTotals);
    connect(queue_, &EnrolQueue::modelReset, this, &PrintDesk::showTotals);
    connect(queue_, &EnrolQueue::modelReset, this, &PrintDesk::selectionChanged);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &PrintDesk::selectionChanged);
    connect(table_, &Table::currentRowChanged, this, &PrintDesk::selectionChanged);
    connect(table_, &Table::activated, this,
            [this](const QModelIndex& cell) { editor_->focusField(cell.column()); });
    connect(editor_, &QueueEditor::entered, this, &PrintDesk::moveToNextRow);
    connect(&enrolling_, &Task::finished, this, &PrintDesk::enrolmentEnded);
    PrintDesk::reset();
}

EnrolOptions PrintDesk::standing() const {
    return {elimination_->isChecked(), workbench().investigation()};
}

void PrintDesk::makeActions() {
    addActions_ = {
        makeViewAction(tr("Add &files…"), Qt::CTRL | Qt::Key_E, "file",
                       [this] { emit filesChosen(Prompts::openFiles(this, tr("Add files to enrol"))); }),
        makeViewAction(
            tr("Add a f&older…"), {}, "folder",
            [this] { emit filesChosen({Prompts::openFolder(this, tr("Add a folder to enrol"))}); }),
        makeViewAction(
            tr("Add a folder &by file names…"), {}, "folder",
            [this] { PatternDialog::ask(this, [this](const auto& rows) { addItems(enrolItemsOf(rows)); }); }),
        makeViewAction(tr("Add a &manifest…"), {}, "manifest", [this] {
            emit filesChosen(
                {Prompts::openFile(this, tr("Add a manifest to enrol"), Prompts::manifestFilter())});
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
    enrol_ = addKey({}, Qt::CTRL | Qt::Key_Return, [this] { enrolReady(); });
    enrol_->setShortcuts({enrol_->shortcut(), Qt::CTRL | Qt::Key_Enter});
    release_ = makeViewAction(tr("Enrol the &held files as the same person…"), {}, nullptr,
                              [this] { releaseHeld(); });
    table_->addAction(release_);
}

void PrintDesk::fillMenu(QMenu& menu) {
    for (const QList<QAction*>& group : {addActions_,
                                         selectionActions_ + QList{clearEnrolled_, resolve_},
                                         {elimination_, release_, enrol_}}) {
        menu.addSeparator();
        menu.addActions(group);
    }
}

void PrintDesk::reset() {
    enrolling_.abandon();
    added_ = 0;
    elimination_->setChecked(false);
    for (QAction* action : addActions_ + QList{elimination_})
        action->setEnabled(workbench().canWrite());
    queue_->clear();
}

void PrintDesk::addItems(std::vector<EnrolItem> items) {
    if (items.empty())
        return;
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

void PrintDesk::selectionChanged() {
    std::vector<int> selected = table_->selectedRows();
    for (QAction* action : std::as_const(selectionActions_))
        action->setEnabled(!selected.empty());
    editor_->setRows(std::move(selected), table_->currentRow());
}

void PrintDesk::moveToNextRow() {
    const std::vector<int> selected = table_->selectedRows();
    if (selected.empty() || selected.back() + 1 == queue_->rowCount())
        return editor_->commit();
    table_->selectRows(selected.back() + 1, selected.back() + 1);
    if (auto* field = qobject_cast<QLineEdit*>(focusWidget()))
        field->selectAll();
}

void PrintDesk::removeSelected() {
    const std::vector<int> selected = table_->selectedRows();
    queue_->removeIf([&](int row) { return std::ranges::binary_search(selected, row); });
    if (const int next = std::min(selected.front(), queue_->rowCount() - 1); next >= 0)
        table_->selectRows(next, next);
}

void PrintDesk::selectUnresolved() {
    table_->selectWhere([this](int row) { return queue_->rows()[row].needsPpi; });
    editor_->focusField(EnrolQueue::Ppi);
}

void PrintDesk::releaseHeld() {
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

void PrintDesk::enrolReady() {
    editor_->commit();
    added_ = 0;
    enrolling_.start(
        [this, path = workbench().casePath(), options = standing(),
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

void PrintDesk::enrolmentEnded() {
    queue_->endEnrolling();
    showTotals();
    if (added_ == 0)
        return;
    emit workbench().news(tr("Prints added to the case: %L1.").arg(added_));
    emit workbench().caseChanged();
}

void PrintDesk::showTotals() {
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
    setFocusProxy(queue_->rows().empty() ? pages_->currentWidget() : table_);
}

} // namespace whorl
