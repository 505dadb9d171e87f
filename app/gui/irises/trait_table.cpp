#include "app/gui/irises/trait_table.h"

#include "app/gui/search/search_result.h"
#include "engine/formats/manifest/position_names.h"
#include "engine/workflows/irises/iris_wording.h"
#include "widgets/style/labels.h"

#include <QHeaderView>

namespace whorl {

TraitTable::TraitTable() {
    setAccessibleName(tr("Traits of the query"));
    setHeaderLabels({tr("Trait"), tr("Score"), tr("Own rank")});
    setRootIsDecorated(false);
    setAllColumnsShowFocus(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item && item->data(0, Qt::UserRole).isValid())
            emit matchChosen(item->data(0, Qt::UserRole).toInt());
    });
}

void TraitTable::showCandidate(const SavedSearch& search, const Candidate& candidate) {
    const QSignalBlocker quiet(this);
    clear();
    setVisible(search.prints.size() > 1);
    for (int print = 0; print < std::ssize(search.prints); ++print) {
        const QString file = SearchResult::queryText(search.prints[print]);
        auto* row = new QTreeWidgetItem(this);
        row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        row->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
        const auto match = std::ranges::find(candidate.matches, print, &PrintMatch::queryPrint);
        if (match == candidate.matches.end()) {
            row->setText(0, file);
            row->setText(1, tr("none held"));
            row->setToolTip(0, plainToolTip(tr("%1: the subject has nothing to compare it with, which counts "
                                               "neither for nor against.")
                                                .arg(file)));
            row->setDisabled(true);
            continue;
        }
        const QString name = match->position == Position::Unknown ? file : positionName(match->position);
        row->setText(0, match->pointsElsewhere ? tr("⚠ %1").arg(name) : name);
        row->setText(1, SearchResult::scoreText(match->score));
        row->setText(2, ownRankText(*match));
        row->setToolTip(
            0, plainToolTip(match->pointsElsewhere ? tr("%1 points to another subject.").arg(file) : file));
        row->setData(0, Qt::UserRole, static_cast<int>(match - candidate.matches.begin()));
        if (match == candidate.matches.begin())
            setCurrentItem(row);
    }
    constexpr int mostRows = 5;
    setFixedHeight(header()->sizeHint().height() +
                   std::min(topLevelItemCount(), mostRows) * sizeHintForRow(0) + 2 * frameWidth() + 2);
}

} // namespace whorl
