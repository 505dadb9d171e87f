#include "app/gui/shell/main_window.h"

#include "app/gui/common/prompts.h"
#include "app/gui/compression/compression_view.h"
#include "app/gui/enrol/enrol_view.h"
#include "app/gui/evaluate/evaluate_view.h"
#include "app/gui/examine/examine_view.h"
#include "app/gui/gallery/gallery_view.h"
#include "app/gui/history/history_view.h"
#include "app/gui/search/search_view.h"
#include "app/gui/shell/job_strip.h"
#include "app/gui/shell/notice_bar.h"
#include "app/gui/shell/preferences.h"
#include "app/gui/start/start_view.h"
#include "widgets/canvas/canvas_controls.h"
#include "widgets/style/actions.h"
#include "widgets/style/icons.h"

#include <QActionGroup>
#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>

namespace whorl {
namespace {

QStringList droppedPaths(const QDropEvent& event) {
    QStringList paths;
    for (const QUrl& url : event.mimeData()->urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    return paths;
}

} // namespace

MainWindow::MainWindow() {
    applyPreferences();
    setWindowIcon(themedIcon("whorl"));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);

    workbench_ = new Workbench(this);
    notices_ = new NoticeBar;
    addStatusBar();
    cases_ = new CaseOpener(*workbench_, this, [this] { return mayLeaveCase(); });
    stack_ = new QStackedWidget;
    setCentralWidget(makeColumn({notices_, stack_, workbench_->canvasControls().makeBar()}));
    addViews();
    addMenus();

    workbench_->watch(listingInvestigations_);
    connect(workbench_, &Workbench::problem, notices_, &NoticeBar::add);
    connect(workbench_, &Workbench::caseSwitched, this, &MainWindow::caseSwitched);
    connect(workbench_, &Workbench::investigationChanged, this, &MainWindow::showWhoAndWhat);
    connect(workbench_, &Workbench::operatorChanged, this, &MainWindow::showWhoAndWhat);
    connect(cases_, &CaseOpener::opened, this, [this](bool empty) {
        showView(empty && workbench_->canWrite() ? static_cast<View*>(enrol_) : gallery_);
    });
    caseSwitched();
    if (!restoreGeometry(savedWindowGeometry()))
        resize(QSize(1366, 820).boundedTo(screen()->availableSize() - QSize(0, 32)));
}

MainWindow::~MainWindow() {
    // The views use the workbench to the last.
    delete takeCentralWidget();
}

void MainWindow::addViews() {
    rail_ = new QToolBar(tr("Views"));
    rail_->setObjectName(QStringLiteral("rail"));
    rail_->setMovable(false);
    rail_->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    rail_->setIconSize({24, 24});
    addToolBar(Qt::LeftToolBarArea, rail_);
    railActions_ = new QActionGroup(this);

    enrol_ = new EnrolView(*workbench_);
    gallery_ = new GalleryView(*workbench_, enrol_->waysToAdd());
    search_ = new SearchView(*workbench_);
    addView(new StartView(*workbench_, *cases_), tr("Start"), "start", Needs::Nothing, "window.md");
    addView(enrol_, tr("Enrol"), "enrol", Needs::WritableCase, "lab-staff.md");
    addView(gallery_, tr("Gallery"), "gallery", Needs::Case, "window.md#gallery");
    addView(search_, tr("Search"), "search", Needs::Nothing, "window.md#search");
    addView(new ExamineView(*workbench_), tr("Examine"), "examine", Needs::Case, "examiner.md");
    addView(new CompressionView(*workbench_), tr("Compression"), "compression", Needs::Nothing, "analyst.md");
    addView(new EvaluateView(*workbench_), tr("Evaluate"), "evaluate", Needs::Nothing,
            "analyst.md#evaluating-searches");
    addView(new HistoryView(*workbench_), tr("History"), "history", Needs::Case, "evidence.md#the-history");
}

void MainWindow::addView(View* view, const QString& title, const char* icon, Needs needs, const char* help) {
    QAction* action = makeAction(this, title, Qt::CTRL | Qt::Key(Qt::Key_1 + stack_->count()), icon);
    action->setCheckable(true);
    railActions_->addAction(action);
    rail_->addAction(action);
    view->setAccessibleName(title);
    stack_->addWidget(view);
    pages_.push_back({view, action, needs, help});
    connect(action, &QAction::triggered, this, [this, view] { showView(view); });
    connect(view, &View::wanted, this, [this, view] {
        if (view != currentView())
            showView(view);
    });
}

View* MainWindow::currentView() const {
    return pages_[stack_->currentIndex()].view;
}

void MainWindow::showView(View* view) {
    stack_->setCurrentWidget(view);
    pages_[stack_->currentIndex()].action->setChecked(true);
    view->setFocus();
}

void MainWindow::addStatusBar() {
    constexpr int newsMilliseconds = 10'000;
    whoAndWhat_ = plainLabel({}, LabelTone::Quiet);
    whoAndWhat_->setWordWrap(false);
    whoAndWhat_->setContentsMargins(8, 4, 8, 4);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(whoAndWhat_);
    connect(workbench_, &Workbench::news, this,
            [this](const QString& text) { statusBar()->showMessage(text, newsMilliseconds); });
    connect(workbench_, &Workbench::longTaskAdded, this, [this](Task& task, const QString& title) {
        statusBar()->insertPermanentWidget(0, new JobStrip(task, title));
    });
}

void MainWindow::caseSwitched() {
    listingInvestigations_.abandon();
    notices_->dismiss();
    statusBar()->clearMessage();
    const QString name = QFileInfo(workbench_->casePath()).fileName();
    setWindowTitle(workbench_->hasCase() && !workbench_->canWrite() ? tr("%1 (read-only)").arg(name) : name);
    for (const Page& page : pages_)
        page.action->setEnabled(page.needs == Needs::Nothing ||
                                (page.needs == Needs::Case ? workbench_->hasCase() : workbench_->canWrite()));
    showWhoAndWhat();
    showView(pages_.front().view);
}

void MainWindow::showWhoAndWhat() {
    QStringList parts;
    if (workbench_->hasCase() && !workbench_->canWrite())
        parts << tr("Read-only case");
    if (!workbench_->investigation().isEmpty())
        parts << tr("Investigation: %1").arg(workbench_->investigation());
    parts << tr("Operator: %1").arg(operatorName());
    whoAndWhat_->setText(parts.join(QStringLiteral(" · ")));
}

bool MainWindow::mayLeaveCase() {
    return !enrol_->enrolling() ||
           Prompts::confirm(this, tr("Stop enrolling?"), tr("The prints enrolled so far stay in the case."),
                            tr("Stop enrolling"));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(mayLeaveCase());
    saveWindowGeometry(saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    // Always a copy: a file manager deletes what it believes it has moved.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!droppedPaths(*event).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    takeFiles(droppedPaths(*event));
}

void MainWindow::takeFiles(const QStringList& paths) {
    if (paths.size() == 1 && paths.front().endsWith(u".whorl", Qt::CaseInsensitive))
        return cases_->open(paths.front());
    if (currentView()->takeFiles(paths))
        return;
    if (enrol_->takeFiles(paths))
        showView(enrol_);
    else
        notices_->add(workbench_->hasCase() ? tr("This case is read-only, so nothing can be enrolled.")
                                            : tr("Make or open a case first, then drop the files again."));
}

} // namespace whorl
