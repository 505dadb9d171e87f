#pragma once

#include "engine/documents/pdf_file.h"

#include <QCoreApplication>

#include <functional>

namespace whorl {

class Job;

/// A document of headings, text, tables and figures that run on from page to page. Each page carries the
/// document's title and "Page 2 of 7", so nothing is drawn until finish().
class PageFlow {
    Q_DECLARE_TR_FUNCTIONS(PageFlow)
public:
    /// Draws within the box, in millimetres.
    using Figure = std::function<void(PdfFile& pdf, const QRectF& box)>;

    struct Column {
        QString title;
        /// Its share of the width.
        double weight = 1;
        TextStyle style = {.points = 8};
    };
    struct Fact {
        QString name;
        QString value;
        bool monospaced = false;
    };

    /// `footer` is repeated on every page.
    PageFlow(const QString& title, QString footer, QSizeF paper = usualPaper());

    double width() const { return body_.width(); }
    /// Of a whole page, and what is left of this one.
    double height() const { return body_.height(); }
    double room() const { return body_.bottom() - top_; }

    double heightOf(const QString& paragraph, const TextStyle& style) const;

    /// Levels 1 (the title) to 3. A heading stays with the start of what follows it.
    void heading(const QString& text, int level);
    void paragraph(const QString& text, const TextStyle& style = {});
    /// Boxed, for what a reader must not miss.
    void notice(const QString& text);
    /// Names beside their values. Those without a value are left out.
    void facts(const std::vector<Fact>& facts);
    /// The titles are repeated on each page.
    void table(const std::vector<Column>& columns, const QList<QStringList>& rows);
    /// `draw` runs during finish(), so it can load its images one at a time.
    void figure(double height, Figure draw);
    void newPage();
    /// Starts a page if less than `height` is left, then places the headings that wait.
    void makeRoom(double height);

    ByteView finish(const Job& job);

private:
    struct Cell {
        double left = 0;
        double width = 0;
        QStringList lines;
        TextStyle style;
    };
    using Row = std::vector<Cell>;

    Cell cell(double left, double width, const QString& text, const TextStyle& style) const;
    /// A row that is longer than half a page breaks between its lines.
    void place(const Row& row, const std::function<void()>& startPage = {});
    void rule(double thickness, const QColor& colour);

    QString footer_;
    PdfFile pdf_;
    QRectF body_;
    double top_;
    std::vector<Row> waitingHeadings_;
    std::vector<std::vector<std::function<void()>>> pages_{1};
};

} // namespace whorl
