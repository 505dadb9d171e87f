#pragma once

#include <QLabel>

// Qt guesses whether a text is rich. These never do, so a subject called "<b>" stays "<b>".
namespace whorl {

enum class LabelTone { Normal, Quiet, Warning, Heading };

/// Wraps its words.
QLabel* plainLabel(const QString& text = {}, LabelTone tone = LabelTone::Normal);
void setTone(QLabel& label, LabelTone tone);

/// A tooltip that shows exactly this text.
QString plainToolTip(const QString& text);

/// One line that takes whatever width there is, and shortens its text to fit.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(QWidget* parent = nullptr);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace whorl
