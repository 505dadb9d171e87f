#include "app/gui/examine/stages/marks_table.h"

#include "engine/formats/io/failure.h"
#include "engine/formats/manifest/position_names.h"
#include "engine/workflows/examination/analysis.h"
#include "engine/workflows/examination/evaluation.h"
#include "engine/workflows/examination/investigation.h"
#include "engine/workflows/examination/mark_image.h"
#include "engine/workflows/letter_case.h"
#include "engine/workflows/print.h"
#include "widgets/canvas/image_pyramid.h"
#include "widgets/style/labels.h"
#include "widgets/style/theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStandardItemModel>

namespace whorl {
namespace {

enum MarksColumn : std::uint8_t { MarkColumn, ExhibitColumn, StatusColumn, FirstPersonColumn };
constexpr int markThumbnailSide = 52;

QImage markThumbnail(const QString& path, const Sample& mark, const QRect& crop) try {
    const QImage grey = toQImage(
        thumbnail(renderMark(loadPhotograph(Case(path), mark), {.crop = crop}).image, 2 * markThumbnailSide));
    // Square, so that the words beside the thumbnails line up.
    QImage square(2 * markThumbnailSide, 2 * markThumbnailSide, QImage::Format_ARGB32_Premultiplied);
    square.fill(Qt::transparent);
    QPainter(&square).drawImage(square.rect().center() - grey.rect().center(), grey);
    return square;
} catch (const Error&) {
    return {}; // the canvas gives the cause when the mark is opened
}

QString personCell(const Mark& mark, const NamedPerson& person) {
    const Conclusion* conclusion = conclusionOn(mark, person.subject.id);
    if (mark.withheld)
        return conclusion ? MarksTable::tr("To verify, blind") : QString();
    if (conclusion) {
        const bool oneFinger =
            conclusion->decision <= Decision::SupportSame && conclusion->position != Position::Unknown;
        return conclusion->wording +
               (oneFinger ? ", " + midSentence(positionName(conclusion->position)) : QString()) + u'\n' +
               (conclusion->standing != Standing::Sound ? standingText(conclusion->standing)
                                                        : describeVerification(*conclusion));
    }
    const auto seen = std::ranges::count_if(
        person.prints, [&](const Sample& print) { return ownComparison(mark, print.id); });
    return seen > 0 ? MarksTable::tr("%1 of %2 impressions seen").arg(seen).arg(person.prints.size())
                    : QString();
}

} // namespace

QString markStatus(const Mark& mark) {
    const Analysis& analysis = workingAnalysis(mark);
    if (mark.withheld)
        return MarksTable::tr("Blind verification");
    const AnalysisContent& content = analysis.content;
    if (analysis.frozen.isNull())
        return analysis.content.scale.ppi <= 0 ? MarksTable::tr("Needs a scale")
               : content == AnalysisContent{content.scale, content.crop, {}, {}, content.position}
                   ? MarksTable::tr("To analyse")
                   : MarksTable::tr("Being analysed");
    return mark.identified() ? MarksTable::tr("Identified") : valueName(analysis.content.value);
}

MarksTable::MarksTable(Casework& casework)
    : Table(new QStandardItemModel, tr("Marks and people")),
      casework_(casework),
      cells_(static_cast<QStandardItemModel*>(model())) {
    cells_->setParent(this);
    setSelectionBehavior(SelectItems);
    setShowGrid(true);
    setAlternatingRowColors(false);
    setIconSize({markThumbnailSide, markThumbnailSide});
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->setDefaultSectionSize(markThumbnailSide + 6);
    horizontalHeader()->setStretchLastSection(false);
    horizontalHeader()->setDefaultSectionSize(fontMetrics().averageCharWidth() * 26);
    connect(&loading_, &Task::finished, this, [this] {
        if (isVisible())
            present();
    });
    connect(&casework, &Casework::forgotten, this, [this] {
        loading_.abandon();
        thumbnails_.clear();
    });
}

SubjectId MarksTable::currentPerson() const {
    const int person = currentIndex().column() - FirstPersonColumn;
    return person >= 0 && person < std::ssize(people_) ? people_[person].subject.id : 0;
}

void MarksTable::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    Table::currentChanged(current, previous);
    if (!presenting_)
        emit cellChosen();
}

void MarksTable::listColumns() {
    people_ = casework_.file().people;
    QStringList titles{tr("Mark"), tr("Exhibit"), tr("Status")};
    for (const NamedPerson& person : people_)
        titles << person.subject.reference + u'\n' +
                      (person.subject.eliminationIn ? tr("Elimination only") : roleName(person));
    for (const Mark& mark : casework_.file().marks)
        for (const Conclusion& conclusion : mark.conclusions)
            if (std::ranges::count(people_, conclusion.subject,
                                   [](const NamedPerson& one) { return one.subject.id; }) == 0) {
                people_.push_back({{conclusion.subject}});
                titles << (conclusion.subjectReference.isEmpty() ? tr("(removed)")
                                                                 : conclusion.subjectReference) +
                              u'\n' + tr("Not named");
            }
    const bool first = cells_->columnCount() == 0;
    cells_->setColumnCount(static_cast<int>(titles.size()));
    cells_->setHorizontalHeaderLabels(titles);
    if (first)
        for (const auto& [column, letters] :
             {std::pair(MarkColumn, 26), {ExhibitColumn, 14}, {StatusColumn, 16}})
            setColumnWidth(column, fontMetrics().averageCharWidth() * letters);
}

