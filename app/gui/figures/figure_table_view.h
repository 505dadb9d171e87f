#pragma once

#include "app/gui/common/table.h"
#include "engine/plots/figures.h"

#include <memory>

namespace whorl {

class FigureTableModel;

/// A FigureTable, with its columns fitted. A click on a heading sorts by it.
class FigureTableView : public Table {
public:
    explicit FigureTableView(const QString& accessibleName);

    /// Null empties it.
    void showTable(std::shared_ptr<const FigureTable> table);
    /// Null for a row that is not there.
    const FigureRow* rowAt(int row) const;
    /// From now on it is just as high as its rows, of which there must be few.
    void showAllRows();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    FigureTableModel& figureModel() const;
};

} // namespace whorl
