#include "app/gui/shell/notice_bar.h"

#include "app/gui/common/message_text.h"
#include "widgets/style/labels.h"
#include "widgets/style/theme.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace whorl {

NoticeBar::NoticeBar() : label_(plainLabel()) {
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label_->setMinimumWidth(100);
    auto* button = new QPushButton(tr("Dismiss"));
    // Tab stays within the view; Esc does this.
    button->setFocusPolicy(Qt::NoFocus);
    connect(button, &QPushButton::clicked, this, &NoticeBar::dismiss);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 6, 8, 6);
    layout->addWidget(label_, 1);
    layout->addWidget(button, 0, Qt::AlignTop);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void NoticeBar::add(const QString& text) {
    constexpr int mostLines = 4;
    lines_.removeAll(text);
    lines_ << text;
    if (lines_.size() > mostLines)
        lines_.removeFirst();
    label_->setText(withoutFlags(lines_.join(u'\n')));
    show();
    QAccessibleEvent alert(label_, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void NoticeBar::dismiss() {
    lines_.clear();
    label_->clear();
    hide();
}

QString NoticeBar::text() const {
    return label_->text();
}

void NoticeBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    QColor colour = warningColour(palette());
    painter.fillRect(0, 0, 4, height(), colour);
    colour.setAlpha(36);
    painter.fillRect(rect(), colour);
}

} // namespace whorl
