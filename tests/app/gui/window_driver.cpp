#include "tests/app/gui/window_driver.h"

#include "engine/formats/image/image_file.h"
#include "engine/formats/io/file.h"
#include "engine/workflows/enrol.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QMenuBar>
#include <QMimeData>
#include <QPointer>
#include <QTimer>

namespace whorl::test {

WindowDriver::WindowDriver() {
    window.resize(1366, 768);
    window.show();
    if (!QTest::qWaitForWindowActive(&window))
        throw std::runtime_error("the window did not open");
}

QString WindowDriver::write(const QString& name, QByteArrayView content) const {
    writeFile(path(name), asBytes(content), Overwrite::Yes);
    return path(name);
}

QString WindowDriver::writePrint(const QString& name, const GreyImage& image,
                                 std::optional<double> ppi) const {
    return write(name, asText(encodeImage(image, ImageFormat::Png, ppi)));
}

void WindowDriver::openCaseOf(int subjects) {
    std::vector<EnrolItem> items(subjects);
    for (int n = 1; n <= subjects; ++n) {
        EnrolItem& item = items[n - 1];
        item.subject = QStringLiteral("S%1").arg(n);
        item.source.path = writePrint(item.subject + ".png", GeneratedFinger(n).impression().image);
        item.source.position = Position::RightIndex;
    }
    Case target(casePath(), Case::Mode::Create);
    enrol(target, items, {}, Job(), [](const EnrolOutcome&) {});
    drop({casePath()});
    WHORL_SOON(window.workbench().hasCase());
}

bool WindowDriver::says(const QString& text) const {
    return std::ranges::any_of(window.findChildren<QLabel*>(), [&](const QLabel* label) {
        return label->isVisible() && label->text().contains(text);
    });
}

void WindowDriver::press(int key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(QGuiApplication::focusWindow(), static_cast<Qt::Key>(key), modifiers);
}

void WindowDriver::type(const QString& text) {
    for (const QChar letter : text)
        QTest::keyClick(QGuiApplication::focusWindow(), letter.toLatin1());
}

void WindowDriver::click(QWidget& widget, QPoint place) {
    QTest::mouseClick(widget.window()->windowHandle(), Qt::LeftButton, {},
                      widget.mapTo(widget.window(), place.isNull() ? widget.rect().center() : place));
}

void WindowDriver::clickRow(QAbstractItemView& view, int row) {
    click(*view.viewport(), view.visualRect(view.model()->index(row, 0)).center());
}

void WindowDriver::clickButton(const QString& text) const {
    // Lets a layout that has just changed settle.
    QCoreApplication::processEvents();
    for (QAbstractButton* button : window.findChildren<QAbstractButton*>())
        if (button->isVisible() && button->isEnabled() && button->text().remove(u'&') == text)
            return click(*button);
    throw std::runtime_error("no button says " + text.toStdString());
}

void WindowDriver::chooseFromMenu(const QString& text) const {
    QList<QAction*> actions = window.menuBar()->actions();
    while (!actions.isEmpty()) {
        QAction* action = actions.takeFirst();
        if (action->menu())
            actions += action->menu()->actions();
        else if (action->isEnabled() && action->text().remove(u'&') == text)
            return action->trigger();
    }
    throw std::runtime_error("no menu offers " + text.toStdString());
}

void WindowDriver::drop(const QStringList& paths) {
    QMimeData files;
    QList<QUrl> urls;
    for (const QString& dropped : paths)
        urls << QUrl::fromLocalFile(dropped);
    files.setUrls(urls);
    const QPoint middle = window.rect().center();
    QDragEnterEvent enter(middle, Qt::CopyAction, &files, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window.windowHandle(), &enter);
    QDropEvent release(middle, Qt::CopyAction, &files, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window.windowHandle(), &release);
}

void WindowDriver::whenAsked(const std::function<void()>& answer) {
    auto* watch = new QTimer(&window);
    const QPointer<QWidget> current = QApplication::activeModalWidget();
    QObject::connect(watch, &QTimer::timeout, watch, [this, watch, current, answer] {
        const QWidget* dialog = QApplication::activeModalWidget();
        if (!dialog || dialog == current || dialog->windowHandle() != QGuiApplication::focusWindow())
            return;
        watch->stop();
        answer();
        // With no window manager, nothing else hands the keyboard back.
        window.activateWindow();
    });
    watch->start(10);
}

void WindowDriver::answerWith(const QString& path) {
    whenAsked([path] {
        press(Qt::Key_A, Qt::ControlModifier);
        type(path);
        press(Qt::Key_Return);
    });
}

QString cellText(const QAbstractItemView& view, int row, int column) {
    return view.model()->index(row, column).data().toString();
}

} // namespace whorl::test
