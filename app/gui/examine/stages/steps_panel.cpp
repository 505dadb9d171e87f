#include "app/gui/examine/stages/steps_panel.h"

#include "app/gui/common/message_text.h"
#include "engine/workflows/examination/step_catalogue.h"
#include "widgets/lists/print_list.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QSlider>

#include <cmath>
#include <utility>

namespace whorl {
namespace {

class StepList : public QListWidget {
protected:
    void paintEvent(QPaintEvent* event) override {
        if (count() > 0)
            QListWidget::paintEvent(event);
        else
            drawPlaceholder(
                *viewport(),
                StepsPanel::tr("Steps that you add are listed here. The original is never changed."));
    }
};

} // namespace

StepsPanel::StepsPanel() : list_(new StepList), layout_(new QVBoxLayout(this)) {
    list_->setAccessibleName(tr("Enhancement steps"));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setFixedHeight(fontMetrics().lineSpacing() * 10);
    layout_->setContentsMargins({});
    layout_->addWidget(list_);
    setFocusProxy(list_);
    connect(list_, &QListWidget::currentRowChanged, this, &StepsPanel::showSettings);
    connect(list_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        steps_[list_->row(item)].enabled = item->checkState() == Qt::Checked;
        stored_ = steps_;
        emit edited();
    });
}

void StepsPanel::setSteps(const Steps& steps) {
    if (steps == stored_)
        return;
    steps_ = steps;
    list(std::max(0, list_->currentRow()));
}

void StepsPanel::list(int current) {
    stored_ = steps_;
    const QSignalBlocker quiet(list_);
    list_->clear();
    for (const EnhancementStep& step : steps_)
        (new QListWidgetItem(stepCatalogue()[static_cast<std::size_t>(step.kind)].name, list_))
            ->setCheckState(step.enabled ? Qt::Checked : Qt::Unchecked);
    list_->setCurrentRow(std::min(current, list_->count() - 1));
    showSettings();
}

void StepsPanel::add(const EnhancementStep& step) {
    steps_.push_back(step);
    list(list_->count());
    emit edited();
}

void StepsPanel::moveCurrent(int by) {
    const int from = list_->currentRow();
    if (from < 0 || from + by < 0 || from + by >= list_->count())
        return;
    std::swap(steps_[from], steps_[from + by]);
    list(from + by);
    emit edited();
}

void StepsPanel::removeCurrent() {
    const int row = list_->currentRow();
    if (row < 0)
        return;
    steps_.erase(steps_.begin() + row);
    list(row);
    emit edited();
}

bool StepsPanel::listHasFocus() const {
    return list_->hasFocus();
}

void StepsPanel::setValue(std::size_t setting, double value, bool finished) {
    steps_[list_->currentRow()].values[setting] = value;
    if (!finished) {
        emit previewed();
        return;
    }
    stored_ = steps_;
    emit edited();
}

void StepsPanel::showSettings() {
    if (settings_) {
        settings_->setEnabled(false);
        settings_->hide();
        std::exchange(settings_, nullptr)->deleteLater();
    }
    if (list_->currentRow() < 0)
        return;
    const EnhancementStep step = steps_[list_->currentRow()];
    QWidget* const settings = settings_ = new QWidget;
    // A field that loses the focus as it goes reports a value that is not the next step's.
    const auto set = [this, settings](std::size_t index, double value, bool finished) {
        if (settings == settings_ && settings->isEnabled())
            setValue(index, value, finished);
    };
    auto* grid = new QGridLayout(settings);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    const std::vector<StepSetting>& described = stepCatalogue()[static_cast<std::size_t>(step.kind)].settings;
    for (int index = 0; index < std::ssize(described); ++index) {
        const StepSetting& setting = described[index];
        if (!setting.choices.isEmpty()) {
            auto* choice = new QComboBox;
            choice->setAccessibleName(list_->currentItem()->text());
            choice->addItems(setting.choices);
            choice->setCurrentIndex(qRound(step.values[index]));
            connect(choice, &QComboBox::currentIndexChanged, this,
                    [=](int chosen) { set(index, chosen, true); });
            grid->addWidget(choice, 2 * index, 0, 1, 2);
            continue;
        }
        const double ticks = std::pow(10, setting.decimals);
        auto* number = new QDoubleSpinBox;
        number->setDecimals(setting.decimals);
        number->setRange(setting.least, setting.most);
        number->setSingleStep(1 / ticks);
        number->setSuffix(setting.unit);
        number->setKeyboardTracking(false);
        number->setValue(step.values[index]);
        number->setAccessibleName(setting.name);
        auto* slider = new QSlider(Qt::Horizontal);
        slider->setRange(qRound(setting.least * ticks), qRound(setting.most * ticks));
        slider->setValue(qRound(step.values[index] * ticks));
        slider->setAccessibleName(setting.name);
        slider->setFocusPolicy(Qt::NoFocus);
        connect(slider, &QSlider::valueChanged, number, [=](int value) { number->setValue(value / ticks); });
        connect(slider, &QSlider::sliderReleased, this, [=] { set(index, number->value(), true); });
        connect(number, &QDoubleSpinBox::valueChanged, this, [=](double value) {
            slider->setValue(qRound(value * ticks));
            set(index, value, !slider->isSliderDown());
        });
        grid->addWidget(new QLabel(capitalised(setting.name)), 2 * index, 0);
        grid->addWidget(number, 2 * index, 1);
        grid->addWidget(slider, 2 * index + 1, 0, 1, 2);
    }
    layout_->addWidget(settings);
    QWidget* before = list_;
    for (QWidget* field : settings->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        if (field->focusPolicy() & Qt::TabFocus)
            setTabOrder(std::exchange(before, field), field);
}

} // namespace whorl
