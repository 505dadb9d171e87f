#include "engine/documents/page_flow.h"

#include "engine/core/job.h"

#include <numeric>

namespace whorl {
namespace {

constexpr QMarginsF pageMargins(18, 16, 18, 22);
constexpr double blockGap = 2.5;
constexpr double cellGap = 2;
constexpr QColor quietInk(80, 80, 80);
constexpr QColor faintRule(200, 200, 200);

double linePitch(const TextStyle& style) {
    return style.points * millimetresPerInch / 72 * 1.35;
}

template <class Row>
double heightOfRow(const Row& row) {
    double height = 0;
    for (const auto& cell : row)
        height = std::max(height, cell.lines.size() * linePitch(cell.style));
    return height;
}

} // namespace

PageFlow::PageFlow(const QString& title, QString footer, QSizeF paper)
    : footer_(std::move(footer)),
      pdf_(title, paper),
      body_(QRectF({}, paper).marginsRemoved(pageMargins)),
      top_(body_.top()) {}

PageFlow::Cell PageFlow::cell(double left, double width, const QString& text, const TextStyle& style) const {
    return {body_.left() + left, width, pdf_.wrapped(width, text, style), style};
}

double PageFlow::heightOf(const QString& paragraph, const TextStyle& style) const {
    return heightOfRow(Row{cell(0, width(), paragraph, style)});
}

void PageFlow::newPage() {
    if (pages_.back().empty())
        return;
    pages_.emplace_back();
    top_ = body_.top();
}

void PageFlow::makeRoom(double height) {
    for (const Row& heading : waitingHeadings_)
        height += heightOfRow(heading) + 2 * blockGap;
    if (height > room())
        newPage();
    for (const Row& heading : std::exchange(waitingHeadings_, {})) {
        top_ += pages_.back().empty() ? 0 : blockGap;
        place(heading);
        top_ += blockGap / 2;
    }
}

void PageFlow::place(const Row& row, const std::function<void()>& startPage) {
    const auto need = [&](double space) {
        const std::size_t page = pages_.size();
        makeRoom(space);
        if (startPage && pages_.size() != page)
            startPage();
    };
    need(std::min(heightOfRow(row), height() / 2));
    double pitch = 0;
    qsizetype lines = 0;
    for (const Cell& one : row) {
        pitch = std::max(pitch, linePitch(one.style));
        lines = std::max(lines, one.lines.size());
    }
    for (qsizetype line = 0; line < lines; ++line) {
        need(pitch - 0.01);
        for (const Cell& one : row)
            if (line < one.lines.size())
                pages_.back().emplace_back(
                    [this, corner = QPointF(one.left, top_), width = one.width + 0.05, text = one.lines[line],
                     style = one.style] { pdf_.drawText(corner, width, text, style); });
        top_ += pitch;
    }
}

void PageFlow::rule(double thickness, const QColor& colour) {
    constexpr double padding = 0.7;
    const QRectF line(body_.left(), top_ + padding, width(), thickness);
    pages_.back().emplace_back([this, line, colour] { pdf_.painter().fillRect(line, colour); });
    top_ += 2 * padding + thickness;
}

void PageFlow::heading(const QString& text, int level) {
    const double points = level == 1 ? 17 : level == 2 ? 13 : 10;
    waitingHeadings_.push_back({cell(0, width(), text, {.points = points, .bold = true})});
}

void PageFlow::paragraph(const QString& text, const TextStyle& style) {
    place({cell(0, width(), text, style)});
    top_ += blockGap;
}

void PageFlow::notice(const QString& text) {
    const Row row{cell(cellGap, width() - 2 * cellGap, text, {.bold = true})};
    makeRoom(std::min(heightOfRow(row), height() / 2) + 4);
    rule(0.5, Qt::black);
    place(row);
    rule(0.5, Qt::black);
    top_ += blockGap;
}

void PageFlow::facts(const std::vector<Fact>& facts) {
    constexpr double nameWidth = 40;
    for (const Fact& fact : facts)
        if (!fact.value.isEmpty()) {
            const TextStyle style{.points = fact.monospaced ? 8.5 : 9, .monospaced = fact.monospaced};
            place({cell(0, nameWidth - cellGap, fact.name, {.colour = quietInk}),
                   cell(nameWidth, width() - nameWidth, fact.value, style)});
            top_ += 0.4;
        }
    top_ += blockGap;
}

void PageFlow::table(const std::vector<Column>& columns, const QList<QStringList>& rows) {
    const double weights =
        std::accumulate(columns.begin(), columns.end(), 0.0,
                        [](double sum, const Column& column) { return sum + column.weight; });
    const auto rowOf = [&](const QStringList& texts, bool titles) {
        Row row;
        double left = 0;
        for (const Column& column : columns) {
            const double share = (width() + cellGap) * column.weight / weights;
            const TextStyle titleStyle{.points = 8, .bold = true, .alignment = column.style.alignment};
            row.push_back(cell(left, share - cellGap, titles ? column.title : texts.value(std::ssize(row)),
                               titles ? titleStyle : column.style));
            left += share;
        }
        return row;
    };
    const Row titles = rowOf({}, true);
    const auto placeTitles = [&] {
        place(titles);
        rule(0.25, Qt::black);
    };
    makeRoom(heightOfRow(titles) + 2 + std::min(heightOfRow(rowOf(rows.value(0), false)), height() / 2));
    placeTitles();
    for (const QStringList& texts : rows) {
        place(rowOf(texts, false), placeTitles);
        rule(0.1, faintRule);
    }
    top_ += blockGap;
}

void PageFlow::figure(double height, Figure draw) {
    makeRoom(height);
    pages_.back().emplace_back(
        [this, box = QRectF(body_.left(), top_, width(), height), figure = std::move(draw)] {
            pdf_.painter().save();
            figure(pdf_, box);
            pdf_.painter().restore();
        });
    top_ += height + blockGap;
}

ByteView PageFlow::finish(const Job& job) {
    makeRoom(0);
    if (pages_.size() > 1 && pages_.back().empty())
        pages_.pop_back();
    constexpr double numberWidth = 30;
    const double footerTop = body_.bottom() + 7;
    const QStringList footer = pdf_.wrapped(width() - numberWidth, footer_, {.points = 7}).mid(0, 2);
    for (std::size_t page = 0; page < pages_.size(); ++page) {
        job.report(static_cast<std::int64_t>(page), std::ssize(pages_));
        if (page > 0)
            pdf_.newPage();
        for (const auto& draw : std::exchange(pages_[page], {})) {
            job.throwIfCancelled();
            draw();
        }
        pdf_.painter().fillRect(QRectF(body_.left(), footerTop - 1.2, width(), 0.1), quietInk);
        pdf_.drawText({body_.left(), footerTop}, width() - numberWidth + 0.05, footer.join(u'\n'),
                      {.points = 7, .colour = quietInk});
        pdf_.drawText({body_.right() - numberWidth, footerTop}, numberWidth,
                      tr("Page %1 of %2").arg(page + 1).arg(pages_.size()),
                      {.points = 7, .colour = quietInk, .alignment = Qt::AlignRight});
    }
    return pdf_.finish();
}

} // namespace whorl
