#include "app/gui/figures/figures_panel.h"

#include "app/gui/common/view.h"
#include "app/gui/figures/figure_table_view.h"
#include "widgets/plots/plot_view.h"
#include "widgets/style/labels.h"

#include <QGridLayout>
#include <QListWidget>
#include <QScrollArea>
#include <QSplitter>
#include <QStackedWidget>

namespace whorl {

FiguresPanel::FiguresPanel()
    : list_(new QListWidget),
      pages_(new QStackedWidget),
      notes_(plainLabel({}, LabelTone::Quiet)),
      summary_(new FigureTableView(tr("Summary"))),
      plot_(new PlotView),
      tableNote_(plainLabel({}, LabelTone::Quiet)),
      table_(new FigureTableView(tr("Table of figures"))) {
    list_->setAccessibleName(tr("Plots and tables"));
    list_->setFrameShape(QFrame::NoFrame);
    list_->setWordWrap(true);
    list_->setSpacing(2);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table_->setPlaceholder(tr("None."));
    summary_->showAllRows();
    for (QLabel* label : {notes_, tableNote_}) {
        label->setContentsMargins(10, 6, 10, 6);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    }
    pages_->addWidget(makeOverview());
    pages_->addWidget(plot_);
    pages_->addWidget(makeColumn({tableNote_, table_}));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeSplitter({list_, pages_}, {220, 1060}, 1));
    setFocusProxy(list_);

    connect(list_, &QListWidget::currentItemChanged, this,
            [this](const QListWidgetItem* current, QListWidgetItem* previous) {
                // A click on a heading leaves none current.
                if (current)
                    showCurrent();
                else if (previous)
                    list_->setCurrentItem(previous);
            });
    connect(plot_, &PlotView::pointChosen, this, &FiguresPanel::chosen);
    const auto tell = [this](int row, void (FiguresPanel::*signal)(std::int64_t)) {
        if (const FigureRow* found = table_->rowAt(row); found && found->tag)
            emit(this->*signal)(*found->tag);
    };
    connect(table_, &Table::currentRowChanged, this, [tell](int row) { tell(row, &FiguresPanel::stepped); });
    for (const auto signal : {&Table::clicked, &Table::activated})
        connect(table_, signal, this,
                [tell](const QModelIndex& index) { tell(index.row(), &FiguresPanel::chosen); });
}

QWidget* FiguresPanel::makeOverview() {
    auto* overview = new QWidget;
    auto* grid = new QGridLayout(overview);
    grid->setContentsMargins({});
    grid->setSpacing(1);
    grid->addWidget(notes_, 0, 0, 1, 2);
    grid->addWidget(summary_, 1, 0, 1, 2);
    for (int place = 0; place < std::ssize(overviewPlots_); ++place) {
        overviewPlots_[place] = new PlotView;
        overviewPlots_[place]->setMinimumHeight(230);
        overviewPlots_[place]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        grid->addWidget(overviewPlots_[place], 2 + place / 2, place % 2);
        grid->setRowStretch(2 + place / 2, 1);
        connect(overviewPlots_[place], &PlotView::pointChosen, this, &FiguresPanel::chosen);
    }
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidget(overview);
    return scroller;
}

void FiguresPanel::showFigures(std::shared_ptr<const Figures> figures) {
    figures_ = std::move(figures);
    const Figures none;
    const Figures& shown = figures_ ? *figures_ : none;
    notes_->setText(shown.notes.join(u' '));
    // A long table would leave the plots no room.
    const bool brief =
        !shown.tables.empty() && (shown.tables.front().rows.size() <= 4 || shown.plots.empty());
    summary_->showTable(brief ? sharedTable(shown.tables.front()) : nullptr);
    summary_->setVisible(brief);
    for (std::size_t place = 0; place < overviewPlots_.size(); ++place) {
        Plot plot = place < shown.plots.size() ? shown.plots[place] : Plot();
        overviewPlots_[place]->setToolTip(plainToolTip(std::exchange(plot.note, {})));
        overviewPlots_[place]->setPlot(std::move(plot));
    }
    plot_->setPlot({});
    table_->showTable({});

    const QSignalBlocker quiet(list_);
    list_->clear();
    const auto add = [this](const QString& title, const QString& key) {
        (new QListWidgetItem(title, list_))->setData(Qt::UserRole, key);
    };
    const auto addHeading = [this](const QString& title) {
        auto* heading = new QListWidgetItem(title, list_);
        heading->setFlags(Qt::NoItemFlags);
        heading->setForeground(palette().placeholderText());
        heading->setSizeHint({1, 2 * fontMetrics().height()});
        heading->setTextAlignment(Qt::AlignLeft | Qt::AlignBottom);
    };
    add(tr("Overview"), {});
    addHeading(tr("TABLES"));
    for (const FigureTable& table : shown.tables)
        add(table.title, table.key);
    addHeading(tr("PLOTS"));
    for (const Plot& plot : shown.plots)
        add(plot.title, plot.key);
    list_->setCurrentRow(0);
    pages_->setCurrentIndex(0);
}

QString FiguresPanel::currentKey() const {
    if (!figures_ || figures_->tables.empty())
        return {};
    return list_->currentRow() > 0 ? list_->currentItem()->data(Qt::UserRole).toString()
                                   : figures_->tables.front().key;
}

void FiguresPanel::showCurrent() {
    if (!figures_ || list_->currentRow() <= 0)
        return pages_->setCurrentIndex(0);
    if (const auto plot = std::ranges::find(figures_->plots, currentKey(), &Plot::key);
        plot != figures_->plots.end()) {
        plot_->setPlot(*plot);
        pages_->setCurrentWidget(plot_);
    } else if (const auto table = std::ranges::find(figures_->tables, currentKey(), &FigureTable::key);
               table != figures_->tables.end()) {
        tableNote_->setText(table->note.isEmpty() ? table->title : table->title + ". " + table->note);
        table_->showTable(sharedTable(*table));
        pages_->setCurrentIndex(2);
    }
}

} // namespace whorl
