#include "app/gui/manual/page_style.h"

#include "app/gui/manual/manual_pages.h"

#include <QImageReader>
#include <QPalette>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace whorl {
namespace {

bool isCodeLine(const QTextBlock& block) {
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeFence);
}

void formatRange(const QTextBlock& block, int start, int length, const QTextCharFormat& format) {
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + start);
    cursor.setPosition(block.position() + start + length, QTextCursor::KeepAnchor);
    cursor.mergeCharFormat(format);
}

void styleBlock(const QTextBlock& block, const QPalette& palette) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 0) {
        format.setTopMargin(block.position() == 0 ? 0 : 22);
        format.setBottomMargin(8);
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({headingAnchor(block.text())});
        formatRange(block, 0, 1, anchor);
    } else if (isCodeLine(block)) {
        format.setNonBreakableLines(false);
        format.setBackground(palette.window());
        format.setTopMargin(isCodeLine(block.previous()) ? 0 : 8);
        format.setBottomMargin(isCodeLine(block.next()) ? 0 : 8);
    } else if (!cursor.currentTable()) {
        format.setTopMargin(block.textList() ? 3 : 8);
        format.setBottomMargin(block.textList() ? 3 : 8);
    }
    cursor.setBlockFormat(format);
}

void styleLinksAndPictures(const QTextBlock& block, const QPalette& palette) {
    for (const QTextLayout::FormatRange& range : block.textFormats()) {
        QTextImageFormat picture = range.format.toImageFormat();
        if (picture.isValid()) {
            // Given both sides, Qt decodes a picture only when it comes into view.
            const QUrl address = block.document()->baseUrl().resolved(QUrl(picture.name()));
            const QSizeF size = QImageReader(manualFile(address)).size();
            const double scale = std::min(1.0, manualPictureWidth / size.width());
            picture.setWidth(size.width() * scale);
            picture.setHeight(size.height() * scale);
            formatRange(block, range.start, range.length, picture);
        } else if (!range.format.anchorHref().isEmpty()) {
            QTextCharFormat link;
            link.setForeground(palette.link());
            link.setFontUnderline(true);
            formatRange(block, range.start, range.length, link);
        }
    }
}

void styleTable(QTextTable& table, const QPalette& palette) {
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(palette.mid());
    format.setCellSpacing(0);
    format.setCellPadding(5);
    format.setTopMargin(8);
    format.setBottomMargin(8);
    table.setFormat(format);
    for (int column = 0; column < table.columns(); ++column) {
        QTextTableCell cell = table.cellAt(0, column);
        QTextCharFormat heading = cell.format();
        heading.setBackground(palette.window());
        cell.setFormat(heading);
    }
}

} // namespace

QString headingAnchor(const QString& heading) {
    static const QRegularExpression punctuation(QStringLiteral(R"([^\p{L}\p{N} _-])"));
    return heading.toLower().remove(punctuation).replace(u' ', u'-');
}

void styleManualPage(QTextDocument& page, const QPalette& palette) {
    // One edit, and so one new layout.
    QTextCursor edit(&page);
    edit.beginEditBlock();
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        styleBlock(block, palette);
        styleLinksAndPictures(block, palette);
    }
    for (QTextFrame* frame : page.rootFrame()->childFrames())
        if (auto* table = qobject_cast<QTextTable*>(frame))
            styleTable(*table, palette);
    edit.endEditBlock();
}

} // namespace whorl
