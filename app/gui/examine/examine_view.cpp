#include "app/gui/examine/examine_view.h"

#include "app/gui/common/prompts.h"
#include "app/gui/evidence/document_menu.h"
#include "app/gui/evidence/inbox_watcher.h"
#include "app/gui/examine/dialogs/examiner_dialogs.h"
#include "app/gui/examine/stages/analysis_stage.h"
#include "app/gui/examine/stages/comparison_stage.h"
#include "app/gui/examine/stages/marks_table.h"
#include "app/gui/examine/stages/overview_stage.h"
#include "app/gui/examine/stages/photograph_stage.h"
#include "engine/workflows/examination/analysis.h"
#include "widgets/style/actions.h"

#include <QAbstractItemView>
#include <QActionGroup>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QStackedWidget>
#include <QToolBar>
#include <QToolButton>

namespace whorl {

ExamineView::ExamineView(Workbench& workbench)
    : View(workbench),
      casework_(workbench),
      renderer_(workbench),
      stages_(new QStackedWidget),
      investigations_(new QComboBox),
      marks_(new QComboBox),
      documents_(new DocumentMenu(casework_, this)),
      inbox_(new InboxWatcher(workbench, this)) {
    workbench.watch(importing_, tr("Adding to the investigation"));
    workbench.watch(removing_, tr("Removing the mark"));
    workbench.watch(finding_);
    makeActions();
    overview_ = new OverviewStage(casework_, {addMarks_, addElimination_});
    comparison_ = new ComparisonStage(casework_, renderer_);
    addStage(overview_, tr("Overview"));
    addStage(new PhotographStage(casework_), tr("Photograph"));
    addStage(new AnalysisStage(casework_, renderer_), tr("Analysis"));
    addStage(comparison_, tr("Comparison"));
    setContent(makeBar(), stages_);
    connectParts();
    ExamineView::reset();
}

ExamineView::~ExamineView() {
    emit casework_.settling();
    // The stages use the casework to the last.
    casework_.disconnect();
    delete stages_;
}

void ExamineView::makeActions() {
    addMarks_ = addKey(tr("Add &marks…"), Qt::Key_Insert, "file", [this] {
        takeFiles(Prompts::openFiles(this, tr("Choose photographs or scans of marks")));
    });
    addElimination_ = addKey(tr("Add &elimination prints…"), {}, nullptr, [this] { addEliminationPrints(); });
    investigationActions_ = {addKey(tr("New &investigation…"), {}, nullptr,
                                    [this] { ExaminerDialogs::startInvestigation(this, casework_); }),
                             addMarks_, addElimination_, addKey(tr("&Lab practice…"), {}, nullptr, [this] {
                                 ExaminerDialogs::changePractice(this, casework_);
                             })};
    next_ = addKey({}, {}, nullptr, [this] { stage().takeNextStep(); });
    next_->setShortcuts({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    undo_ = addKey(tr("&Undo"), Qt::CTRL | Qt::Key_Z, "undo", [this] { stage().travel(Travel::Undo); });
    redo_ = addKey(tr("&Redo"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z, "redo",
                   [this] { stage().travel(Travel::Redo); });
    redo_->setShortcuts({redo_->shortcut(), Qt::CTRL | Qt::Key_Y});
    verify_ = addKey(tr("&Verify…"), Qt::CTRL | Qt::Key_R, "check", [this] { verify(); });
    removeMark_ = addKey(tr("Remove this mar&k…"), {}, nullptr, [this] { removeMark(); });
    markActions_ = {addKey(tr("&Save the enhanced image…"), {}, nullptr, [this] { saveImage(); }),
                    addKey(tr("&Next mark"), Qt::Key_PageDown, nullptr, [this] { stepMark(1); }),
                    addKey(tr("&Previous mark"), Qt::Key_PageUp, nullptr, [this] { stepMark(-1); })};
}

void ExamineView::addStage(Stage* stage, const QString& title) {
    const int index = stages_->addWidget(stage);
    stage->setAccessibleName(title);
    stageActions_ << addKey(title, Qt::Key_F6 + index, nullptr,
                            [this, index] { showStage(static_cast<StageId>(index)); });
    connect(stage, &Stage::stageWanted, this, &ExamineView::showStage);
    connect(stage, &Stage::comparisonWanted, this, [this](SubjectId person) { resume(person); });
    connect(stage, &Stage::stateChanged, this, &ExamineView::presentBar);
    connect(stage, &Stage::nextMarkWanted, this, [this] {
        showStage(StageId::Overview);
        if (marks_->currentIndex() + 1 == marks_->count())
            return;
        stepMark(1);
        resume();
    });
}

QToolBar* ExamineView::makeBar() {
    QToolBar* bar = makeViewBar();
    bar->setObjectName(QStringLiteral("bench"));
    for (const auto& [box, name, letters] :
         {std::tuple(investigations_, tr("Investigation"), 11), {marks_, tr("Mark in hand"), 16}}) {
        box->setAccessibleName(name);
        box->setToolTip(name);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(letters);
        box->setFocusPolicy(Qt::TabFocus);
        box->setMaxVisibleItems(24);
    }
    bar->addWidget(investigations_);
    bar->addAction(addMarks_);
    bar->addSeparator();
    bar->addWidget(marks_);
    auto* group = new QActionGroup(this);
    for (QAction* action : std::as_const(stageActions_))
        group->addAction(action)->setCheckable(true);
    bar->addActions(stageActions_);
    bar->addWidget(makeBarSpacer());
    for (QAction* action : {undo_, redo_}) {
        action->setPriority(QAction::LowPriority);
        bar->addAction(action);
    }
    bar->addAction(inbox_->action());
    bar->addAction(documents_->menuAction());
    static_cast<QToolButton*>(bar->widgetForAction(documents_->menuAction()))
        ->setPopupMode(QToolButton::InstantPopup);
    bar->addAction(verify_);
    QPushButton* next = actionButton(next_, true);
    next->setFocusPolicy(Qt::TabFocus);
    bar->addWidget(next);
    return bar;
}

void ExamineView::connectParts() {
    const auto startAfresh = [this] {
        casework_.forget();
        if (isVisible())
            refresh();
    };
    connect(&workbench(), &Workbench::investigationChanged, this, startAfresh);
    connect(&workbench(), &Workbench::operatorChanged, this, startAfresh);
    connect(&workbench(), &Workbench::printsRemoved, this, startAfresh);
    connect(&workbench(), &Workbench::markWanted, this, &ExamineView::showMark);
    connect(&casework_, &Casework::forgotten, &renderer_, &MarkRenderer::forget);
    connect(&casework_, &Casework::changed, this, &ExamineView::present);
    connect(&casework_, &Casework::changed, inbox_, &InboxWatcher::updateSoon);
    connect(&renderer_, &MarkRenderer::changed, this, &ExamineView::present);
    connect(marks_, &QComboBox::activated, this,
            [this](int index) { casework_.choose(marks_->itemData(index).toLongLong()); });
    connect(investigations_, &QComboBox::activated, this, [this](int index) {
        emit casework_.settling();
        if (index + 1 < investigations_->count())
            return workbench().setInvestigation(index == 0 ? QString() : investigations_->itemText(index));
        presentBar();
        investigationActions_.front()->trigger();
    });
}

void ExamineView::fillMenu(QMenu& menu) {
    menu.addActions(investigationActions_);
    menu.addSeparator();
    menu.addActions(stageActions_);
    menu.addActions(markActions_);
    menu.addActions({next_, verify_, removeMark_});
    menu.addSeparator();
    menu.addActions(documents_->actions() << inbox_->action());
    menu.addSeparator();
    menu.addActions({undo_, redo_});
    menu.addSeparator();
    for (int index = 0; index < stages_->count(); ++index) {
        QWidget* page = stages_->widget(index);
        QMenu* own = menu.addMenu(tr("In %1").arg(page->accessibleName()));
        own->addActions(page->actions());
        connect(&menu, &QMenu::aboutToShow, own, [own, page] { own->setEnabled(page->isVisible()); });
    }
}

void ExamineView::reset() {
    for (Task* task : {&importing_, &removing_, &finding_})
        task->abandon();
    casework_.forget();
    casework_.choose(0);
    showStage(StageId::Overview);
}

void ExamineView::refresh() {
    casework_.reload();
}

void ExamineView::hideEvent(QHideEvent* /*event*/) {
    emit casework_.settling();
}

Stage& ExamineView::stage() const {
    return *static_cast<Stage*>(stages_->currentWidget());
}

StageId ExamineView::stageId() const {
    return static_cast<StageId>(stages_->currentIndex());
}

void ExamineView::showStage(StageId wanted) {
    emit casework_.settling();
    if (!casework_.mark()) {
        wanted = StageId::Overview;
    } else if (wanted == StageId::Comparison && !casework_.frozen()) {
        wanted = StageId::Analysis;
        emit workbench().news(tr("Known prints are shown only once the analysis is frozen."));
    }
    // Before the stage changes, so that the comparison never starts with someone else.
    const auto [person, print] = wanted == StageId::Analysis || wanted == StageId::Photograph
                                     ? std::pair<SubjectId, SampleId>()
                                     : std::exchange(awaited_, {});
    stages_->setCurrentIndex(static_cast<int>(wanted));
    stageActions_[static_cast<int>(wanted)]->setChecked(true);
    setFocusProxy(&stage());
    present();
    if (wanted == StageId::Comparison && person != 0)
        comparison_->comparePerson(person, print);
    if (isVisible())
        stage().setFocus();
}

void ExamineView::resume(SubjectId person, SampleId print) {
    if (!casework_.mark())
        return;
    awaited_ = {person, print};
    const AnalysisContent& content = casework_.content();
    showStage(whyNotCompared(casework_.analysis()).isEmpty() ? StageId::Comparison
              : content.scale.ppi > 0 || casework_.frozen()  ? StageId::Analysis
                                                             : StageId::Photograph);
}

void ExamineView::stepMark(int by) {
    if (const QVariant mark = marks_->itemData(marks_->currentIndex() + by); mark.isValid()) {
        awaited_ = {};
        casework_.choose(mark.toLongLong());
    }
}

void ExamineView::present() {
    const bool stageGone = stageId() != StageId::Overview &&
                           (!casework_.mark() || (stageId() == StageId::Comparison && !casework_.frozen()));
    if (stageGone)
        return showStage(casework_.mark() ? StageId::Analysis : StageId::Overview);
    if (isVisible() || !casework_.loaded())
        stage().present();
    presentBar();
}

void ExamineView::presentBar() {
    const Mark* mark = casework_.mark();
    if (!investigations_->view()->isVisible()) {
        investigations_->clear();
        for (const Investigation& investigation : casework_.investigations())
            investigations_->addItem(investigation.reference);
        if (const QString& open = workbench().investigation();
            !open.isEmpty() && investigations_->findText(open) < 0)
            investigations_->addItem(open);
        investigations_->setCurrentIndex(std::max(0, investigations_->findText(workbench().investigation())));
        if (casework_.loaded())
            investigations_->addItem(tr("New investigation…"));
    }
    if (!marks_->view()->isVisible()) {
        marks_->clear();
        for (const Mark& one : casework_.file().marks)
            marks_->addItem(one.sample.reference + " · " + markStatus(one), qint64{one.sample.id});
        marks_->setCurrentIndex(mark ? marks_->findData(qint64{mark->sample.id}) : -1);
    }
    const bool writable = workbench().canWrite();
    for (QAction* action : std::as_const(investigationActions_))
        action->setEnabled(writable);
    for (QAction* action : stageActions_.mid(1) + markActions_)
        action->setEnabled(mark != nullptr);
    stageActions_.front()->setEnabled(workbench().hasCase());
    marks_->setEnabled(mark != nullptr);
    removeMark_->setEnabled(writable && mark && !mark->withheld);
    verify_->setEnabled(writable && mark && !mark->conclusions.empty());
    undo_->setEnabled(stage().canTravel(Travel::Undo));
    redo_->setEnabled(stage().canTravel(Travel::Redo));
    const QString next = mark ? stage().nextStep() : QString();
    next_->setText(next.isEmpty() ? tr("Examine") : next);
    next_->setEnabled(!next.isEmpty());
}

} // namespace whorl
