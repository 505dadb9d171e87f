#include "widgets/style/theme.h"

#include "widgets/style/menu_keys.h"

#include <QApplication>
#include <QMenuBar>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>

namespace whorl {
namespace {

struct ThemeColours {
    QColor window, base, alternate, button, line, text, quietText, disabledText, accent, link, selection;
};

constexpr ThemeColours lightColours{{0xf2, 0xf2, 0xf3}, {0xff, 0xff, 0xff}, {0xf7, 0xf7, 0xf8},
                                    {0xf6, 0xf6, 0xf7}, {0xd2, 0xd3, 0xd6}, {0x1d, 0x1f, 0x23},
                                    {0x5d, 0x61, 0x69}, {0xa0, 0xa3, 0xa8}, {0x25, 0x63, 0xb0},
                                    {0x1c, 0x58, 0xa3}, {0xd5, 0xe4, 0xf7}};
constexpr ThemeColours darkColours{{0x2a, 0x2b, 0x2e}, {0x1e, 0x1f, 0x21}, {0x24, 0x25, 0x28},
                                   {0x38, 0x3a, 0x3e}, {0x45, 0x47, 0x4c}, {0xe4, 0xe5, 0xe7},
                                   {0xa4, 0xa8, 0xaf}, {0x6e, 0x71, 0x77}, {0x2f, 0x6a, 0xb3},
                                   {0x82, 0xb7, 0xf7}, {0x2b, 0x44, 0x66}};

QPalette paletteOf(const ThemeColours& colours) {
    QPalette palette(colours.button, colours.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.disabledText);
    }
    palette.setColor(QPalette::Base, colours.base);
    palette.setColor(QPalette::ToolTipBase, colours.base);
    palette.setColor(QPalette::AlternateBase, colours.alternate);
    palette.setColor(QPalette::Mid, colours.line);
    palette.setColor(QPalette::PlaceholderText, colours.quietText);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, colours.link);
    palette.setColor(QPalette::Disabled, QPalette::Light, Qt::transparent);
    return palette;
}

class QuietFusion : public QProxyStyle {
public:
    QuietFusion() : QProxyStyle(QStringLiteral("Fusion")) {}

    using QProxyStyle::polish;
    void polish(QWidget* widget) override {
        QProxyStyle::polish(widget);
        if (auto* bar = qobject_cast<QMenuBar*>(widget))
            arrangeMenuKeys(*bar);
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* extra) const override {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, extra);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        // Fusion's outlines are darker than the window, and so vanish on a dark one.
        const bool outlined = element == PE_IndicatorCheckBox || element == PE_FrameLineEdit;
        if (!outlined || !isDark(QApplication::palette()) || option->state.testFlag(State_HasFocus))
            return;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(darkColours.disabledText);
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), 1.5, 1.5);
        painter->restore();
    }
};

// Colours come from the palette, so one sheet serves both themes.
constexpr auto themeStyleSheet = R"(
    QToolBar { border: none; border-bottom: 1px solid palette(mid); padding: 3px 6px; spacing: 4px; }
    QToolBar::separator { background: palette(mid); width: 1px; margin: 5px 4px; }
    QToolBar#rail { border: none; border-right: 1px solid palette(mid); padding: 4px; spacing: 2px; }
    QToolBar#rail QToolButton { border: 1px solid transparent; border-radius: 5px; padding: 6px 0; min-width: 62px; }
    QToolBar#rail QToolButton:hover { background: palette(button); border-color: palette(mid); }
    QToolBar#rail QToolButton:checked { background: palette(base); border-color: palette(mid); color: palette(link); }
    QToolBar#overlays { border: none; border-top: 1px solid palette(mid); spacing: 1px; }
    QToolBar#overlays QToolButton { border: 1px solid transparent; border-radius: 3px; padding: 3px; }
    QToolBar#overlays QToolButton:hover { border-color: palette(mid); }
    QToolBar#overlays QToolButton:checked { background: %4; border-color: palette(link); }
    QToolBar#bench QToolButton { border: 1px solid transparent; border-radius: 3px; padding: 3px 2px; }
    QToolButton[key="true"] { border: 1px solid palette(mid); border-radius: 3px; padding: 3px 2px; background: palette(button); }
    QToolBar#bench QToolButton:hover, QToolButton[key="true"]:hover { border-color: %1; }
    QToolBar#bench QToolButton:checked, QToolButton[key="true"]:checked { background: %4; border-color: palette(link); }
    QToolButton[key="true"]:focus { border: 2px solid palette(text); padding: 2px 1px; }
    QToolButton[popupMode="2"] { border: 1px solid transparent; border-radius: 3px; padding: 3px 10px 3px 2px; }
    QToolButton[popupMode="2"]:hover, QToolButton[popupMode="2"]:focus { border-color: %1; }
    QToolBar#bench QToolButton[popupMode="2"] { padding-right: 6px; }
    QToolButton::menu-indicator { subcontrol-origin: padding; subcontrol-position: right center; right: 3px; }
    QTableView { selection-background-color: %4; selection-color: palette(text); }
    QStatusBar { border-top: 1px solid palette(mid); }
    QStatusBar::item { border: none; }
    QSplitter::handle { background: palette(mid); }
    QLabel[quiet="true"] { color: %1; }
    QLabel[warning="true"] { color: %2; }
    QPushButton[primary="true"] { background: palette(highlight); color: white; border: 1px solid palette(highlight);
                                  border-radius: 3px; padding: 4px 14px; }
    QPushButton[primary="true"]:focus, QPushButton[primary="true"]:hover { border-color: palette(text); }
    QPushButton[primary="true"]:disabled { background: palette(button); border-color: palette(mid); color: %3; }
)";

} // namespace

void applyTheme(Theme theme) {
    const ThemeColours& colours = theme == Theme::Dark ? darkColours : lightColours;
    const QPalette palette = paletteOf(colours);
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle(new QuietFusion);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
    // Qt would polish each widget that the old sheet knows once for each of its ancestors: have it know none.
    qApp->style()->unpolish(qApp);
    qApp->setStyleSheet(QString::fromLatin1(themeStyleSheet)
                            .arg(colours.quietText.name(), warningColour(palette).name(),
                                 colours.disabledText.name(), colours.selection.name()));
    QEvent change(QEvent::StyleChange);
    for (QWidget* widget : QApplication::allWidgets())
        if (widget->testAttribute(Qt::WA_WState_Polished)) {
            widget->style()->polish(widget);
            QCoreApplication::sendEvent(widget, &change);
        }
}

bool isDark(const QPalette& palette) {
    return palette.window().color().lightness() < 128;
}

QColor canvasGrey(const QPalette& palette) {
    return isDark(palette) ? QColor(0x3c, 0x3c, 0x3c) : QColor(0x6e, 0x6e, 0x6e);
}

QColor warningColour(const QPalette& palette) {
    return isDark(palette) ? QColor(0xf5, 0xb0, 0x5a) : QColor(0xa8, 0x43, 0x00);
}

QFont smallFont(QFont font) {
    font.setPointSizeF(font.pointSizeF() * 0.88);
    return font;
}

} // namespace whorl
