#include "engine/formats/image/image_file.h"
#include "engine/formats/io/file.h"
#include "engine/formats/minutiae/minutiae_record.h"
#include "engine/storage/subjects.h"
#include "tests/app/gui/window_driver.h"
#include "tests/support/test_registry.h"
#include "widgets/canvas/print_canvas.h"
#include "widgets/lists/print_list.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QComboBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenuBar>
#include <QToolBar>

namespace whorl::test {

class CaseViewsTest : public QObject {
    Q_OBJECT
private slots:
    void theGalleryFiltersAsOneTypesAndFetchesOnlyWhatIsScrolledTo() {
        WindowDriver user;
        user.openCaseOf(2);
        Case target(user.casePath());
        Transaction transaction(target);
        for (int n = 10'000; n < 13'000; ++n)
            addSubject(transaction, {0, QStringLiteral("X%1").arg(n), {}, true});
        transaction.commit();
        user.clickButton("History");
        user.clickButton("Gallery");
        WHORL_SOON(user.says("Subjects: 3,002"));
        auto& subjects = user.named<QAbstractItemView>("Subjects");
        WHORL_SOON(subjects.model()->rowCount() > 2);
        const int firstPage = subjects.model()->rowCount();
        QVERIFY(firstPage < 1000);
        user.press(Qt::Key_End);
        WHORL_SOON(subjects.model()->rowCount() > firstPage);
        QCOMPARE(cellText(subjects, firstPage, 0), QStringLiteral("X%1").arg(10'000 + firstPage - 2));

        user.press(Qt::Key_F, Qt::ControlModifier);
        user.type("s2");
        WHORL_SOON(user.says("Matching: 1") && user.says("S2") && user.named<PrintCanvas>("Print").scene());
        QCOMPARE(user.named<PrintList>("The subject's prints").currentEntry(), 1);
        user.clickButton("Search with this print");
        WHORL_SOON(user.says("Candidate 1: S2"));
    }

    void featuresAreExported() {
        WindowDriver user;
        user.openCaseOf(1);
        WHORL_SOON(user.says("S1") && user.named<PrintCanvas>("Print").scene());
        user.whenAsked([&] {
            user.type(user.path("out.iso"));
            user.press(Qt::Key_Return);
        });
        user.chooseFromMenu("Export features…");
        WHORL_SOON(QFileInfo::exists(user.path("out.iso")));
        QCOMPARE(readMinutiaeRecord(readFile(user.path("out.iso"))).at(0).features.minutiae.size(),
                 user.named<PrintCanvas>("Print").scene()->features.minutiae.size());
    }

    void removalNeedsConsentAndLeavesNothingOnShow() {
        WindowDriver user;
        user.openCaseOf(2);
        WHORL_SOON(user.says("S1"));
        user.clickButton("Search with this print");
        WHORL_SOON(user.says("Candidate 1: S1"));
        user.clickButton("Gallery");
        user.whenAsked([&] { user.press(Qt::Key_Return); });
        user.chooseFromMenu("Remove subject…");
        QCOMPARE(countSubjects(Case(user.casePath())), 2);

        user.whenAsked([&] { user.clickButton("Remove subject"); });
        user.chooseFromMenu("Remove subject…");
        WHORL_SOON(user.says("Subjects: 1") && user.says("S2"));
        QVERIFY(!findSubject(Case(user.casePath()), "S1"));
        user.clickButton("Search");
        QVERIFY(user.named<PrintList>("Candidates").entries().empty());
    }

    void checkingTellsAWholeCaseFromADamagedOne() {
        WindowDriver user;
        user.openCaseOf(1);
        user.press(Qt::Key_K, Qt::ControlModifier);
        WHORL_SOON(user.says("The case was whole"));

        QByteArray bytes = asText(readFile(user.casePath())).toByteArray();
        const qsizetype original = bytes.indexOf("IDAT");
        QVERIFY(original > 0);
        bytes[original] = 'X';
        user.write("case.whorl", bytes);
        user.clickButton("Check case");
        WHORL_SOON(user.says("The case is damaged"));
    }

    void aForeignFileIsRefusedAndTheOpenCaseStays() {
        WindowDriver user;
        user.openCaseOf(0);
        user.drop({user.write("other.whorl", "Some other program's file")});
        WHORL_SOON(user.says("other.whorl: "));
        QCOMPARE(user.window.workbench().casePath(), user.casePath());
    }

    void aColourImageThatIsNoPrintCanStillBeLookedAt() {
        WindowDriver user;
        Raster red{3, 8, GreyImage(3 * 64, 64)};
        for (int i = 0; i < 64 * 64; ++i)
            red.bytes.cells()[3 * static_cast<std::size_t>(i)] = 255;
        user.whenAsked([&] {
            user.type(user.write("red.png", asText(encodeImage(red, ImageFormat::Png, {}))));
            user.press(Qt::Key_Return);
        });
        user.chooseFromMenu("Look at an image…");
        WHORL_SOON(user.says("No features"));
        auto& canvas = user.named<PrintCanvas>("Print");
        QCOMPARE(canvas.grab().toImage().pixelColor(canvas.rect().center()), QColor(Qt::red));
        QCOMPARE(canvas.badges(), QStringList{"Scale unknown"});
    }

    void itFitsASmallScreenAndEveryControlHasANameAndEveryActionAMenuEntry() {
        WindowDriver user;
        QVERIFY(user.window.minimumSizeHint().boundedTo({1366, 700}) == user.window.minimumSizeHint());
        for (QWidget* widget : user.window.findChildren<QWidget*>()) {
            const bool control = qobject_cast<QAbstractButton*>(widget) || qobject_cast<QLineEdit*>(widget) ||
                                 qobject_cast<QComboBox*>(widget) || qobject_cast<PrintCanvas*>(widget) ||
                                 qobject_cast<QAbstractItemView*>(widget);
            const bool partOfAnother = widget->focusProxy() || widget->focusPolicy() == Qt::NoFocus ||
                                       widget->objectName().startsWith("qt_") ||
                                       widget->window() != &user.window;
            if (control && !partOfAnother)
                QVERIFY2(!QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty() ||
                             !widget->accessibleName().isEmpty(),
                         widget->metaObject()->className());
        }

        QList<QAction*> inMenus;
        for (const QAction* title : user.window.menuBar()->actions())
            inMenus << title->menu()->actions();
        for (qsizetype next = 0; next < inMenus.size(); ++next)
            if (const QMenu* submenu = inMenus[next]->menu())
                inMenus << submenu->actions();
        // Two actions may share a key only if each is confined to a page of its own.
        const auto scopeOf = [&](const QAction* action) -> const QWidget* {
            for (const QObject* holder : action->associatedObjects())
                if (action->shortcutContext() != Qt::WindowShortcut && holder->isWidgetType() &&
                    !holder->inherits("QMenu") && !holder->inherits("QToolBar") &&
                    !holder->inherits("QAbstractButton"))
                    return static_cast<const QWidget*>(holder);
            return &user.window;
        };
        QMultiMap<QKeySequence, const QAction*> keys;
        for (const QAction* action : std::as_const(inMenus))
            for (const QKeySequence& key : action->shortcuts()) {
                for (const QAction* other : keys.values(key))
                    QVERIFY2(other == action || (!scopeOf(action)->isAncestorOf(scopeOf(other)) &&
                                                 !scopeOf(other)->isAncestorOf(scopeOf(action))),
                             qPrintable(action->text() + " and " + other->text()));
                keys.insert(key, action);
            }
        for (const QToolBar* bar : user.window.findChildren<QToolBar*>())
            for (QAction* button : bar->actions())
                for (QAction* action : button->menu() ? button->menu()->actions() : QList{button})
                    QVERIFY2(action->text().isEmpty() || inMenus.contains(action),
                             qPrintable(action->text()));
    }
};

WHORL_TEST(CaseViewsTest)

} // namespace whorl::test

#include "case_views_test.moc"
