#include "app/gui/search/search_settings.h"

#include "app/gui/common/fields.h"
#include "app/gui/irises/method_menu.h"
#include "app/gui/search/retrieval/index_choice.h"
#include "widgets/style/actions.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

namespace whorl {

SearchSettings::SearchSettings(Workbench& workbench)
    : position_(new PositionField(
          tr("Any finger"),
          [](Position position) { return position <= Position::LeftLittle || isIris(position); })),
      length_(new QSpinBox),
      mark_(makeAction(this, tr("The query is a &mark"), Qt::CTRL | Qt::Key_M)),
      mirrored_(makeAction(this, tr("Try it mi&rrored too"))),
      elimination_(makeAction(this, tr("Search the e&limination prints instead"))),
      methods_(new MethodMenu(this)),
      index_(new IndexChoice(workbench)) {
    position_->setAccessibleName(tr("Fingers to search"));
    position_->setToolTip(tr("Which fingers to search, whatever finger the query's file says it is. A "
                             "picture of an eye is searched as an iris."));
    length_->setAccessibleName(tr("Length of the list"));
    length_->setRange(1, 1000);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 6, 0);
    layout->setSpacing(8);
    layout->addWidget(position_);
    layout->addWidget(new QLabel(tr("List")));
    layout->addWidget(length_);
    const auto addSwitch = [layout](QAction* action, const QString& text, const QString& tip) {
        auto* box = new QCheckBox(text);
        box->setToolTip(tip);
        action->setCheckable(true);
        connect(action, &QAction::toggled, box, &QCheckBox::setChecked);
        connect(box, &QCheckBox::toggled, action, &QAction::setChecked);
        layout->addWidget(box);
    };
    addSwitch(mark_, tr("Mark"), tr("A crime-scene mark: partial, cluttered, at any angle, light or dark."));
    addSwitch(mirrored_, tr("Mirrored too"), tr("Also search the query flipped left to right."));
    addSwitch(elimination_, tr("Elimination"),
              tr("Compare with this investigation's elimination prints instead of the subjects on file."));
    auto* methods = new QToolButton;
    methods->setText(tr("Irises"));
    methods->setToolTip(tr("How irises are compared, and how several fingers and eyes make one list."));
    methods->setMenu(methods_);
    methods->setPopupMode(QToolButton::InstantPopup);
    layout->addWidget(index_);
    layout->addWidget(methods);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    reset();
}

void SearchSettings::reset() {
    position_->setPosition(Position::Unknown);
    length_->setValue(SearchOptions().top);
    methods_->reset();
    index_->reset();
    for (QAction* action : switches())
        action->setChecked(false);
}

SearchOptions SearchSettings::options() const {
    SearchOptions options;
    options.top = length_->value();
    options.everyFinger = position() == Position::Unknown;
    options.mark = mark_->isChecked();
    options.mirrored = mirrored_->isChecked();
    options.elimination = elimination_->isChecked();
    methods_->applyTo(options);
    return index_->applied(options);
}

QMenu* SearchSettings::indexMenu() const {
    return index_->menu();
}

QMenu* SearchSettings::methodMenu() const {
    return methods_;
}

Position SearchSettings::position() const {
    return position_->position();
}

} // namespace whorl
