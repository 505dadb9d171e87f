#include "engine/documents/drawing.h"

#include <QGuiApplication>

#include <array>
#include <cstdio>

namespace whorl {
namespace {

QImage copyOfRows(const Grid<std::uint8_t>& bytes, int width, QImage::Format format) {
    return QImage(bytes.row(0), width, bytes.height(), bytes.width(), format).copy();
}

} // namespace

void startDrawing() {
    if (QCoreApplication::instance())
        return;
    // A desktop's theme and input method would look for the display.
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qputenv("QT_IM_MODULE", "none");
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QGuiApplication::setDesktopSettingsAware(false);
    static char name[] = "whorl";
    static std::array<char*, 2> arguments{name, nullptr};
    static int count = 1;
    // Qt remarks on every part of a desktop that it does not find.
    const QtMessageHandler usualHandler =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& text) {
            if (type == QtFatalMsg)
                std::fprintf(stderr, "%s\n", qUtf8Printable(text));
        });
    // It lasts as long as the process: Qt's own statics would be gone before a static of ours.
    new QGuiApplication(count, arguments.data());
    qInstallMessageHandler(usualHandler);
}

QImage drawableImage(const Raster& raster) {
    if (raster.bits != 8)
        return drawableImage(toEightBits(raster));
    return copyOfRows(raster.bytes, raster.width(),
                      raster.channels == 1 ? QImage::Format_Grayscale8 : QImage::Format_RGB888);
}

QImage drawableImage(const GreyImage& image) {
    return copyOfRows(image, image.width(), QImage::Format_Grayscale8);
}

} // namespace whorl
