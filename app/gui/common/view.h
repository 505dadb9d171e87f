#pragma once

#include "app/gui/common/workbench.h"

#include <QWidget>

class QMenu;
class QSplitter;
class QToolBar;

namespace whorl {

/// One page of the window, with its place on the rail and its own menu.
class View : public QWidget {
    Q_OBJECT
public:
    explicit View(Workbench& workbench);

    virtual void fillMenu(QMenu& /*menu*/) {}
    /// Files dropped on the window. False if the view has no use for files.
    virtual bool takeFiles(const QStringList& /*paths*/) { return false; }

signals:
    /// The view asks to be shown.
    void wanted();

protected:
    Workbench& workbench() const { return workbench_; }

    /// Another case is open, or none.
    virtual void reset() {}
    /// Reads the case again. Called when it has changed, but only once the view is visible.
    virtual void refresh() {}

    /// An action of this view: triggering it, from a menu say, brings the view to the front first.
    QAction* makeViewAction(const QString& text, const QKeySequence& key, const char* icon,
                            const std::function<void()>& operation);
    /// The same, with a key that works only while the focus is in this view.
    QAction* addKey(const QString& text, const QKeySequence& key, const char* icon,
                    const std::function<void()>& operation);
    QAction* addKey(const QString& text, const QKeySequence& key, const std::function<void()>& operation) {
        return addKey(text, key, nullptr, operation);
    }
    /// Makes the action's key work only while the focus is in `widget`.
    static void confineKey(QAction* action, QWidget* widget);
    void setContent(QToolBar* bar, QWidget* body);

    void showEvent(QShowEvent* event) override;
    /// Qt's own Tab skips all that a part with a focus proxy holds before that proxy.
    bool focusNextPrevChild(bool next) override;

private:
    void refreshIfVisible();

    Workbench& workbench_;
    bool stale_ = false;
};

QToolBar* makeViewBar();
/// Pushes what follows it in a bar to the right.
QWidget* makeBarSpacer();
/// Side by side; the one at `growing` takes the spare room.
QSplitter* makeSplitter(const QList<QWidget*>& widgets, const QList<int>& widths, int growing);
/// One above the other, without margins.
QWidget* makeColumn(const QList<QWidget*>& widgets);

} // namespace whorl
