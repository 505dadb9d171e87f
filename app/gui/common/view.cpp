#include "app/gui/common/view.h"

#include "widgets/style/actions.h"
#include "widgets/style/fitting_bar.h"

#include <QBoxLayout>
#include <QShowEvent>
#include <QSplitter>
#include <QToolBar>

#include <utility>

namespace whorl {

View::View(Workbench& workbench) : workbench_(workbench) {
    const auto outdate = [this] {
        stale_ = true;
        refreshIfVisible();
    };
    connect(&workbench, &Workbench::caseSwitched, this, &View::reset);
    connect(&workbench, &Workbench::caseSwitched, this, outdate);
    connect(&workbench, &Workbench::caseChanged, this, outdate);
}

void View::refreshIfVisible() {
    if (isVisible() && workbench_.hasCase() && std::exchange(stale_, false))
        refresh();
}

void View::showEvent(QShowEvent* event) {
    // Another program may have changed the case since the user last looked.
    stale_ = stale_ || !event->spontaneous();
    refreshIfVisible();
}

bool View::focusNextPrevChild(bool next) {
    const auto after = [next](const QWidget* widget) {
        return next ? widget->nextInFocusChain() : widget->previousInFocusChain();
    };
    const QWidget* from = window()->focusWidget() ? window()->focusWidget() : this;
    for (QWidget* widget = after(from); widget != from; widget = after(widget))
        if ((widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy() && widget->isVisible() &&
            widget->isEnabled() && widget->window() == window()) {
            widget->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
            return true;
        }
    return false;
}

QAction* View::makeViewAction(const QString& text, const QKeySequence& key, const char* icon,
                              const std::function<void()>& operation) {
    QAction* action = makeAction(this, text, key, icon);
    connect(action, &QAction::triggered, this, &View::wanted);
    connect(action, &QAction::triggered, this, operation);
    return action;
}

QAction* View::addKey(const QString& text, const QKeySequence& key, const char* icon,
                      const std::function<void()>& operation) {
    QAction* action = makeViewAction(text, key, icon, operation);
    confineKey(action, this);
    return action;
}

void View::confineKey(QAction* action, QWidget* widget) {
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    widget->addAction(action);
}

void View::setContent(QToolBar* bar, QWidget* body) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar);
    layout->addWidget(body, 1);
}

QToolBar* makeViewBar() {
    return new FittingBar;
}

QWidget* makeBarSpacer() {
    auto* spacer = new QWidget;
    spacer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    return spacer;
}

QSplitter* makeSplitter(const QList<QWidget*>& widgets, const QList<int>& widths, int growing) {
    auto* splitter = new QSplitter;
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    for (QWidget* widget : widgets)
        splitter->addWidget(widget);
    for (int i = 0; i < splitter->count(); ++i)
        splitter->setStretchFactor(i, i == growing ? 1 : 0);
    splitter->setSizes(widths);
    return splitter;
}

QWidget* makeColumn(const QList<QWidget*>& widgets) {
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* widget : widgets)
        layout->addWidget(widget);
    return column;
}

} // namespace whorl
