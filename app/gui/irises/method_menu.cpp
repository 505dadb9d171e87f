#include "app/gui/irises/method_menu.h"

#include "engine/iris/texture/iris_texture.h"
#include "engine/workflows/irises/iris_wording.h"

#include <QActionGroup>
#include <QInputDialog>

namespace whorl {

MethodMenu::MethodMenu(QWidget* parent)
    : QMenu(tr("&Irises and fusion"), parent),
      methods_(new QActionGroup(this)),
      fusions_(new QActionGroup(this)) {
    for (std::size_t number = 0; number < irisMethodKeys.size(); ++number) {
        const auto method = static_cast<IrisMethod>(number);
        methods_->addAction(irisMethodName(method))->setEnabled(isAvailable(method));
    }
    for (std::size_t number = 0; number < fusionKeys.size(); ++number)
        fusions_->addAction(tr("Fuse by: %1").arg(fusionName(static_cast<Fusion>(number))));
    addActions(methods_->actions());
    addSeparator();
    byColour_ = addAction(QString(), this, &MethodMenu::askForNeighbours);
    addSeparator();
    addActions(fusions_->actions());
    for (QAction* action : actions())
        action->setCheckable(!action->isSeparator());
    reset();
}

void MethodMenu::reset() {
    methods_->actions().front()->setChecked(true);
    fusions_->actions().front()->setChecked(true);
    setNeighbours(0);
}

void MethodMenu::applyTo(SearchOptions& options) const {
    options.irisMethod = static_cast<IrisMethod>(methods_->actions().indexOf(methods_->checkedAction()));
    options.fusion = static_cast<Fusion>(fusions_->actions().indexOf(fusions_->checkedAction()));
    options.colourNeighbours = neighbours_;
}

void MethodMenu::askForNeighbours() {
    if (neighbours_ > 0)
        return setNeighbours(0);
    bool answered = false;
    const int count =
        QInputDialog::getInt(parentWidget(), tr("Narrow by colour"),
                             tr("Compare an iris only with this many that are nearest in colour:"), 20, 1,
                             100'000'000, 1, &answered);
    setNeighbours(answered ? count : 0);
}

void MethodMenu::setNeighbours(int count) {
    neighbours_ = count;
    byColour_->setChecked(count > 0);
    byColour_->setText(count > 0 ? tr("Only the %L1 nearest in colour").arg(count) : tr("Narrow by colour…"));
}

} // namespace whorl
