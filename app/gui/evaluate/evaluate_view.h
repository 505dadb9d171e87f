#pragma once

#include "app/gui/common/view.h"
#include "app/gui/figures/figure_saver.h"
#include "engine/workflows/evaluation/evaluate.h"

class QLabel;
class QStackedWidget;

namespace whorl {

class FiguresPanel;
class TrialPanes;

/// Error rates and index curves of labelled files, and the pair behind any miss.
class EvaluateView : public View {
    Q_OBJECT
public:
    explicit EvaluateView(Workbench& workbench);

    void fillMenu(QMenu& menu) override;
    /// One or two manifests.
    bool takeFiles(const QStringList& paths) override;

protected:
    void reset() override;

private:
    void ask();
    void run(const EvaluationRequest& request);
    void showEvaluation(std::shared_ptr<const Evaluation> evaluation);
    void showPanes(bool shown);

    EvaluationRequest request_;
    std::shared_ptr<const Evaluation> evaluation_;
    QAction* evaluate_;
    QAction* exportOne_;
    QAction* exportAll_;
    QAction* swap_;
    QAction* closePair_;
    QLabel* title_;
    FiguresPanel* figures_;
    TrialPanes* panes_;
    QStackedWidget* pages_;
    Task evaluating_;
    FigureSaver saver_{workbench(), *this};
};

} // namespace whorl
