#include "app/gui/figures/figure_table_view.h"

#include "widgets/style/labels.h"

#include <QHeaderView>

#include <numeric>

namespace whorl {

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
        // Long headings take two lines, so that a dozen columns fit a small screen.
        QString title = table_->columns[section].title;
        if (const qsizetype space = title.lastIndexOf(u' ', title.size() * 2 / 3);
            title.size() > 8 && space > 0)
            title[space] = u'\n';
        return role == Qt::DisplayRole         ? title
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
        const bool text =
            order_.empty() || table_->rows.front().cells.value(column).typeId() == QMetaType::QString;
        return static_cast<int>((text ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
    }

    std::shared_ptr<const FigureTable> table_;
    std::vector<int> order_;
};

FigureTableView::FigureTableView(const QString& accessibleName)
    : Table(new FigureTableModel, accessibleName) {
    model()->setParent(this);
    setStyleSheet(QStringLiteral("QTableView::item { padding: 0 5px; }"));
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
    resizeColumnsToContents();
}

const FigureRow* FigureTableView::rowAt(int row) const {
    return row >= 0 && row < model()->rowCount() ? &figureModel().rowAt(row) : nullptr;
}

int FigureTableView::heightForRows(int rows) const {
    return horizontalHeader()->sizeHint().height() + rows * verticalHeader()->defaultSectionSize() + 2;
}

} // namespace whorl
