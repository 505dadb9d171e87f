#include "app/gui/figures/figure_table_view.h"

#include "widgets/style/labels.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <numeric>
#include <span>

namespace whorl {
namespace {

/// Breaks a long heading at the space nearest its middle, so that a dozen columns fit a small screen.
QString onTwoLines(QString title) {
    constexpr qsizetype longestLine = 7;
    const qsizetype middle = title.size() / 2;
    const qsizetype before = title.lastIndexOf(u' ', middle), after = title.indexOf(u' ', middle);
    const qsizetype space = after < 0 || (before >= 0 && middle - before <= after - middle) ? before : after;
    if (title.size() > longestLine && space > 0)
        title[space] = u'\n';
    return title;
}

/// Keeps a number apart from the words that begin the next column.
class SpacedCells : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->text = QChar(QChar::Nbsp) + option->text + QChar(QChar::Nbsp);
    }
};

} // namespace

class FigureTableModel : public QAbstractTableModel {
public:
    void setTable(std::shared_ptr<const FigureTable> table) {
        beginResetModel();
        table_ = std::move(table);
        order_.resize(table_ ? table_->rows.size() : 0);
        std::iota(order_.begin(), order_.end(), 0);
        endResetModel();
    }

    const FigureRow& rowAt(int row) const { return table_->rows[order_[row]]; }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(order_.size());
    }
    int columnCount(const QModelIndex& /*parent*/) const override {
        return table_ ? static_cast<int>(table_->columns.size()) : 0;
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal || section >= columnCount({}))
            return {};
        return role == Qt::DisplayRole         ? onTwoLines(table_->columns[section].title)
               : role == Qt::TextAlignmentRole ? alignmentOf(section)
                                               : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role == Qt::TextAlignmentRole)
            return alignmentOf(index.column());
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
            return {};
        const QString text =
            cellText(table_->columns[index.column()], rowAt(index.row()).cells.value(index.column()));
        return role == Qt::DisplayRole ? text : plainToolTip(text);
    }

    void sort(int column, Qt::SortOrder order) override {
        if (column < 0 || column >= columnCount({}))
            return;
        const auto keyOf = [&](int row) {
            const QVariant& cell = table_->rows[row].cells[column];
            const bool text = cell.typeId() == QMetaType::QString;
            const bool blank = text || cell.isNull() || std::isnan(cell.toDouble());
            return std::pair(blank ? INFINITY : cell.toDouble(), text ? cell.toString() : QString());
        };
        beginResetModel();
        std::ranges::stable_sort(order_, [&](int a, int b) {
            return order == Qt::AscendingOrder ? keyOf(a) < keyOf(b) : keyOf(b) < keyOf(a);
        });
        endResetModel();
    }

private:
    QVariant alignmentOf(int column) const {
        const auto isNumber = [&](const FigureRow& row) {
            return !row.cells.value(column).isNull() &&
                   row.cells.value(column).typeId() != QMetaType::QString;
        };
        const bool text = std::ranges::none_of(
            std::span(table_->rows).first(std::min<std::size_t>(order_.size(), 20)), isNumber);
        return static_cast<int>((text ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
    }

    std::shared_ptr<const FigureTable> table_;
    std::vector<int> order_;
};

FigureTableView::FigureTableView(const QString& accessibleName)
    : Table(new FigureTableModel, accessibleName) {
    model()->setParent(this);
    setItemDelegate(new SpacedCells(this));
    setStyleSheet(QStringLiteral("QHeaderView::section { padding: 0 3px; }"));
    setHorizontalScrollMode(ScrollPerPixel);
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, &QTableView::resizeColumnToContents);
    horizontalHeader()->setStretchLastSection(false);
    horizontalHeader()->setResizeContentsPrecision(60);
    horizontalHeader()->setMaximumSectionSize(400);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
}

FigureTableModel& FigureTableView::figureModel() const {
    return *static_cast<FigureTableModel*>(model());
}

void FigureTableView::showTable(std::shared_ptr<const FigureTable> table) {
    // Sorting more would hold the window; a spreadsheet can sort the export.
    constexpr std::size_t mostSortedRows = 10'000;
    const bool sortable = table && table->rows.size() > 6 && table->rows.size() <= mostSortedRows;
    figureModel().setTable(std::move(table));
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(sortable);
    horizontalHeader()->setSectionsClickable(sortable);
    // Only the column that is sorted by needs room for the arrow.
    horizontalHeader()->setSortIndicatorShown(false);
    resizeColumnsToContents();
    horizontalHeader()->setSortIndicatorShown(sortable);
    updateGeometry();
}

const FigureRow* FigureTableView::rowAt(int row) const {
    return row >= 0 && row < model()->rowCount() ? &figureModel().rowAt(row) : nullptr;
}

void FigureTableView::showAllRows() {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QSize FigureTableView::sizeHint() const {
    constexpr int mostRows = 16;
    const int scrollBar =
        horizontalHeader()->length() > width() ? horizontalScrollBar()->sizeHint().height() : 0;
    return {Table::sizeHint().width(),
            horizontalHeader()->sizeHint().height() +
                std::min(model()->rowCount(), mostRows) * verticalHeader()->defaultSectionSize() + scrollBar +
                2};
}

QSize FigureTableView::minimumSizeHint() const {
    return Table::minimumSizeHint().boundedTo(sizeHint());
}

void FigureTableView::resizeEvent(QResizeEvent* event) {
    Table::resizeEvent(event);
    updateGeometry();
}

} // namespace whorl
