#pragma once

#include <QIcon>
#include <QWidget>

namespace whorl {

/// The drawing resources/icons/<name>.svg, in the theme's text colour and sharp at any scale.
QIcon themedIcon(const char* name);

/// Shows an icon, and follows the theme and the screen's scale as a pixmap would not.
class IconLabel : public QWidget {
public:
    IconLabel(QIcon icon, int side, QIcon::Mode mode = QIcon::Normal);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QIcon icon_;
    QIcon::Mode mode_;
};

} // namespace whorl
