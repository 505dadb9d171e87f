#include "app/gui/manual/manual_window.h"

#include "app/gui/common/view.h"
#include "app/gui/manual/manual_browser.h"
#include "app/gui/manual/page_style.h"
#include "widgets/style/actions.h"

#include <QLineEdit>
#include <QMenuBar>
#include <QScreen>
#include <QSplitter>
#include <QStatusBar>
#include <QToolBar>
#include <QTreeWidget>

namespace whorl {
namespace {

QTreeWidgetItem* contentsEntry(const QString& title, const QUrl& address) {
    auto* entry = new QTreeWidgetItem({title});
    entry->setData(0, Qt::UserRole, address);
    return entry;
}

} // namespace

ManualWindow::ManualWindow(QWidget* parent)
    : QMainWindow(parent), contents_(new QTreeWidget), browser_(new ManualBrowser), words_(new QLineEdit) {
    setWindowTitle(tr("Manual"));
    setContextMenuPolicy(Qt::NoContextMenu);
    browser_->setAccessibleName(windowTitle());
    contents_->setAccessibleName(tr("Contents"));
    contents_->setHeaderHidden(true);
    contents_->setRootIsDecorated(false);
    contents_->setFrameShape(QFrame::NoFrame);
    for (const ManualPage& page : pages_)
        contents_->addTopLevelItem(contentsEntry(page.title, page.address));
    setCentralWidget(makeSplitter({contents_, browser_}, {240, manualPictureWidth + 60}, 1));
    addControls();
    resize(QSize(manualPictureWidth + 310, 780).boundedTo(screen()->availableSize() - QSize(0, 40)));

    connect(browser_, &QTextBrowser::sourceChanged, this, &ManualWindow::showInContents);
    connect(contents_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* entry) {
        if (!entry)
            return;
        browser_->setSource(entry->data(0, Qt::UserRole).toUrl());
        if (!entry->parent())
            findNext();
    });
}

void ManualWindow::open(const QString& place) {
    words_->clear();
    // First, as the way to an anchor depends on the window's width.
    show();
    browser_->setSource(manualAddress(place));
    browser_->setFocus();
    raise();
    activateWindow();
}

void ManualWindow::addControls() {
    QAction* back = makeAction(this, tr("&Back"), QKeySequence::Back);
    QAction* forward = makeAction(this, tr("F&orward"), QKeySequence::Forward);
    back->setEnabled(false);
    forward->setEnabled(false);
    connect(back, &QAction::triggered, browser_, &QTextBrowser::backward);
    connect(forward, &QAction::triggered, browser_, &QTextBrowser::forward);
    connect(browser_, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    connect(browser_, &QTextBrowser::forwardAvailable, forward, &QAction::setEnabled);

    words_->setAccessibleName(tr("Find in the manual"));
    words_->setPlaceholderText(words_->accessibleName());
    words_->setClearButtonEnabled(true);
    words_->setMaximumWidth(320);
    connect(words_, &QLineEdit::textChanged, this, &ManualWindow::wordsChanged);
    connect(words_, &QLineEdit::returnPressed, this, &ManualWindow::findNext);

    QMenu* menu = menuBar()->addMenu(tr("&Manual"));
    menu->addActions({back, forward});
    menu->addAction(tr("&Find"), QKeySequence::Find, this, [this] {
        words_->setFocus();
        words_->selectAll();
    });
    menu->addAction(tr("Find &next"), Qt::Key_F3, this, &ManualWindow::findNext);
    menu->addAction(tr("&Close"), Qt::Key_Escape, this, &QWidget::close);

    QToolBar* bar = makeViewBar();
    bar->setMovable(false);
    bar->addActions({back, forward});
    bar->addWidget(words_);
    addToolBar(bar);
    statusBar()->setSizeGripEnabled(false);
}

void ManualWindow::showInContents(const QUrl& address) {
    const QSignalBlocker blocker(contents_);
    for (int row = 0; row < pages_.size(); ++row) {
        QTreeWidgetItem* page = contents_->topLevelItem(row);
        const bool shown = pages_[row].address == address.adjusted(QUrl::RemoveFragment);
        if (shown && page->childCount() == 0)
            for (const QString& section : browser_->sections())
                page->addChild(contentsEntry(section, address.resolved(QUrl(u'#' + headingAnchor(section)))));
        page->setExpanded(shown);
        if (!shown)
            continue;
        QTreeWidgetItem* current = page;
        for (int child = 0; child < page->childCount(); ++child)
            if (page->child(child)->data(0, Qt::UserRole) == address)
                current = page->child(child);
        contents_->setCurrentItem(current);
    }
}

void ManualWindow::wordsChanged() {
    const QSignalBlocker blocker(contents_);
    for (int row = 0; row < pages_.size(); ++row)
        contents_->topLevelItem(row)->setHidden(
            !pages_[row].markdown.simplified().contains(words_->text(), Qt::CaseInsensitive));
    // A longer word may still fit where the shorter one was found.
    QTextCursor cursor = browser_->textCursor();
    if (cursor.hasSelection()) {
        cursor.setPosition(cursor.selectionStart());
        browser_->setTextCursor(cursor);
    }
    findNext();
}

void ManualWindow::findNext() {
    const bool missing = !words_->text().isEmpty() && !browser_->findNext(words_->text());
    statusBar()->showMessage(missing ? tr("Not on this page. The contents list the pages that have it.")
                                     : QString());
}

} // namespace whorl
