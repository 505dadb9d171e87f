#include "app/gui/evaluate/evaluate_view.h"

#include "app/gui/common/message_text.h"
#include "app/gui/evaluate/evaluation_dialog.h"
#include "app/gui/evaluate/trial_panes.h"
#include "app/gui/figures/figures_panel.h"
#include "engine/formats/manifest/manifest_name.h"
#include "widgets/style/empty_state.h"
#include "widgets/style/labels.h"

#include <QFileInfo>
#include <QMenu>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolBar>

namespace whorl {

EvaluateView::EvaluateView(Workbench& workbench)
    : View(workbench),
      evaluate_(makeViewAction(tr("&Evaluate…"), {}, "evaluate", [this] { ask(); })),
      exportOne_(makeViewAction(tr("E&xport this figure…"), {}, "export",
                                [this] { saver_.askForOne(figures_->figures(), figures_->currentKey()); })),
      exportAll_(makeViewAction(tr("Export &all figures…"), {}, "folder",
                                [this] { saver_.askForAll(figures_->figures()); })),
      swap_(makeViewAction(tr("Show the &mate or the rival"), Qt::Key_R, nullptr,
                           [this] { panes_->swapMateAndRival(); })),
      closePair_(makeViewAction(tr("&Close the pair"), {}, nullptr, [this] { showPanes(false); })),
      title_(new ElidedLabel),
      figures_(new FiguresPanel),
      panes_(new TrialPanes(workbench, closePair_)),
      pages_(new QStackedWidget) {
    workbench.watch(evaluating_, tr("Evaluating"));
    confineKey(swap_, this);
    title_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    title_->setMinimumWidth(1);
    title_->setContentsMargins(8, 0, 8, 0);
    QToolBar* bar = makeViewBar();
    bar->addAction(evaluate_);
    bar->addSeparator();
    bar->addWidget(title_);
    bar->addActions({exportOne_, exportAll_});
    QSplitter* results = makeSplitter({figures_, panes_}, {220, 400}, 1);
    results->setOrientation(Qt::Vertical);
    pages_->addWidget(new EmptyState(
        "evaluate", tr("Measure searches on samples whose owners you know"),
        tr("Take the open case's subjects, or drop manifests of a gallery and of probes, for error rates, "
           "curves, and each index's hit rate. Nothing is enrolled."),
        {evaluate_}));
    pages_->addWidget(results);
    setContent(bar, pages_);

    const auto openPair = [this](std::int64_t trial) {
        showPanes(true);
        panes_->showTrial(evaluation_, trial);
    };
    connect(figures_, &FiguresPanel::chosen, this, openPair);
    connect(figures_, &FiguresPanel::stepped, this, [this, openPair](std::int64_t trial) {
        if (panes_->isVisible())
            openPair(trial);
    });
    connect(&workbench, &Workbench::printsRemoved, this, &EvaluateView::reset);
    showEvaluation({});
}

void EvaluateView::reset() {
    // Figures of a case name its people.
    if (!std::exchange(request_.casePath, {}).isEmpty())
        evaluating_.abandon();
    if (evaluation_ && evaluation_->samples.front().stored != 0)
        showEvaluation({});
}

void EvaluateView::fillMenu(QMenu& menu) {
    menu.addActions({evaluate_, exportOne_, exportAll_});
    menu.addSeparator();
    menu.addActions({swap_, closePair_});
}

bool EvaluateView::takeFiles(const QStringList& paths) {
    if (paths.size() > 2 || !std::ranges::all_of(paths, isManifestName)) {
        emit workbench().problem(tr("Drop one or two manifests here: a gallery's, and its probes'."));
        return true;
    }
    // Only a first guess: the dialog shows it.
    const auto isProbes = [](const QString& path) {
        return QFileInfo(path).fileName().contains(u"probe", Qt::CaseInsensitive);
    };
    const bool probesFirst = isProbes(paths.front());
    if (paths.size() == 2 || !probesFirst)
        request_.casePath.clear();
    (probesFirst ? request_.probes : request_.gallery) = paths.front();
    if (paths.size() == 2)
        (probesFirst ? request_.gallery : request_.probes) = paths.back();
    ask();
    return true;
}

void EvaluateView::ask() {
    auto* dialog = new EvaluationDialog(request_, workbench().casePath(), this);
    connect(dialog, &EvaluationDialog::requested, this, &EvaluateView::run);
    dialog->open();
}

void EvaluateView::run(const EvaluationRequest& request) {
    request_ = request;
    evaluating_.start(
        [request](const Job& job) { return std::make_shared<const Evaluation>(evaluate(request, job)); },
        [this](std::shared_ptr<const Evaluation> evaluation) {
            QStringList problems;
            std::ranges::transform(evaluation->problems, std::back_inserter(problems), withoutFlags);
            workbench().reportProblems(problems);
            showEvaluation(std::move(evaluation));
            if (isVisible())
                setFocus();
        });
}

void EvaluateView::showEvaluation(std::shared_ptr<const Evaluation> evaluation) {
    evaluation_ = std::move(evaluation);
    const bool shown = evaluation_ != nullptr;
    figures_->showFigures({evaluation_, shown ? &evaluation_->figures : nullptr});
    title_->setText(shown ? evaluation_->figures.title : QString());
    exportOne_->setEnabled(shown);
    exportAll_->setEnabled(shown);
    pages_->setCurrentIndex(shown ? 1 : 0);
    setFocusProxy(shown ? figures_ : pages_->currentWidget());
    showPanes(false);
}

void EvaluateView::showPanes(bool shown) {
    const bool opening = shown && panes_->isHidden();
    panes_->setVisible(shown);
    if (!shown)
        panes_->clear();
    if (opening)
        static_cast<QSplitter*>(panes_->parentWidget())->setSizes({height() / 3, 2 * height() / 3});
    swap_->setEnabled(shown);
    closePair_->setEnabled(shown);
}

} // namespace whorl
