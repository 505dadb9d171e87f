#include "widgets/style/fitting_bar.h"

#include <QEvent>
#include <QLayout>

namespace whorl {

FittingBar::FittingBar() {
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setIconSize({18, 18});
}

bool FittingBar::event(QEvent* event) {
    if (isVisible() && (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest ||
                        event->type() == QEvent::Show))
        fitButtons();
    return QToolBar::event(event);
}

int FittingBar::wantedWidth() {
    layout()->invalidate();
    return sizeHint().width();
}

QToolButton* FittingBar::widestWithWords() const {
    QToolButton* widest = nullptr;
    for (QAction* action : actions())
        if (auto* button = qobject_cast<QToolButton*>(widgetForAction(action));
            button && action->isVisible() && !button->icon().isNull() &&
            button->toolButtonStyle() == Qt::ToolButtonTextBesideIcon &&
            (!widest || button->sizeHint().width() > widest->sizeHint().width()))
            widest = button;
    return widest;
}

void FittingBar::fitButtons() {
    int wanted = sizeHint().width();
    while (!shortened_.empty() && wanted + shortened_.back().saved <= width()) {
        if (shortened_.back().button)
            shortened_.back().button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        shortened_.pop_back();
        wanted = wantedWidth();
    }
    while (QToolButton* button = wanted > width() ? widestWithWords() : nullptr) {
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        shortened_.push_back({button, wanted - wantedWidth()});
        wanted -= shortened_.back().saved;
    }
}

} // namespace whorl
