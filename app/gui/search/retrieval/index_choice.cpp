#include "app/gui/search/retrieval/index_choice.h"

#include "app/gui/common/workbench.h"
#include "app/gui/search/retrieval/index_dialog.h"

#include <QActionGroup>
#include <QMenu>

namespace whorl {

IndexChoice::IndexChoice(Workbench& workbench)
    : indexes_(new QActionGroup(this)), shares_(new QActionGroup(this)) {
    auto* menu = new QMenu(tr("&Index"), this);
    const auto addChoice = [menu](QActionGroup* group, const QString& text, const QVariant& value) {
        QAction* action = menu->addAction(text);
        action->setCheckable(true);
        action->setData(value);
        group->addAction(action);
        return action;
    };
    addChoice(indexes_, tr("&Automatic"), "auto");
    addChoice(indexes_, tr("&None: compare everything"), "none")->setIconText(tr("No index"));
    addChoice(indexes_, tr("&Reference codes"), "reference-codes");
    addChoice(indexes_, tr("&Hashing"), "lsh");
    menu->addSeparator();
    addChoice(shares_, tr("The index's &usual share of the gallery"), {});
    for (const int percent : {1, 5, 10, 25, 50})
        addChoice(shares_, tr("At most %1%").arg(percent), percent / 100.0);
    menu->addSeparator();
    QAction* build = menu->addAction(tr("&Build an index…"), this, [this, &workbench] {
        auto* dialog = new IndexDialog(workbench, this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
    connect(menu, &QMenu::aboutToShow, this,
            [build, &workbench] { build->setEnabled(workbench.canWrite()); });

    setMenu(menu);
    setPopupMode(InstantPopup);
    setFocusPolicy(Qt::TabFocus);
    setAccessibleName(tr("Index"));
    setToolTip(tr("What picks the prints to compare. Automatic compares everything while that is quick."));
    for (QActionGroup* group : {indexes_, shares_})
        connect(group, &QActionGroup::triggered, this, &IndexChoice::showChoice);
    reset();
}

SearchOptions IndexChoice::applied(SearchOptions options) const {
    options.index = indexes_->checkedAction()->data().toString();
    if (const QVariant share = shares_->checkedAction()->data(); share.isValid() && shares_->isEnabled())
        options.penetration = share.toDouble();
    return options;
}

void IndexChoice::reset() {
    for (QActionGroup* group : {indexes_, shares_})
        group->actions().front()->setChecked(true);
    showChoice();
}

void IndexChoice::showChoice() {
    shares_->setEnabled(indexes_->checkedAction()->data() != "none");
    const QString name = indexes_->checkedAction()->iconText();
    const std::optional<double> share = applied({}).penetration;
    const bool usual = indexes_->actions().front()->isChecked();
    setText(share ? tr("%1, %2%").arg(name).arg(100 * *share) : usual ? tr("Index") : name);
}

} // namespace whorl
