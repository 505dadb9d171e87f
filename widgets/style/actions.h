#pragma once

#include <QAction>

class QPushButton;

namespace whorl {

/// An action whose tooltip shows its key. `icon` names a drawing in resources/icons.
QAction* makeAction(QObject* parent, const QString& text, const QKeySequence& key = {},
                    const char* icon = nullptr);

/// A button that follows an action. A primary one is the next step in its view.
QPushButton* actionButton(QAction* action, bool primary = false);

} // namespace whorl
