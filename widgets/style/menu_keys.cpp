#include "widgets/style/menu_keys.h"

#include <QEvent>
#include <QMenu>
#include <QMenuBar>

namespace whorl {
namespace {

/// Of the & that marks a mnemonic; -1 for none.
qsizetype mnemonicSign(const QString& text) {
    return QString(text).replace(QStringLiteral("&&"), QStringLiteral("  ")).indexOf(u'&');
}

/// A word's first letter if one is free, else any that every keyboard has; -1 for none.
qsizetype freeLetter(const QString& text, const QString& taken) {
    qsizetype found = -1;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (!text[at].isLetter() || text[at].unicode() > 127 || taken.contains(text[at], Qt::CaseInsensitive))
            continue;
        if (at == 0 || text[at - 1].isSpace())
            return at;
        found = found < 0 ? at : found;
    }
    return found;
}

class MenuKeys : public QObject {
public:
    using QObject::QObject;

private:
    void arrange(const QWidget& menu) {
        QString taken;
        QList<QAction*> left;
        for (QAction* action : menu.actions()) {
            if (action->menu()) {
                action->menu()->installEventFilter(this);
                arrange(*action->menu());
            }
            const qsizetype sign = mnemonicSign(action->text());
            const QString letter = action->text().mid(sign + 1, 1);
            if (sign >= 0 && !taken.contains(letter, Qt::CaseInsensitive))
                taken += letter;
            else
                left << action;
        }
        for (QAction* action : std::as_const(left)) {
            QString text = action->text();
            if (const qsizetype sign = mnemonicSign(text); sign >= 0)
                text.remove(sign, 1);
            if (const qsizetype letter = freeLetter(text, taken); letter >= 0) {
                taken += text[letter];
                text.insert(letter, u'&');
            }
            action->setText(text);
        }
    }

    bool eventFilter(QObject* watched, QEvent* event) override {
        // Each time, as some entries change their words.
        if (event->type() == QEvent::Show)
            arrange(*static_cast<QWidget*>(watched));
        if (event->type() != QEvent::ShortcutOverride)
            return false;
        event->accept();
        return true;
    }
};

} // namespace

void arrangeMenuKeys(QMenuBar& bar) {
    const QString name = QStringLiteral("menuKeys");
    if (bar.findChild<QObject*>(name))
        return;
    auto* keys = new MenuKeys(&bar);
    keys->setObjectName(name);
    bar.installEventFilter(keys);
}

} // namespace whorl
