#pragma once

#include "app/gui/common/task.h"
#include "widgets/style/labels.h"

#include <QAbstractTableModel>

#include <optional>

namespace whorl {

/// A long list from the case, fetched a page at a time, off the interface thread, as the user scrolls.
template <class Row>
class PagedModel : public QAbstractTableModel {
public:
    struct Column {
        QString title;
        std::function<QString(const Row&)> text;
    };
    /// Runs on another thread: at most `limit` rows that follow `last`, or the first ones.
    using Fetch = std::function<std::vector<Row>(const std::optional<Row>& last, int limit)>;

    PagedModel(std::vector<Column> columns, QObject* parent)
        : QAbstractTableModel(parent), columns_(std::move(columns)) {}

    /// The old rows stay until the first page is there; then the model is reset.
    void load(Fetch fetch) {
        fetch_ = std::move(fetch);
        task_.start([pageOf = fetch_](const Job&) { return pageOf({}, pageSize); },
                    [this](std::vector<Row> page) { replace(std::move(page)); });
    }

    void clear() {
        task_.abandon();
        replace({});
    }

    const std::vector<Row>& rows() const { return rows_; }
    Task& task() { return task_; }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }
    int columnCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(columns_.size());
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? columns_[section].title
                                                                        : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
            return {};
        const QString text = columns_[index.column()].text(rows_[index.row()]);
        return role == Qt::DisplayRole ? text : plainToolTip(text);
    }

    bool canFetchMore(const QModelIndex& /*parent*/) const override { return more_ && !task_.running(); }

    void fetchMore(const QModelIndex& parent) override {
        if (canFetchMore(parent))
            task_.start([pageOf = fetch_, last = rows_.back()](const Job&) { return pageOf(last, pageSize); },
                        [this](std::vector<Row> page) { append(std::move(page)); });
    }

private:
    static constexpr int pageSize = 500;

    void replace(std::vector<Row> page) {
        beginResetModel();
        rows_ = std::move(page);
        more_ = std::ssize(rows_) == pageSize;
        endResetModel();
    }

    void append(std::vector<Row> page) {
        more_ = std::ssize(page) == pageSize;
        if (page.empty())
            return;
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(page.size()) - 1);
        std::ranges::move(page, std::back_inserter(rows_));
        endInsertRows();
    }

    std::vector<Column> columns_;
    std::vector<Row> rows_;
    Fetch fetch_;
    bool more_ = false;
    Task task_;
};

} // namespace whorl
