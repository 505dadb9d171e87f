#include "widgets/style/empty_state.h"

#include "widgets/style/actions.h"
#include "widgets/style/icons.h"
#include "widgets/style/labels.h"

#include <QBoxLayout>
#include <QPushButton>

#include <algorithm>

namespace whorl {

EmptyState::EmptyState(const char* icon, const QString& title, const QString& advice,
                       const QList<QAction*>& steps)
    : advice_(plainLabel(advice, LabelTone::Quiet)) {
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QAction* step : steps) {
        QPushButton* button = actionButton(step, step == steps.front());
        buttons->addWidget(button);
        if (!focusProxy())
            setFocusProxy(button);
    }
    buttons->addStretch();

    auto* column = new QWidget;
    auto* lines = new QVBoxLayout(column);
    lines->setSpacing(12);
    lines->addStretch(2);
    lines->addWidget(new IconLabel(themedIcon(icon), 48, QIcon::Disabled), 0, Qt::AlignHCenter);
    for (QLabel* label : {plainLabel(title, LabelTone::Heading), advice_}) {
        label->setAlignment(Qt::AlignCenter);
        lines->addWidget(label);
    }
    lines->addLayout(buttons);
    lines->addStretch(3);
    (new QHBoxLayout(this))->addWidget(column);
    column->setMaximumWidth(std::max(580, column->minimumSizeHint().width()));
}

void EmptyState::setAdvice(const QString& advice) {
    advice_->setText(advice);
}

} // namespace whorl
