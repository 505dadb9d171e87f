#pragma once

#include "engine/documents/packed_images.h"
#include "engine/formats/io/file.h"

#include <QBuffer>
#include <QPainter>

#include <memory>

class QPdfWriter;

namespace whorl {

inline constexpr double millimetresPerInch = 25.4;
inline constexpr QSizeF a4Paper(210, 297);

/// Letter where the locale measures in US units, else A4.
QSizeF usualPaper();

struct TextStyle {
    double points = 9;
    bool bold = false;
    bool monospaced = false;
    QColor colour = Qt::black;
    Qt::Alignment alignment = Qt::AlignLeft;
};

/// The one way to write a PDF: lossless images, text that is never markup, and no file until it is whole.
/// Every length is in millimetres of paper, from the page's top left corner. Usable on any one thread.
class PdfFile {
public:
    /// Starts the first page.
    explicit PdfFile(const QString& title, QSizeF paper = a4Paper);
    ~PdfFile();

    void newPage(QSizeF paper);
    void newPage() { newPage(paper_); }
    QSizeF paper() const { return paper_; }

    /// One unit is a millimetre. Give any font of your own a pixel size, and scale the painter to suit.
    QPainter& painter() { return painter_; }

    /// Never draw an image with the painter itself.
    void drawImage(const QRectF& place, const QImage& image);

    /// Wraps at `width`, and returns the height taken. A character that no font has is spelt as [U+1234].
    double drawText(QPointF corner, double width, const QString& text, const TextStyle& style = {});
    double textHeight(double width, const QString& text, const TextStyle& style = {}) const;
    /// The lines that drawText() would make of it.
    QStringList wrapped(double width, const QString& text, const TextStyle& style = {}) const;

    /// Ends the document: nothing more can be drawn.
    ByteView finish();
    /// Ends it, and writes it as writeFile() does.
    void save(const QString& path, Overwrite overwrite) { writeFile(path, finish(), overwrite); }

private:
    QSizeF paper_;
    PackedImages images_;
    QBuffer buffer_;
    std::unique_ptr<QPdfWriter> writer_;
    QPainter painter_;
};

} // namespace whorl
