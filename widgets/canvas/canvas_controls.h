#pragma once

#include "widgets/overlays/overlay.h"

#include <QObject>

class QAction;
class QMenu;
class QToolBar;

namespace whorl {

class PrintCanvas;

/// The actions and keys of a window's canvases. Overlays and the tool apply to all of them; zooming and
/// turning to the visible one that last had the focus.
class CanvasControls : public QObject {
    Q_OBJECT
public:
    explicit CanvasControls(QObject* parent = nullptr);

    void attach(PrintCanvas& canvas);

    void addViewActions(QMenu& menu) const;
    void addOverlayActions(QMenu& menu) const;
    /// Shown only while a canvas is, with the overlays that apply to what is on it.
    QToolBar* makeBar() const;

signals:
    void shownChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void makeViewActions();
    void makeOverlayActions();
    void apply(PrintCanvas& canvas) const;
    void applyToAll();
    void noteWhatIsShown();
    bool applies(const QAction& overlay) const;
    void applyTool(PrintCanvas& canvas) const;

    /// Most recently focused first.
    QList<PrintCanvas*> canvases_;
    QList<QAction*> viewActions_;
    QList<QAction*> overlayActions_;
    QAction* measure_ = nullptr;
    QAction* hideAll_ = nullptr;
    bool showsPrints_ = true;
    bool showsEyes_ = false;
};

} // namespace whorl
