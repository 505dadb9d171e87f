#include "app/gui/enrol/enrol_queue.h"

#include "widgets/style/labels.h"
#include "widgets/style/theme.h"

#include <QApplication>
#include <QFileInfo>
#include <QThread>

namespace whorl {
namespace {

/// A row that has been read holds its template, so a long queue is read only this far, and where one looks.
constexpr int rowsReadAhead = 2000;
constexpr int mostRowsInView = 40;
constexpr int queueThumbnailSide = 88;

QString queueCellText(const QueueRow& row, int column) {
    switch (column) {
    case EnrolQueue::File:
        return QFileInfo(row.item.source.path).fileName();
    case EnrolQueue::Subject:
        return row.item.subject;
    case EnrolQueue::Finger:
        return row.positionText();
    case EnrolQueue::Ppi:
        return row.ppiText();
    case EnrolQueue::Quality:
        return row.qualityText();
    default:
        return row.statusText();
    }
}

} // namespace

EnrolQueue::EnrolQueue(QObject* parent)
    : QAbstractTableModel(parent), readers_(std::clamp(QThread::idealThreadCount(), 1, 4)) {
    for (Reader& reader : readers_) {
        connect(&reader.task, &Task::finished, this, &EnrolQueue::readMore);
        connect(&reader.task, &Task::failed, this, [this, &reader](const QString& message) {
            changeRow(reader.key, [&](QueueRow& row) {
                row.read = row.unusable = true;
                row.problems = {message};
            });
        });
    }
}

void EnrolQueue::add(std::vector<EnrolItem> items) {
    if (items.empty())
        return;
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(items.size()) - 1);
    for (EnrolItem& item : items) {
        QueueRow& row = rows_.emplace_back();
        row.key = ++lastKey_;
        row.item = std::move(item);
    }
    endInsertRows();
    readMore();
}

void EnrolQueue::removeIf(const std::function<bool(int)>& unwanted) {
    beginResetModel();
    for (int i = 0; i < rowCount(); ++i)
        if (rows_[i].stage != QueueRow::Stage::Enrolling && unwanted(i))
            rows_[i].key = 0;
    std::erase_if(rows_, [](const QueueRow& row) { return row.key == 0; });
    endResetModel();
    readMore();
}

void EnrolQueue::clear() {
    endEnrolling();
    removeIf([](int) { return true; });
}

void EnrolQueue::edit(const std::vector<int>& rows, const std::function<void(EnrolItem&)>& change) {
    for (const int index : rows) {
        QueueRow& row = rows_[index];
        if (!row.editable())
            continue;
        const PrintSource before = row.item.source;
        row.item.samePerson = false;
        change(row.item);
        if (row.item.source != before || row.stage == QueueRow::Stage::Refused)
            row.forgetReading();
        row.stage = QueueRow::Stage::Waiting;
    }
    announceAll();
    readMore();
}

void EnrolQueue::setFirstVisibleRow(int row) {
    firstVisible_ = std::max(row, 0);
    readMore();
}

EnrolQueue::Batch EnrolQueue::beginEnrolling() {
    enrolling_ = true;
    Batch batch;
    for (QueueRow& row : rows_)
        if (row.ready()) {
            row.stage = QueueRow::Stage::Enrolling;
            batch.items.push_back(row.item);
            batch.keys.push_back(row.key);
        }
    announceAll();
    return batch;
}

void EnrolQueue::noteOutcome(std::int64_t key, const EnrolOutcome& outcome) {
    changeRow(key, [&](QueueRow& row) { row.takeOutcome(outcome); });
}

void EnrolQueue::endEnrolling() {
    enrolling_ = false;
    for (QueueRow& row : rows_)
        if (row.stage == QueueRow::Stage::Enrolling)
            row.stage = QueueRow::Stage::Waiting;
    announceAll();
    readMore();
}

void EnrolQueue::changeRow(std::int64_t key, const std::function<void(QueueRow&)>& change) {
    const auto found = std::ranges::lower_bound(rows_, key, {}, &QueueRow::key);
    if (found == rows_.end() || found->key != key)
        return;
    change(*found);
    const auto row = static_cast<int>(found - rows_.begin());
    emit dataChanged(index(row, 0), index(row, ColumnCount - 1));
}

void EnrolQueue::announceAll() {
    if (!rows_.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

const QueueRow* EnrolQueue::nextToRead() const {
    const auto firstUnread = [this](int from, int count, bool evenEnrolled) -> const QueueRow* {
        for (int i = from; i < std::min(from + count, rowCount()); ++i) {
            const QueueRow& row = rows_[i];
            const bool due = row.stage == QueueRow::Stage::Waiting ||
                             (evenEnrolled && row.stage == QueueRow::Stage::Enrolled);
            if (due && !row.read && std::ranges::none_of(readers_, [&](const Reader& reader) {
                    return reader.task.running() && reader.key == row.key;
                }))
                return &row;
        }
        return nullptr;
    };
    if (const QueueRow* inView = firstUnread(firstVisible_, mostRowsInView, !enrolling_))
        return inView;
    return enrolling_ ? nullptr : firstUnread(0, rowsReadAhead, false);
}

void EnrolQueue::readMore() {
    for (Reader& reader : readers_) {
        const QueueRow* next = reader.task.running() ? nullptr : nextToRead();
        if (!next)
            continue;
        reader.key = next->key;
        reader.task.start(
            [source = next->item.source](const Job&) {
                return std::make_shared<const PreparedFile>(prepareFile(source, queueThumbnailSide));
            },
            [this, key = next->key,
             source = next->item.source](const std::shared_ptr<const PreparedFile>& file) {
                changeRow(key, [&](QueueRow& row) {
                    if (row.item.source == source && row.stage != QueueRow::Stage::Refused)
                        row.takeReading(file);
                });
            });
    }
}

int EnrolQueue::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int EnrolQueue::columnCount(const QModelIndex& /*parent*/) const {
    return ColumnCount;
}

QVariant EnrolQueue::data(const QModelIndex& index, int role) const {
    const QueueRow& row = rows_[index.row()];
    if (role == Qt::DisplayRole)
        return queueCellText(row, index.column());
    if (role == Qt::ToolTipRole)
        return plainToolTip(index.column() == File ? row.item.source.path
                                                   : queueCellText(row, index.column()));
    if (role == Qt::ForegroundRole && index.column() == Status && row.needsAttention())
        return warningColour(QApplication::palette());
    return {};
}

QVariant EnrolQueue::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("File"), tr("Subject"), tr("Position"), tr("ppi"), tr("Quality"), tr("Status")}
        .value(section);
}

} // namespace whorl
