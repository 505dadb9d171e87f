#pragma once

#include <QDialog>

class QMenuBar;

namespace whorl {

/// Every key, as the menus have it, and what the mouse does on a canvas.
class KeysDialog : public QDialog {
    Q_OBJECT
public:
    KeysDialog(const QMenuBar& menus, QWidget* parent);
};

} // namespace whorl
