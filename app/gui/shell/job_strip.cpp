#include "app/gui/shell/job_strip.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace whorl {

JobStrip::JobStrip(Task& task, const QString& title) : task_(task), bar_(new QProgressBar) {
    bar_->setFixedSize(170, fontMetrics().height() + 2);
    bar_->setAccessibleName(title);
    auto* cancel = new QToolButton;
    cancel->setText(tr("Cancel"));
    cancel->setAccessibleName(tr("Cancel: %1").arg(title));
    cancel->setAutoRaise(true);
    // Tab stays within the view; the File menu has a key for this.
    cancel->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 0, 0, 0);
    layout->addWidget(new QLabel(title));
    layout->addWidget(bar_);
    layout->addWidget(cancel);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    hide();

    ticker_.setInterval(150);
    connect(cancel, &QToolButton::clicked, &task, &Task::cancel);
    connect(&ticker_, &QTimer::timeout, this, &JobStrip::showProgress);
    connect(&task, &Task::started, &ticker_, qOverload<>(&QTimer::start));
    connect(&task, &Task::finished, &ticker_, &QTimer::stop);
    connect(&task, &Task::finished, this, &QWidget::hide);
    connect(&task, &QObject::destroyed, &ticker_, &QTimer::stop);
}

void JobStrip::showProgress() {
    constexpr int steps = 1000;
    const auto [done, total] = task_.progress();
    bar_->setRange(0, done > 0 && total > 0 ? steps : 0);
    bar_->setValue(total > 0 ? static_cast<int>(done * steps / total) : 0);
    show();
}

} // namespace whorl
