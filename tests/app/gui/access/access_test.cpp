#include "app/gui/irises/query_dialog.h"
#include "app/gui/records/record_viewer.h"
#include "app/gui/viewer/image_viewer.h"
#include "engine/workflows/demo.h"
#include "tests/app/gui/access/control_audit.h"
#include "tests/app/gui/window_driver.h"
#include "tests/support/test_registry.h"
#include "widgets/style/fitting_bar.h"
#include "widgets/style/theme.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QTimer>

namespace whorl::test {

class AccessTest : public QObject {
    Q_OBJECT

    static void settle() {
        int idleRounds = 0;
        const auto staysIdle = [&] {
            idleRounds = TaskThreads::busy() ? 0 : idleRounds + 1;
            return idleRounds > 2;
        };
        WHORL_SOON(staysIdle());
    }

    /// Those that can be chosen now, and say that they will ask something.
    static QList<QAction*> askingActions(const QList<QAction*>& entries) {
        QList<QAction*> asking;
        for (QAction* action : entries) {
            if (action->menu() && action->isEnabled()) {
                action->menu()->popup({});
                action->menu()->hide();
                asking += askingActions(action->menu()->actions());
            } else if (action->isEnabled() && action->text().endsWith(u'…')) {
                asking << action;
            }
        }
        return asking;
    }

    /// The controls on show that Tab never comes to.
    static QStringList beyondTab(QWidget& window) {
        window.activateWindow();
        if (!QTest::qWaitForWindowActive(&window))
            return {"the window stayed inactive"};
        QSet<const QWidget*> reached;
        do {
            reached << QApplication::focusWidget();
            WindowDriver::press(Qt::Key_Tab);
        } while (!reached.contains(QApplication::focusWidget()));
        QStringList missed;
        for (const QWidget* widget : window.findChildren<QWidget*>())
            if ((widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy() && widget->isVisible() &&
                widget->isEnabled() && !reached.contains(widget))
                missed << QString("Tab misses ") + widget->metaObject()->className() + u' ' +
                              widget->accessibleName();
        return missed;
    }

private slots:
    void everyViewAndDialogWorksByKeyboardAndScreenReader() {
        WindowDriver user;
        createDemoCase(user.casePath(), {.people = 3, .scanFolder = user.path("scans")}, Job());
        user.window.cases().openDemo(user.casePath());
        WHORL_SOON(user.says("Candidate 1"));

        QStringList faults;
        QSet<QString> dialogs;
        QTimer watch;
        connect(&watch, &QTimer::timeout, this, [&] {
            for (QWidget* other : QApplication::topLevelWidgets()) {
                if (other == &user.window || !other->isVisible())
                    continue;
                if (!other->inherits("QFileDialog") && !other->inherits("QInputDialog")) {
                    dialogs << other->windowTitle();
                    for (const QString& fault : accessFaults(*other))
                        faults << other->windowTitle() + ": " + fault;
                }
                other->close();
            }
        });
        watch.start(20);

        QSet<QAction*> tried;
        const auto walk = [&](const QString& view, const QString& page = {}) {
            const auto goThere = [&] {
                user.chooseFromMenu(view);
                if (!page.isEmpty())
                    user.clickButton(page);
            };
            user.chooseFromMenu(view);
            settle();
            goThere();
            settle();
            faults << beyondTab(user.window);
            const QList<QAction*> asking = askingActions(user.window.menuBar()->actions());
            faults << accessFaults(user.window);
            for (QAction* action : asking)
                if (!tried.contains(action) && action->isEnabled()) {
                    tried << action;
                    action->trigger();
                    settle();
                    goThere();
                }
        };
        for (const char* view : {"Search", "Start", "Enrol", "Gallery", "Compression", "Evaluate", "History"})
            walk(view);
        for (const char* page : {"Overview", "Photograph", "Analysis", "Comparison"})
            walk("Examine", page);

        // These come only after a file has been chosen, or ask nothing.
        const QString print = user.writePrint("print.png", GeneratedFinger(1).impression().image);
        (new ImageViewer(print, &user.window))->show();
        (new RecordViewer(user.write("empty.an2", ""), &user.window))->show();
        QueryDialog::ask(&user.window, {{print}, {print}}, [](const std::vector<Query>&) {});
        user.chooseFromMenu("Inbox");
        user.chooseFromMenu("Keys and mouse");
        settle();

        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
        QVERIFY2(dialogs.size() >= 20, qPrintable(dialogs.values().join(u", ")));
    }

    void eachKindOfFaultIsFound() {
        QMainWindow window;
        auto* field = new QLineEdit;
        window.setCentralWidget(field);
        QMenu* menu = window.menuBar()->addMenu("&File");
        menu->addAction("&Open", Qt::Key_F2);
        menu->addAction("&Other");
        field->addAction("Rename", Qt::Key_F2)->setShortcutContext(Qt::WidgetShortcut);
        QCOMPARE(accessFaults(window), QStringList({"Alt+O means both &Open and &Other", "no name: QLineEdit",
                                                    "F2 means both &Open and Rename"}));
    }

    void anOpenMenuHasTheLettersThatViewsUseToo() {
        WindowDriver user;
        const bool dark = isDark(QApplication::palette());
        for (const bool wanted : {!dark, dark}) {
            user.press(Qt::Key_V, Qt::AltModifier);
            WHORL_SOON(QApplication::activePopupWidget());
            user.press(Qt::Key_K);
            QCOMPARE(isDark(QApplication::palette()), wanted);
        }
    }

    void aNarrowBarDropsWordsAndKeepsItsButtons() {
        QWidget page;
        page.resize(2000, 100);
        auto* bar = new FittingBar;
        bar->setParent(&page);
        QPixmap icon(18, 18);
        icon.fill(Qt::black);
        const auto add = [&](const QString& text) {
            return static_cast<QToolButton*>(bar->widgetForAction(bar->addAction(icon, text)));
        };
        const QToolButton *longer = add("Rather many words"), *shorter = add("Few");
        page.show();
        const QSize whole = bar->sizeHint();
        bar->resize(whole - QSize(10, 0));
        QTRY_VERIFY(shorter->isVisible() && longer->toolButtonStyle() == Qt::ToolButtonIconOnly);
        QCOMPARE(shorter->toolButtonStyle(), Qt::ToolButtonTextBesideIcon);
        bar->resize(whole);
        QTRY_COMPARE(longer->toolButtonStyle(), Qt::ToolButtonTextBesideIcon);
    }
};

WHORL_TEST(AccessTest)

} // namespace whorl::test

#include "access_test.moc"
