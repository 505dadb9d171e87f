#pragma once

#include <QWidget>

class QLabel;

namespace whorl {

/// Shows problems above the view, without interrupting, until the user dismisses them.
class NoticeBar : public QWidget {
    Q_OBJECT
public:
    NoticeBar();

    /// Beneath those that are there already; the oldest make room.
    void add(const QString& text);
    void dismiss();
    QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QStringList lines_;
    QLabel* label_;
};

} // namespace whorl
