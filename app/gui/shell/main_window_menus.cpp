#include "app/gui/shell/main_window.h"

#include "app/gui/common/prompts.h"
#include "app/gui/common/view.h"
#include "app/gui/conversion/conversion_dialog.h"
#include "app/gui/history/backup_actions.h"
#include "app/gui/records/record_viewer.h"
#include "app/gui/shell/keys_dialog.h"
#include "app/gui/shell/notice_bar.h"
#include "app/gui/shell/preferences.h"
#include "app/gui/viewer/image_viewer.h"
#include "translations/language.h"
#include "widgets/canvas/canvas_controls.h"

#include <QActionGroup>
#include <QDir>
#include <QMenuBar>
#include <QStackedWidget>

namespace whorl {

void MainWindow::addMenus() {
    fillFileMenu(*menuBar()->addMenu(tr("&File")));
    for (const Page& page : pages_) {
        auto menu = std::make_unique<QMenu>(page.action->text(), this);
        page.view->fillMenu(*menu);
        if (!menu->isEmpty())
            menuBar()->addMenu(menu.release());
    }
    fillViewMenu(*menuBar()->addMenu(tr("&View")));
    workbench_->canvasControls().addOverlayActions(*menuBar()->addMenu(tr("&Overlays")));
    fillToolsMenu(*menuBar()->addMenu(tr("&Tools")));
    fillHelpMenu(*menuBar()->addMenu(tr("Hel&p")));
}

void MainWindow::fillFileMenu(QMenu& menu) {
    menu.addActions({cases_->newAction(), cases_->openAction()});
    QMenu* recent = menu.addMenu(tr("Open a &recent case"));
    connect(&menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : CaseOpener::recentCases())
            recent->addAction(QDir::toNativeSeparators(path).replace(u'&', QStringLiteral("&&")), this,
                              [this, path] { cases_->open(path); });
        recent->setEnabled(!recent->isEmpty());
        recent->addSeparator();
        recent->addAction(tr("&Forget these"), cases_, &CaseOpener::forgetRecentCases);
    });
    menu.addActions({cases_->demoAction(), cases_->closeAction()});
    menu.addSeparator();
    menu.addActions((new BackupActions(*workbench_, this))->actions());
    menu.addSeparator();
    QAction* investigation = menu.addAction(tr("&Investigation…"), this, &MainWindow::chooseInvestigation);
    investigation->setEnabled(false);
    connect(workbench_, &Workbench::caseSwitched, this,
            [this, investigation] { investigation->setEnabled(workbench_->hasCase()); });
    menu.addAction(tr("O&perator's name…"), this, &MainWindow::chooseOperator);
    menu.addSeparator();
    menu.addAction(tr("Cancel the &work under way"), Qt::CTRL | Qt::Key_Period, workbench_,
                   &Workbench::cancellationWanted);
    menu.addAction(tr("Dis&miss the messages"), Qt::Key_Escape, notices_, &NoticeBar::dismiss);
    menu.addSeparator();
    menu.addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::fillViewMenu(QMenu& menu) {
    menu.addActions(railActions_->actions());
    menu.addSeparator();
    workbench_->canvasControls().addViewActions(menu);
    menu.addSeparator();
    QAction* dark = menu.addAction(tr("Dar&k theme"), this,
                                   [](bool on) { preferTheme(on ? Theme::Dark : Theme::Light); });
    dark->setCheckable(true);
    dark->setChecked(preferredTheme() == Theme::Dark);
    fillLanguageMenu(*menu.addMenu(tr("&Language")));
}

void MainWindow::fillLanguageMenu(QMenu& menu) {
    auto* group = new QActionGroup(&menu);
    for (const Language& language : QList<Language>{{{}, tr("The system's language")}} + languages()) {
        QAction* action = menu.addAction(language.name, this, [this, code = language.code] {
            preferLanguage(code);
            notices_->add(tr("Close Whorl and start it again to change the language."));
        });
        action->setCheckable(true);
        action->setChecked(language.code == preferredLanguage());
        group->addAction(action);
    }
}

void MainWindow::fillToolsMenu(QMenu& menu) {
    menu.addAction(tr("&Look at an image…"), Qt::CTRL | Qt::Key_I, this, [this] {
        if (const QString path = Prompts::openFile(this, tr("Look at an image")); !path.isEmpty())
            (new ImageViewer(path, this))->show();
    });
    menu.addAction(tr("Look at an &ANSI/NIST file…"), this, [this] { RecordViewer::ask(this); });
    menu.addAction(tr("&Convert or compress an image…"), this,
                   [this] { ConversionDialog::ask(*workbench_, this); });
}

void MainWindow::fillHelpMenu(QMenu& menu) {
    menu.addAction(tr("&Manual"), Qt::Key_F1, this,
                   [this] { showManual(pages_[stack_->currentIndex()].help); });
    menu.addAction(tr("&Keys and mouse"), Qt::SHIFT | Qt::Key_F1, this,
                   [this] { (new KeysDialog(*menuBar(), this))->show(); });
    menu.addAction(tr("&About Whorl"), this, &MainWindow::showAbout);
}

} // namespace whorl