void MarksTable::setCell(int row, int column, const QString& text, bool warns) {
    const QModelIndex cell = cells_->index(row, column);
    const QString shown = warns ? "⚠ " + text : text;
    if (cell.data().toString() == shown)
        return;
    cells_->setData(cell, shown);
    cells_->setData(cell, plainToolTip(text), Qt::ToolTipRole);
    cells_->setData(cell, warns ? QVariant(warningColour(palette())) : QVariant(), Qt::ForegroundRole);
}

void MarksTable::presentMark(int row, const Mark& mark) {
    const QString& own = mark.particulars.reference;
    setCell(row, MarkColumn, mark.sample.reference + u'\n' + (own.isEmpty() ? mark.sample.fileName : own));
    setCell(row, StatusColumn,
            markStatus(mark) +
                (mark.searches.empty() ? QString() : u'\n' + tr("Searches: %1").arg(mark.searches.size())));
    for (int person = 0; person < std::ssize(people_); ++person) {
        const Conclusion* conclusion = conclusionOn(mark, people_[person].subject.id);
        setCell(row, FirstPersonColumn + person, personCell(mark, people_[person]),
                conclusion && (conclusion->standing != Standing::Sound || isDisputed(*conclusion)));
    }
}

void MarksTable::present() {
    const QScopedValueRollback guard(presenting_, true);
    const InvestigationFile& file = casework_.file();
    const Row chosen = current();
    listColumns();
    std::vector<Exhibit> exhibits = file.exhibits;
    exhibits.emplace_back();
    rows_.clear();
    const auto addRow = [&](const Exhibit& exhibit, const Mark* mark) {
        const int row = static_cast<int>(rows_.size());
        rows_.push_back({mark ? mark->sample.id : 0, exhibit.id});
        cells_->setRowCount(std::max(cells_->rowCount(), row + 1));
        if (mark)
            presentMark(row, *mark);
        else
            for (int column = 0; column < cells_->columnCount(); ++column)
                setCell(row, column, column == MarkColumn ? tr("No marks") : QString());
        setCell(row, ExhibitColumn, exhibit.particulars.reference);
        const auto held = thumbnails_.find(rows_.back().mark);
        cells_->setData(cells_->index(row, MarkColumn),
                        held != thumbnails_.end() ? held->second.icon : QVariant(), Qt::DecorationRole);
    };
    for (const Exhibit& exhibit : exhibits) {
        for (const Mark& mark : file.marks)
            if (mark.exhibit == exhibit.id)
                addRow(exhibit, &mark);
        if (exhibit.id != 0 && (rows_.empty() || rows_.back().exhibit != exhibit.id))
            addRow(exhibit, nullptr);
    }
    cells_->setRowCount(static_cast<int>(rows_.size()));
    // Wide enough for a conclusion's usual words in any language, and never narrower than the user left it.
    for (int column = StatusColumn; column < cells_->columnCount(); ++column)
        setColumnWidth(column,
                       std::max(columnWidth(column),
                                std::min(sizeHintForColumn(column), fontMetrics().averageCharWidth() * 40)));

    auto row = chosen.mark == 0 ? std::ranges::find(rows_, chosen) : rows_.end();
    if (row == rows_.end())
        row = std::ranges::find(rows_, casework_.mark() ? casework_.mark()->sample.id : 0, &Row::mark);
    setCurrentIndex(
        cells_->index(static_cast<int>(row - rows_.begin()), std::max(0, currentIndex().column())));
    loadThumbnail();
}

void MarksTable::loadThumbnail() {
    for (const Mark& mark : casework_.file().marks) {
        const QRect crop = workingAnalysis(mark).content.crop;
        const auto held = thumbnails_.find(mark.sample.id);
        if (!loading_.running() && (held == thumbnails_.end() || held->second.crop != crop)) {
            thumbnails_[mark.sample.id].crop = crop;
            loading_.start([path = casework_.workbench().casePath(), sample = mark.sample,
                            crop](const Job&) { return markThumbnail(path, sample, crop); },
                           [this, id = mark.sample.id](const QImage& image) {
                               QIcon& icon = thumbnails_[id].icon = QPixmap::fromImage(image);
                               // A chosen mark keeps its own greys.
                               icon.addPixmap(QPixmap::fromImage(image), QIcon::Selected);
                           });
        }
    }
}

} // namespace whorl
