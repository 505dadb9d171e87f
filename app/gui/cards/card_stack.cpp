#include "app/gui/cards/card_stack.h"

#include "engine/workflows/search.h"
#include "widgets/canvas/image_pyramid.h"
#include "widgets/style/labels.h"

namespace whorl {
namespace {

/// A card that has been read holds its templates, so a long queue is read only this far ahead.
constexpr int cardsReadAhead = 200;

} // namespace

CardStack::CardStack(Workbench& workbench, QObject* parent)
    : QAbstractListModel(parent), workbench_(workbench) {
    workbench.watch(adding_, tr("Adding cards"));
    workbench.watch(enrolling_, tr("Enrolling cards"));
    for (Task* task : {&syncing_, &watching_, &choosingFolder_})
        workbench.watch(*task);
    for (Checker& checker : checkers_) {
        connect(&checker.task, &Task::finished, this, &CardStack::checkMore);
        connect(&checker.task, &Task::failed, this, [this, &checker](const QString& message) {
            if (const int row = rowOf(checker.id); row >= 0)
                takeOutcome(row, {.problem = message});
        });
    }
    connect(&syncing_, &Task::finished, this, [this] {
        if (syncDue_)
            synchronise();
    });
    connect(&adding_, &Task::finished, this, &CardStack::addNext);
    connect(&enrolling_, &Task::finished, this, &CardStack::enrolmentEnded);
    connect(&watching_, &Task::failed, &watchDue_, &QTimer::stop);
    connect(&watchDue_, &QTimer::timeout, this, &CardStack::lookInFolder);
    watchDue_.setInterval(2000);
}

int CardStack::rowOf(std::int64_t id) const {
    const auto found =
        std::ranges::lower_bound(rows_, id, {}, [](const StackedCard& row) { return row.queued.id; });
    return found != rows_.end() && found->queued.id == id ? static_cast<int>(found - rows_.begin()) : -1;
}

void CardStack::reopen() {
    for (Task* task : {&checkers_[0].task, &checkers_[1].task, &syncing_, &adding_, &enrolling_, &watching_,
                       &choosingFolder_})
        task->abandon();
    removed_.clear();
    gone_.clear();
    toAdd_.clear();
    toEnrol_.clear();
    attended_.reset();
    enrolled_ = held_ = 0;
    watched_.clear();
    watchDue_.stop();
    searcher_ = std::make_shared<Searcher>();
    watch_ = std::make_shared<FolderWatch>();
    beginResetModel();
    rows_.clear();
    endResetModel();
    emit watchChanged();
    synchronise();
}

void CardStack::synchronise() {
    syncDue_ = workbench_.canWrite() && syncing_.running();
    if (syncDue_ || !workbench_.canWrite())
        return;
    std::vector<QueuedCard> changed;
    for (StackedCard& row : rows_)
        if (std::exchange(row.unsaved, false))
            changed.push_back(row.queued);
    syncing_.start(
        [path = workbench_.casePath(), changed, removed = std::exchange(removed_, {})](const Job&) {
            Case target(path);
            if (!changed.empty() || !removed.empty())
                changeCardQueue(target, changed, removed);
            return std::pair(loadCardQueue(target), FolderWatch::folderOf(target));
        },
        [this](const std::pair<std::vector<QueuedCard>, QString>& kept) {
            takeQueue(kept.first);
            if (std::exchange(watched_, kept.second) == kept.second)
                return;
            watched_.isEmpty() ? watchDue_.stop() : watchDue_.start();
            emit watchChanged();
        });
}

void CardStack::takeQueue(const std::vector<QueuedCard>& queue) {
    for (int row = rowCount() - 1; row >= 0; --row)
        if (!rows_[row].enrolling &&
            !std::ranges::binary_search(queue, rows_[row].queued.id, {}, &QueuedCard::id))
            erase(row);
    std::vector<QueuedCard> fresh;
    for (const QueuedCard& card : queue) {
        const int row = rowOf(card.id);
        if (row < 0 && !gone_.contains(card.id))
            fresh.push_back(card);
        // A manifest may name a card that was waiting.
        if (row >= 0 && !rows_[row].unsaved &&
            rows_[row].queued.item.subject.trimmed() != card.item.subject) {
            rows_[row].queued = card;
            rows_[row].checked = false;
            announce(row);
        }
    }
    if (!fresh.empty()) {
        const int first = rowCount();
        beginInsertRows({}, first, first + static_cast<int>(fresh.size()) - 1);
        for (const QueuedCard& card : fresh)
            rows_.push_back({card});
        endInsertRows();
        if (std::exchange(announceAdded_, false))
            emit added(first);
    }
    checkMore();
}

void CardStack::add(std::vector<CardItem> items) {
    std::ranges::move(items, std::back_inserter(toAdd_));
    addNext();
}

void CardStack::addNext() {
    if (toAdd_.empty() || adding_.running())
        return;
    adding_.start(
        [path = workbench_.casePath(), items = std::exchange(toAdd_, {})](const Job& job) {
            Case target(path);
            return queueCards(target, items, job);
        },
        [this](const QStringList& problems) {
            workbench_.reportProblems(problems);
            announceAdded_ = true;
            synchronise();
        });
}

void CardStack::erase(int row) {
    gone_.insert(rows_[row].queued.id);
    beginRemoveRows({}, row, row);
    rows_.erase(rows_.begin() + row);
    endRemoveRows();
}

void CardStack::remove(const std::function<bool(int)>& unwanted) {
    for (int row = rowCount() - 1; row >= 0; --row)
        if (!rows_[row].enrolling && unwanted(row)) {
            removed_.push_back(rows_[row].queued);
            erase(row);
        }
    synchronise();
}

void CardStack::edit(int row, const std::function<void(CardItem&)>& change) {
    if (row < 0 || rows_[row].enrolling)
        return;
    rows_[row].history.remember(rows_[row].queued.item);
    change(rows_[row].queued.item);
    noteChange(row);
}

void CardStack::travel(int row, Travel way) {
    if (row < 0 || rows_[row].enrolling)
        return;
    rows_[row].queued.item = rows_[row].history.travel(way, rows_[row].queued.item);
    noteChange(row);
}

void CardStack::noteChange(int row) {
    ++rows_[row].revision;
    rows_[row].checked = false;
    rows_[row].unsaved = true;
    announce(row);
    synchronise();
    checkMore();
}

void CardStack::announce(int row) {
    emit dataChanged(index(row), index(row));
}

void CardStack::attendTo(int row) {
    attended_ = row < 0 ? 0 : rows_[row].queued.id;
    if (row >= 0)
        rows_[row].checked = false;
    checkMore();
}

void CardStack::readAgain(const std::function<bool(const StackedCard&)>& wanted) {
    for (int row = 0; row < rowCount(); ++row)
        if (!rows_[row].enrolling && wanted(rows_[row])) {
            rows_[row].outcome = {};
            noteChange(row);
        }
}

void CardStack::checkMore() {
    if (!attended_)
        return;
    const int first = std::max(0, rowOf(*attended_));
    const auto isDue = [this](const StackedCard& row) {
        return !row.checked && !row.enrolling && std::ranges::none_of(checkers_, [&](const Checker& checker) {
            return checker.task.running() && checker.id == row.queued.id;
        });
    };
    // One is kept for the card on show, so that a change to it is never behind the reading of others.
    if (!checkers_[0].task.running() && !rows_.empty() && isDue(rows_[first]))
        check(checkers_[0], rows_[first]);
    for (int ahead = 1; ahead < std::min(rowCount(), cardsReadAhead) && !checkers_[1].task.running(); ++ahead)
        if (const StackedCard& row = rows_[(first + ahead) % rows_.size()]; isDue(row))
            check(checkers_[1], row);
}

void CardStack::check(Checker& checker, const StackedCard& row) {
    checker.id = row.queued.id;
    checker.task.start(
        [path = workbench_.casePath(), searcher = searcher_, item = row.queued.item,
         earlier = row.outcome.card](const Job& job) {
            Case source(path);
            CardOutcome result;
            enrolCards(&source, *searcher, {&item, 1}, {.dryRun = true}, job,
                       [&](const CardOutcome& outcome) { result = outcome; }, {&earlier, 1});
            return result;
        },
        [this, id = row.queued.id, revision = row.revision](const CardOutcome& outcome) {
            const int at = rowOf(id);
            if (at >= 0 && rows_[at].revision == revision)
                takeOutcome(at, outcome);
            else if (at >= 0 && !rows_[at].outcome.card && outcome.card && !outcome.card->noCard)
                rows_[at].outcome.card = outcome.card;
        });
}

void CardStack::takeOutcome(int row, const CardOutcome& outcome) {
    rows_[row].outcome = outcome;
    rows_[row].checked = true;
    if (outcome.card)
        rows_[row].thumbnail = QPixmap::fromImage(toQImage(outcome.card->thumbnail));
    announce(row);
}

void CardStack::enrol(const std::vector<int>& rows, const FindingKinds& accepted) {
    Enrolment enrolment{{}, accepted};
    for (const int row : rows)
        if (!std::exchange(rows_[row].enrolling, true)) {
            enrolment.ids.push_back(rows_[row].queued.id);
            announce(row);
        }
    toEnrol_.push_back(enrolment);
    if (!enrolling_.running())
        enrolNext();
}

void CardStack::enrolNext() {
    const Enrolment& next = toEnrol_.front();
    std::vector<CardItem> items;
    std::vector<std::shared_ptr<const PreparedCard>> prepared;
    for (const std::int64_t id : next.ids) {
        items.push_back(rows_[rowOf(id)].queued.item);
        prepared.push_back(rows_[rowOf(id)].outcome.card);
    }
    const auto note = [this](std::int64_t id, const CardOutcome& outcome) {
        using enum CardOutcome::Status;
        const int row = rowOf(id);
        rows_[row].enrolling = false;
        if (outcome.status == Enrolled || outcome.status == AlreadyEnrolled) {
            ++enrolled_;
            lastEnrolled_ = outcome.item.subject.trimmed();
            return erase(row);
        }
        if (outcome.problem.isEmpty())
            ++held_;
        else
            emit workbench_.problem(outcome.problem);
        takeOutcome(row, outcome);
    };
    enrolling_.start(
        [path = workbench_.casePath(), searcher = searcher_, items, prepared, next,
         note](const TaskJob& job) {
            Case target(path);
            auto id = next.ids.begin();
            enrolCards(
                &target, *searcher, items, {.accepted = next.accepted}, job,
                [&](const CardOutcome& outcome) {
                    job.post([note, one = *id++, outcome] { note(one, outcome); });
                },
                prepared);
        },
        [] {});
}

void CardStack::enrolmentEnded() {
    if (toEnrol_.empty())
        return;
    for (const std::int64_t id : toEnrol_.front().ids)
        if (const int row = rowOf(id); row >= 0 && std::exchange(rows_[row].enrolling, false))
            announce(row);
    toEnrol_.pop_front();
    if (!toEnrol_.empty())
        return enrolNext();
    const int enrolled = std::exchange(enrolled_, 0), held = std::exchange(held_, 0);
    if (held > 0)
        emit workbench_.problem(tr("Cards held in the queue for review: %L1.").arg(held));
    if (enrolled > 0) {
        emit workbench_.news(enrolled == 1 ? tr("Enrolled the card of %1.").arg(lastEnrolled_)
                                           : tr("Cards enrolled: %L1.").arg(enrolled));
        emit workbench_.caseChanged();
    }
    attendTo(attended_ ? rowOf(*attended_) : -1);
}

void CardStack::watch(const QString& folder) {
    choosingFolder_.start(
        [path = workbench_.casePath(), folder](const Job&) {
            Case target(path);
            FolderWatch::choose(target, folder);
        },
        [this] { synchronise(); });
}

void CardStack::lookInFolder() {
    if (watching_.running())
        return;
    watching_.start(
        [path = workbench_.casePath(), watch = watch_, folder = watched_](const Job& job) {
            Case target(path);
            return watch->look(target, folder, job);
        },
        [this](const FolderWatch::Taken& taken) {
            workbench_.reportProblems(taken.problems);
            if (taken.files > 0)
                synchronise();
        });
}

int CardStack::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant CardStack::data(const QModelIndex& index, int role) const {
    const StackedCard& row = rows_[index.row()];
    if (role == Qt::DisplayRole)
        return row.summary();
    if (role == Qt::DecorationRole) {
        QPixmap none(1, 1);
        none.fill(Qt::transparent);
        return QIcon(row.thumbnail.isNull() ? none.scaled(72, 96) : row.thumbnail);
    }
    return role == Qt::ToolTipRole ? plainToolTip(row.queued.item.path) : QVariant();
}

} // namespace whorl
