#include "app/gui/enrol/queue_table.h"

#include "app/gui/enrol/enrol_queue.h"
#include "widgets/lists/print_list.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace whorl {
namespace {

constexpr int queueRowHeight = 46;

class QueueFileDelegate : public QStyledItemDelegate {
public:
    explicit QueueFileDelegate(EnrolQueue& queue) : QStyledItemDelegate(&queue), queue_(queue) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        drawThumbnail(
            *painter,
            QRect(option.rect.topLeft(), QSize(queueRowHeight, queueRowHeight)).adjusted(2, 2, -2, -2),
            queue_.rows()[index.row()].thumbnail);
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->features |= QStyleOptionViewItem::HasDecoration;
        option->decorationSize = {queueRowHeight - 4, queueRowHeight - 4};
        option->textElideMode = Qt::ElideMiddle;
    }

private:
    const EnrolQueue& queue_;
};

} // namespace

QueueTable::QueueTable(EnrolQueue& queue) : Table(&queue, tr("Enrolment queue")) {
    setSelectionMode(ExtendedSelection);
    setItemDelegateForColumn(EnrolQueue::File, new QueueFileDelegate(queue));
    verticalHeader()->setDefaultSectionSize(queueRowHeight);
    setVerticalScrollMode(ScrollPerItem);
    setColumnWidths({27, 13, 14, 5, 6});
    // The header would otherwise ask of every row, at each repaint, whether its whole column is selected.
    horizontalHeader()->setSelectionModel(new QItemSelectionModel(&queue, this));
    connect(verticalScrollBar(), &QScrollBar::valueChanged, &queue, &EnrolQueue::setFirstVisibleRow);
}

std::vector<int> QueueTable::selectedRows() const {
    std::vector<int> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        for (int row = range.top(), last = range.bottom(); row <= last; ++row)
            rows.push_back(row);
    std::ranges::sort(rows);
    return rows;
}

void QueueTable::selectRows(int first, int last) {
    selectWhere([=](int row) { return first <= row && row <= last; });
}

void QueueTable::selectWhere(const std::function<bool(int)>& wanted) {
    QItemSelection selection;
    const int rows = model()->rowCount();
    for (int row = 0; row < rows; ++row) {
        const int first = row;
        while (row < rows && wanted(row))
            ++row;
        if (row > first)
            selection.select(model()->index(first, 0), model()->index(row - 1, EnrolQueue::ColumnCount - 1));
    }
    if (selection.isEmpty())
        return;
    selectionModel()->setCurrentIndex(selection.front().topLeft(), QItemSelectionModel::NoUpdate);
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

} // namespace whorl
