#include "app/gui/compression/comparison_bar.h"

#include "app/gui/common/view.h"
#include "engine/formats/image/codec_list.h"
#include "engine/workflows/conversion.h"
#include "engine/workflows/studies/codec_measures.h"
#include "widgets/style/actions.h"

#include <QActionGroup>
#include <QLabel>
#include <QMenu>
#include <QSlider>
#include <QSpinBox>
#include <QToolButton>

namespace whorl {

ComparisonBar::ComparisonBar(QWidget& page)
    : page_(page),
      slider_(new QSlider(Qt::Horizontal)),
      ratio_(new QSpinBox),
      gain_(new QSpinBox),
      wipe_(new QSlider(Qt::Horizontal)),
      modes_(new QActionGroup(this)),
      codecs_(new QMenu(tr("&Codecs"), this)) {
    // Styled so that the chosen mode shows as clearly as the overlays do.
    setObjectName(QStringLiteral("bench"));
    addRatio();
    addSeparator();
    addModes();
    addWidget(makeBarSpacer());
    addCodecs();
}

QAction* ComparisonBar::makePageAction(const QString& text, const QKeySequence& key) {
    QAction* action = makeAction(this, text, key);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    page_.addAction(action);
    return action;
}

void ComparisonBar::addRatio() {
    static constexpr int step = 5;
    slider_->setRange(step, 80);
    slider_->setPageStep(step);
    slider_->setFixedWidth(200);
    slider_->setAccessibleName(tr("Compression ratio"));
    ratio_->setRange(Compression::minRatio, Compression::maxRatio);
    ratio_->setSuffix(tr(" : 1"));
    ratio_->setKeyboardTracking(false);
    ratio_->setAccessibleName(tr("Exact compression ratio"));
    connect(slider_, &QSlider::valueChanged, ratio_, &QSpinBox::setValue);
    connect(ratio_, &QSpinBox::valueChanged, this, [this](int value) {
        const QSignalBlocker quiet(slider_);
        slider_->setValue(value);
        emit settingsChanged();
    });
    setRatio(Compression{}.amount);
    addWidget(new QLabel(tr("Ratio")));
    addWidget(slider_);
    addWidget(ratio_);

    ratioSteps_ = {makePageAction(tr("Compress &less"), Qt::Key_BracketLeft),
                   makePageAction(tr("Compress &more"), Qt::Key_BracketRight)};
    connect(ratioSteps_[0], &QAction::triggered, this,
            [this] { setRatio(std::max(step, (ratio() - 1) / step * step)); });
    connect(ratioSteps_[1], &QAction::triggered, this, [this] { setRatio(ratio() + step - ratio() % step); });
}

void ComparisonBar::addModes() {
    for (const auto& [text, key] :
         {std::pair(tr("Side &by side"), Qt::Key_B), std::pair(tr("Flic&ker"), Qt::Key_V),
          std::pair(tr("&Wipe"), Qt::Key_W), std::pair(tr("Amplified di&fference"), Qt::Key_A)})
        modes_->addAction(makePageAction(text, key))->setCheckable(true);
    modes_->actions().constFirst()->setChecked(true);
    addActions(modes_->actions());

    gain_->setRange(1, 64);
    gain_->setValue(4);
    gain_->setPrefix(tr("× "));
    gain_->setAccessibleName(tr("Gain of the difference"));
    wipe_->setRange(0, 1000);
    wipe_->setSingleStep(20);
    wipe_->setPageStep(100);
    wipe_->setFixedWidth(160);
    wipe_->setAccessibleName(tr("Place of the wipe"));
    setWipe(0.5);
    const auto showOwnControl = [this, gain = addWidget(gain_), wipe = addWidget(wipe_)] {
        gain->setVisible(mode() == ComparisonMode::Difference);
        wipe->setVisible(mode() == ComparisonMode::Wipe);
        emit lookChanged();
    };
    showOwnControl();
    connect(modes_, &QActionGroup::triggered, this, showOwnControl);
    connect(gain_, &QSpinBox::valueChanged, this, &ComparisonBar::lookChanged);
    connect(wipe_, &QSlider::valueChanged, this, &ComparisonBar::lookChanged);
}

void ComparisonBar::addCodecs() {
    for (const QString& codec : codecNames()) {
        QAction* action = codecs_->addAction(codecTitle(codec));
        action->setData(codec);
        action->setCheckable(true);
        action->setChecked(usualCodecs().contains(codec));
        connect(action, &QAction::toggled, this, [this, action] {
            if (codecs().isEmpty())
                action->setChecked(true);
            else
                emit settingsChanged();
        });
    }
    auto* button = new QToolButton;
    button->setText(tr("Codecs"));
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(codecs_);
    addWidget(button);
}

int ComparisonBar::ratio() const {
    return ratio_->value();
}

void ComparisonBar::setRatio(double ratio) {
    ratio_->setValue(qRound(ratio));
}

QStringList ComparisonBar::codecs() const {
    QStringList chosen;
    for (const QAction* action : codecs_->actions())
        if (action->isChecked())
            chosen << action->data().toString();
    return chosen;
}

void ComparisonBar::showCodec(const QString& codec) {
    if (QAction* action = codecs_->actions().value(codecNames().indexOf(codec)))
        action->setChecked(true);
}

ComparisonMode ComparisonBar::mode() const {
    return static_cast<ComparisonMode>(modes_->actions().indexOf(modes_->checkedAction()));
}

int ComparisonBar::gain() const {
    return gain_->value();
}

double ComparisonBar::wipe() const {
    return static_cast<double>(wipe_->value()) / wipe_->maximum();
}

void ComparisonBar::setWipe(double share) {
    wipe_->setValue(qRound(share * wipe_->maximum()));
}

void ComparisonBar::addMenuEntries(QMenu& menu) const {
    menu.addActions(modes_->actions());
    menu.addActions(ratioSteps_);
    menu.addMenu(codecs_);
}

void ComparisonBar::setActive(bool active) {
    modes_->setEnabled(active);
    for (QAction* step : std::as_const(ratioSteps_))
        step->setEnabled(active);
}

} // namespace whorl
