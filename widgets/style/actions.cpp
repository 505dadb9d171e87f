#include "widgets/style/actions.h"

#include "widgets/style/icons.h"

#include <QPushButton>

namespace whorl {

QAction* makeAction(QObject* parent, const QString& text, const QKeySequence& key, const char* icon) {
    auto* action = new QAction(text, parent);
    action->setShortcut(key);
    if (!key.isEmpty())
        action->setToolTip(
            QStringLiteral("%1 (%2)").arg(action->toolTip(), key.toString(QKeySequence::NativeText)));
    if (icon)
        action->setIcon(themedIcon(icon));
    action->setIconVisibleInMenu(false);
    return action;
}

QPushButton* actionButton(QAction* action, bool primary) {
    auto* button = new QPushButton;
    button->setProperty("primary", primary);
    // Enter presses it while it has the focus, as in a dialog.
    button->setAutoDefault(true);
    const auto follow = [button, action] {
        // A mnemonic belongs to the action's menu.
        button->setText(action->text().remove(u'&'));
        button->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
        button->setEnabled(action->isEnabled());
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace whorl
