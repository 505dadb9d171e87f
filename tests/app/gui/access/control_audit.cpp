#include "tests/app/gui/access/control_audit.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QScrollArea>
#include <QTabBar>

#include <algorithm>

namespace whorl::test {
namespace {

template <class... Kinds>
bool isOneOf(const QObject* object) {
    return (qobject_cast<const Kinds*>(object) || ...);
}

template <class Widget>
QList<Widget*> partsOf(const QWidget& window) {
    QList<Widget*> parts = window.findChildren<Widget*>();
    parts.removeIf([&](const Widget* part) { return part->window() != &window; });
    return parts;
}

bool needsName(const QWidget& widget) {
    const bool control = (widget.focusPolicy() & Qt::TabFocus) || isOneOf<QAbstractButton>(&widget);
    return control && !widget.focusProxy() && !widget.objectName().startsWith(u"qt_") &&
           !isOneOf<QTabBar, QScrollArea, QLabel, QDialogButtonBox>(&widget) &&
           !isOneOf<QComboBox, QAbstractSpinBox, QLineEdit, QTabBar, QAbstractItemView>(widget.parent());
}

bool hasName(const QWidget& widget, const QList<QLabel*>& labels) {
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    return !widget.accessibleName().isEmpty() || (button && !button->text().isEmpty()) ||
           std::ranges::count(labels, &widget, &QLabel::buddy) > 0;
}

QString placeOf(const QWidget* widget) {
    QStringList classes;
    for (; widget && !widget->isWindow(); widget = widget->parentWidget())
        classes << widget->metaObject()->className();
    return classes.join(u" in ");
}

/// What each key would do, and a fault for each that is given a second meaning.
struct KeyMeanings {
    QMap<QKeySequence, std::pair<const QObject*, QString>> meanings;

    void add(const QKeySequence& key, const QObject* target, const QString& words, QStringList& faults) {
        if (key.isEmpty())
            return;
        if (meanings.contains(key) && meanings[key].first != target)
            faults << key.toString() + " means both " + meanings[key].second + " and " + words;
        meanings[key] = {target, words};
    }

    void addAction(const QAction& action, QStringList& faults) {
        for (const QKeySequence& key : action.shortcuts())
            add(key, &action, action.text(), faults);
    }
};

void auditMenu(const QWidget& menu, KeyMeanings& everywhere, QStringList& faults) {
    KeyMeanings letters;
    for (const QAction* action : menu.actions()) {
        letters.add(QKeySequence::mnemonic(action->text()), action, action->text(), faults);
        if (action->menu())
            auditMenu(*action->menu(), everywhere, faults);
        else if (action->shortcutContext() == Qt::WindowShortcut)
            everywhere.addAction(*action, faults);
    }
}

KeyMeanings windowKeys(const QWidget& window, QStringList& faults) {
    KeyMeanings keys;
    for (const QMenuBar* bar : partsOf<QMenuBar>(window)) {
        auditMenu(*bar, keys, faults);
        for (const QAction* title : bar->actions())
            keys.add(QKeySequence::mnemonic(title->text()), title, title->text(), faults);
    }
    for (const QAction* action : window.actions())
        keys.addAction(*action, faults);
    for (const QWidget* widget : partsOf<QWidget>(window)) {
        if (!widget->isVisible())
            continue;
        for (const QAction* action : widget->actions())
            if (action->shortcutContext() == Qt::WindowShortcut)
                keys.addAction(*action, faults);
        if (const auto* button = qobject_cast<const QAbstractButton*>(widget))
            keys.add(button->shortcut(), button, button->text(), faults);
        if (const auto* label = qobject_cast<const QLabel*>(widget); label && label->buddy())
            keys.add(QKeySequence::mnemonic(label->text()), label, label->text(), faults);
    }
    return keys;
}

} // namespace

QStringList accessFaults(const QWidget& window) {
    QStringList faults;
    const QList<QLabel*> labels = partsOf<QLabel>(window);
    const KeyMeanings everywhere = windowKeys(window, faults);
    for (const QWidget* widget : partsOf<QWidget>(window)) {
        if (needsName(*widget) && !hasName(*widget, labels))
            faults << "no name: " + placeOf(widget);
        if (widget->actions().isEmpty() || isOneOf<QMenuBar>(widget))
            continue;
        KeyMeanings here = everywhere;
        for (const QWidget* holder = widget; holder != &window; holder = holder->parentWidget())
            for (const QAction* action : holder->actions())
                if (action->shortcutContext() != Qt::WindowShortcut)
                    here.addAction(*action, faults);
    }
    faults.removeDuplicates();
    return faults;
}

} // namespace whorl::test
