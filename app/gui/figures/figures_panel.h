#pragma once

#include "engine/plots/figures.h"

#include <QWidget>

#include <array>
#include <memory>

class QLabel;
class QListWidget;
class QStackedWidget;

namespace whorl {

class FigureTableView;
class PlotView;

/// Any Figures: a list of their plots and tables, an overview, and the chosen one at full size.
class FiguresPanel : public QWidget {
    Q_OBJECT
public:
    FiguresPanel();

    /// Null empties it.
    void showFigures(std::shared_ptr<const Figures> figures);
    const std::shared_ptr<const Figures>& figures() const { return figures_; }
    /// Of the plot or table on show; of the first table in the overview.
    QString currentKey() const;

signals:
    /// A click, or Enter, on a point or a row that has a tag.
    void chosen(std::int64_t tag);
    /// The keyboard has moved to a row that has one.
    void stepped(std::int64_t tag);

private:
    QWidget* makeOverview();
    void showCurrent();
    std::shared_ptr<const FigureTable> sharedTable(const FigureTable& table) const {
        return {figures_, &table};
    }

    std::shared_ptr<const Figures> figures_;
    QListWidget* list_;
    QStackedWidget* pages_;
    QLabel* notes_;
    FigureTableView* summary_;
    std::array<PlotView*, 4> overviewPlots_{};
    PlotView* plot_;
    QLabel* tableNote_;
    FigureTableView* table_;
};

} // namespace whorl
