#pragma once

#include "app/gui/common/view.h"
#include "app/gui/shell/main_window.h"
#include "engine/synthesis/finger.h"

#include <QAbstractItemView>
#include <QTemporaryDir>
#include <QTest>

/// Long enough for a slow, busy machine; a passing test does not wait it out.
#define WHORL_SOON(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 120'000)

namespace whorl::test {

/// A main window at 1366 × 768 and a scratch folder, worked as a user would: by the names that controls have
/// on screen or for a screen reader, and through the window system's events.
class WindowDriver {
public:
    WindowDriver();

    MainWindow window;

    QString path(const QString& name) const { return folder_.filePath(name); }
    QString casePath() const { return path("case.whorl"); }
    QString write(const QString& name, QByteArrayView content) const;
    /// As a PNG tagged with `ppi`.
    QString writePrint(const QString& name, const GreyImage& image, std::optional<double> ppi = 500) const;
    /// Makes the case with a print of GeneratedFinger(n) as the right index of subject "Sn", and opens it.
    void openCaseOf(int subjects);

    /// The visible control with this accessible name. Throws if there is none.
    template <class Widget>
    Widget& named(const QString& name) const {
        for (Widget* widget : window.findChildren<Widget*>())
            if (widget->isVisible() && widget->accessibleName() == name)
                return *widget;
        throw std::runtime_error("no visible control is named " + name.toStdString());
    }
    QString viewName() const { return window.currentView()->accessibleName(); }
    /// Whether some visible label contains the text.
    bool says(const QString& text) const;

    static void press(int key, Qt::KeyboardModifiers modifiers = {});
    static void type(const QString& text);
    static void click(QWidget& widget, QPoint place = {});
    static void clickRow(QAbstractItemView& view, int row);
    void clickButton(const QString& text) const;
    void chooseFromMenu(const QString& text) const;
    void drop(const QStringList& paths);
    /// Runs `answer` once the next modal dialog has the keyboard.
    void whenAsked(const std::function<void()>& answer);
    /// Types this over whatever the next file dialog suggests.
    void answerWith(const QString& path);

private:
    QTemporaryDir folder_;
};

QString cellText(const QAbstractItemView& view, int row, int column);

} // namespace whorl::test
