#include "engine/documents/pdf_file.h"

#include "engine/documents/drawing.h"

#include <QLocale>
#include <QPdfWriter>
#include <QTextLayout>

namespace whorl {
namespace {

constexpr double dotsPerMillimetre = 100;

void setPaper(QPdfWriter& writer, QSizeF paper) {
    writer.setPageLayout({QPageSize(paper, QPageSize::Millimeter, {}, QPageSize::ExactMatch),
                          QPageLayout::Portrait, QMarginsF()});
}

QString drawableText(const QString& text, const QFontMetrics& fonts) {
    QString drawable;
    for (const char32_t code : text.toUcs4()) {
        if (code == U'\n')
            drawable += QChar::LineSeparator;
        else if (QChar::isSpace(code))
            drawable += u' ';
        else if (QChar::category(code) == QChar::Other_Format || fonts.inFontUcs4(code))
            drawable += QString::fromUcs4(&code, 1);
        else
            drawable += QString::asprintf("[U+%04X]", static_cast<unsigned>(code));
    }
    return drawable;
}

/// In dots.
std::unique_ptr<QTextLayout> laidOut(const QPdfWriter& writer, double width, const QString& text,
                                     const TextStyle& style) {
    QFont font(style.monospaced ? QStringLiteral("DejaVu Sans Mono") : QStringLiteral("DejaVu Sans"));
    font.setPointSizeF(style.points);
    font.setBold(style.bold);
    // Ligatures would keep a name from being found in the file.
    font.setLetterSpacing(QFont::AbsoluteSpacing, 1.0 / 64);
    auto layout =
        std::make_unique<QTextLayout>(drawableText(text, QFontMetrics(font, &writer)), font, &writer);
    QTextOption option(style.alignment | Qt::AlignAbsolute);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout->setTextOption(option);
    layout->beginLayout();
    double top = 0;
    for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
        line.setLineWidth(width * dotsPerMillimetre);
        line.setPosition({0, top});
        top += line.height() * 1.1;
    }
    layout->endLayout();
    return layout;
}

} // namespace

QSizeF usualPaper() {
    return QLocale::system().measurementSystem() == QLocale::ImperialUSSystem ? QSizeF(215.9, 279.4)
                                                                              : a4Paper;
}

PdfFile::PdfFile(const QString& title, QSizeF paper) : paper_(paper) {
    startDrawing();
    buffer_.open(QIODevice::WriteOnly);
    writer_ = std::make_unique<QPdfWriter>(&buffer_);
    writer_->setTitle(title);
    writer_->setCreator(QStringLiteral("Whorl"));
    writer_->setResolution(qRound(dotsPerMillimetre * millimetresPerInch));
    setPaper(*writer_, paper);
    painter_.begin(writer_.get());
    painter_.setRenderHints(QPainter::LosslessImageRendering | QPainter::Antialiasing);
    painter_.scale(dotsPerMillimetre, dotsPerMillimetre);
    painter_.setPen(QPen(Qt::black, 0.2));
}

PdfFile::~PdfFile() = default;

void PdfFile::newPage(QSizeF paper) {
    paper_ = paper;
    setPaper(*writer_, paper);
    writer_->newPage();
}

void PdfFile::drawImage(const QRectF& place, const QImage& image) {
    painter_.drawImage(place, images_.standInFor(image));
}

double PdfFile::drawText(QPointF corner, double width, const QString& text, const TextStyle& style) {
    const auto layout = laidOut(*writer_, width, text, style);
    painter_.save();
    painter_.translate(corner);
    painter_.scale(1 / dotsPerMillimetre, 1 / dotsPerMillimetre);
    painter_.setPen(style.colour);
    layout->draw(&painter_, {});
    painter_.restore();
    return layout->boundingRect().height() / dotsPerMillimetre;
}

double PdfFile::textHeight(double width, const QString& text, const TextStyle& style) const {
    return laidOut(*writer_, width, text, style)->boundingRect().height() / dotsPerMillimetre;
}

QStringList PdfFile::wrapped(double width, const QString& text, const TextStyle& style) const {
    const auto layout = laidOut(*writer_, width, text, style);
    QStringList lines;
    for (int index = 0; index < layout->lineCount(); ++index) {
        const QTextLine line = layout->lineAt(index);
        lines.append(layout->text().mid(line.textStart(), line.textLength()).trimmed());
    }
    return lines;
}

ByteView PdfFile::finish() {
    if (painter_.isActive()) {
        painter_.end();
        buffer_.buffer() = images_.putInto(buffer_.data());
    }
    return asBytes(buffer_.data());
}

} // namespace whorl
