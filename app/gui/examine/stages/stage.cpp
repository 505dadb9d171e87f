#include "app/gui/examine/stages/stage.h"

#include "widgets/style/labels.h"
#include "widgets/style/theme.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QToolButton>

#include <algorithm>

namespace whorl {
namespace {

class SidePanel : public QWidget {
public:
    explicit SidePanel(int usualWidth) : usualWidth_(usualWidth) {
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    }

    QSize minimumSizeHint() const override {
        const QSize least = QWidget::minimumSizeHint();
        return {std::clamp(least.width(), usualWidth_, usualWidth_ * 4 / 3), least.height()};
    }
    QSize sizeHint() const override { return minimumSizeHint(); }

private:
    int usualWidth_;
};

} // namespace

bool Stage::event(QEvent* event) {
    // On a button that Tab has reached, Space presses it, and is no key of the page's.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space &&
        (qobject_cast<QToolButton*>(focusWidget()) || qobject_cast<QComboBox*>(focusWidget()))) {
        event->accept();
        return true;
    }
    return View::event(event);
}

void Stage::addSeparator() {
    auto* separator = new QAction(this);
    separator->setSeparator(true);
    addAction(separator);
}

void Stage::makeExclusive(const QList<QAction*>& choices) {
    auto* group = new QActionGroup(this);
    for (QAction* choice : choices)
        group->addAction(choice)->setCheckable(true);
    choices.front()->setChecked(true);
}

void Stage::sayFrozen() const {
    emit workbench().news(tr("That is part of the frozen analysis. To change it, choose Analyse again."));
}

QBoxLayout* addSidePanel(QBoxLayout& row, int width) {
    auto* panel = new SidePanel(width);
    row.addWidget(panel);
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(10, 4, 10, 8);
    column->setSpacing(5);
    return column;
}

void addHeading(QBoxLayout& panel, const QString& text) {
    panel.addSpacing(6);
    panel.addWidget(plainLabel(text, LabelTone::Heading));
}

QToolButton* keyButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setFocusPolicy(Qt::TabFocus);
    button->setIconSize({20, 20});
    button->setProperty("key", true);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return button;
}

QBoxLayout* keyButtons(const QList<QAction*>& actions) {
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    for (QAction* action : actions)
        row->addWidget(keyButton(action));
    return row;
}

QLabel* hintLine() {
    auto* line = new ElidedLabel;
    setTone(*line, LabelTone::Quiet);
    line->setFont(smallFont(line->font()));
    line->setContentsMargins(8, 4, 8, 4);
    return line;
}

} // namespace whorl
