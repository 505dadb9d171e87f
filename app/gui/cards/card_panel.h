#pragma once

#include "app/gui/cards/card_stack.h"
#include "engine/workflows/cards/card_view.h"
#include "widgets/canvas/viewpoint.h"

#include <QWidget>

class QLabel;
class QStandardItemModel;

namespace whorl {

class BoxEditor;
class CardForm;
class PrintCanvas;
struct PrintScene;
class Table;

/// One card under review: its header beside the form, and its prints in their boxes beside what was found.
class CardPanel : public QWidget {
    Q_OBJECT
public:
    /// Each of `remedies` is offered as a button while it is enabled.
    CardPanel(Workbench& workbench, const QList<QAction*>& remedies);

    /// Null clears it. `next` is decoded ahead.
    void showCard(const StackedCard* row, const StackedCard* next);
    CardForm& form() const { return *form_; }
    BoxEditor& boxes() const { return *boxes_; }
    /// In the layout's order; -1 for none.
    int currentBlock() const;
    void stepBlock(int step);

signals:
    void boxPlaced(whorl::Position block, const whorl::Cutout& cut);
    void currentBlockChanged();

private:
    /// What the images depend on.
    using ViewKey = std::tuple<std::int64_t, double, bool, std::string>;

    void loadImages(const StackedCard& row, const StackedCard* next);
    void showHeader(const std::shared_ptr<const PrintScene>& scene);
    void showBlocks();
    void showFindings(const StackedCard& row);

    CardForm* form_;
    PrintCanvas* header_;
    PrintCanvas* canvas_;
    BoxEditor* boxes_;
    QStandardItemModel* blocks_;
    Table* table_;
    QLabel* doubts_;
    QLabel* notes_;
    std::shared_ptr<const PreparedCard> card_;
    CardItem item_;
    std::optional<ViewKey> shown_;
    /// Of the prints, without its image.
    std::optional<CardView> view_;
    std::optional<Viewpoint> headerView_;
    Task loading_;
};

} // namespace whorl
