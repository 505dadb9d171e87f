#include "app/gui/shell/keys_dialog.h"

#include <QBoxLayout>
#include <QMenuBar>
#include <QTreeWidget>

namespace whorl {
namespace {

void listKeys(const QAction& title, QTreeWidgetItem& parent) {
    auto group = std::make_unique<QTreeWidgetItem>(QStringList{title.iconText()});
    for (const QAction* action : title.menu()->actions())
        if (action->menu())
            listKeys(*action, *group);
        else if (!action->shortcut().isEmpty() && action->isVisible())
            new QTreeWidgetItem(group.get(), {action->text().remove(u'&').remove(u'…'),
                                              action->shortcut().toString(QKeySequence::NativeText)});
    if (group->childCount() > 0)
        parent.addChild(group.release());
}

} // namespace

KeysDialog::KeysDialog(const QMenuBar& menus, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Keys and mouse"));
    resize(640, 620);
    auto* tree = new QTreeWidget;
    tree->setAccessibleName(windowTitle());
    tree->setColumnCount(2);
    tree->setHeaderHidden(true);
    tree->setAlternatingRowColors(true);

    auto* mouse = new QTreeWidgetItem(tree, {tr("On a print")});
    for (const QStringList& line :
         {QStringList{tr("Zoom at the pointer"), tr("Wheel")},
          {tr("Pan"), tr("Drag (right button while marking up), or arrow keys")},
          {tr("Turn"), tr("Shift+drag, or Shift+wheel")},
          {tr("Fit"), tr("Double-click")},
          {tr("Move the cross, where points can be placed"), tr("Arrow keys; Shift finely, Ctrl far")},
          {tr("From point to point"), tr("Home, End")},
          {tr("Click, or hold to drag"), tr("Enter, Shift+Enter")}})
        new QTreeWidgetItem(mouse, line);
    for (const QAction* title : menus.actions())
        listKeys(*title, *tree->invisibleRootItem());
    tree->expandAll();
    tree->resizeColumnToContents(0);
    (new QVBoxLayout(this))->addWidget(tree);
}

} // namespace whorl
