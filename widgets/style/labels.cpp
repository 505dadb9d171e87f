#include "widgets/style/labels.h"

#include <QEvent>
#include <QPainter>
#include <QStyle>

namespace whorl {

QLabel* plainLabel(const QString& text, LabelTone tone) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    setTone(*label, tone);
    return label;
}

void setTone(QLabel& label, LabelTone tone) {
    label.setProperty("quiet", tone == LabelTone::Quiet);
    label.setProperty("warning", tone == LabelTone::Warning);
    QFont font = label.font();
    font.setBold(tone == LabelTone::Heading);
    label.setFont(font);
    if (label.testAttribute(Qt::WA_WState_Polished))
        label.style()->polish(&label);
}

QString plainToolTip(const QString& text) {
    return text.isEmpty()
               ? text
               : QStringLiteral("<p style='white-space: pre-wrap'>%1</p>").arg(text.toHtmlEscaped());
}

ElidedLabel::ElidedLabel(QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

bool ElidedLabel::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip)
        setToolTip(fontMetrics().horizontalAdvance(text()) > contentsRect().width() ? plainToolTip(text())
                                                                                    : QString());
    return QLabel::event(event);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).drawText(contentsRect(), static_cast<int>(alignment()) | Qt::TextSingleLine,
                            fontMetrics().elidedText(text(), Qt::ElideMiddle, contentsRect().width()));
}

} // namespace whorl
