#pragma once

#include "app/gui/common/workbench.h"
#include "app/gui/start/case_opener.h"

#include <QMainWindow>

class QActionGroup;
class QLabel;
class QStackedWidget;

namespace whorl {

class EnrolView;
class GalleryView;
class ManualWindow;
class NoticeBar;
class SearchView;
class View;

/// The rail, the views, their menus and the status bar.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;

    CaseOpener& cases() const { return *cases_; }
    Workbench& workbench() const { return *workbench_; }
    View* currentView() const;

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum class Needs : std::uint8_t { Nothing, Case, WritableCase };
    struct Page {
        View* view = nullptr;
        QAction* action = nullptr;
        Needs needs = Needs::Nothing;
        /// Where F1 opens the manual.
        const char* help = nullptr;
    };

    void addViews();
    void addView(View* view, const QString& title, const char* icon, Needs needs, const char* help);
    void showView(View* view);
    void addStatusBar();
    void caseSwitched();
    void showWhoAndWhat();
    bool mayLeaveCase();
    void takeFiles(const QStringList& paths);

    // In main_window_menus.cpp.
    void addMenus();
    void fillFileMenu(QMenu& menu);
    void fillViewMenu(QMenu& menu);
    void fillLanguageMenu(QMenu& menu);
    void fillToolsMenu(QMenu& menu);
    void fillHelpMenu(QMenu& menu);

    // In main_window_dialogs.cpp.
    void showManual(const QString& place);
    void showAbout();
    void chooseInvestigation();
    void chooseOperator();

    Workbench* workbench_;
    CaseOpener* cases_;
    QToolBar* rail_;
    QActionGroup* railActions_;
    NoticeBar* notices_;
    QStackedWidget* stack_;
    QLabel* whoAndWhat_;
    std::vector<Page> pages_;
    EnrolView* enrol_ = nullptr;
    GalleryView* gallery_ = nullptr;
    SearchView* search_ = nullptr;
    ManualWindow* manual_ = nullptr;
    Task listingInvestigations_;
};

} // namespace whorl
