#pragma once

#include "app/gui/common/print_presenter.h"
#include "engine/workflows/evaluation/evaluate.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace whorl {

class LinkedPanes;
class Workbench;

/// One search of an evaluation: its probe beside its mate, or beside the rival that outranked it.
class TrialPanes : public QWidget {
    Q_OBJECT
public:
    TrialPanes(Workbench& workbench, QAction* close);

    void showTrial(std::shared_ptr<const Evaluation> evaluation, std::size_t trial);
    void clear();
    void swapMateAndRival();

private:
    void showPair();

    LinkedPanes* panes_;
    QComboBox* partner_;
    QLabel* verdict_;
    PrintPresenter probe_;
    PrintPresenter known_;
    Task pairing_;
    std::shared_ptr<const Evaluation> evaluation_;
    std::size_t trial_ = 0;
};

} // namespace whorl
