#include "app/gui/common/table.h"

#include "widgets/lists/print_list.h"

#include <QHeaderView>

namespace whorl {

Table::Table(QAbstractItemModel* model, const QString& accessibleName) {
    setModel(model);
    setAccessibleName(accessibleName);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    setFrameShape(NoFrame);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
}

void Table::setColumnWidths(const QList<int>& widths) {
    const int digit = fontMetrics().horizontalAdvance(u'0');
    for (int column = 0; column < model()->columnCount(); ++column)
        setColumnWidth(column, widths.value(column, 1) * digit + 10);
}

void Table::setPlaceholder(const QString& text) {
    placeholder_ = text;
    viewport()->update();
}

void Table::setCurrentRow(int row) {
    selectionModel()->setCurrentIndex(model()->index(row, 0),
                                      QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void Table::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    if (current.row() != previous.row())
        emit currentRowChanged(current.row());
}

QModelIndex Table::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) {
    // A table takes Home and End to the first and last column, which means nothing for whole rows.
    if (action == MoveHome || action == MoveEnd)
        return model()->index(action == MoveHome ? 0 : model()->rowCount() - 1, 0);
    return QTableView::moveCursor(action, modifiers);
}

void Table::paintEvent(QPaintEvent* event) {
    if (model()->rowCount() > 0)
        QTableView::paintEvent(event);
    else
        drawPlaceholder(*viewport(), placeholder_);
}

} // namespace whorl
