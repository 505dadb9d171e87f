#include "app/gui/search/candidate_panel.h"

#include "app/gui/common/sample_list.h"
#include "app/gui/irises/trait_table.h"
#include "engine/formats/manifest/position_names.h"
#include "engine/workflows/irises/iris_wording.h"
#include "widgets/style/labels.h"
#include "widgets/style/theme.h"

#include <QBoxLayout>

namespace whorl {
namespace {

/// In the order of the query, each with its rank by that trait alone.
QStringList traitScores(const Candidate& candidate) {
    QMap<int, QString> scores;
    for (const PrintMatch& match : candidate.matches)
        scores[match.queryPrint] = (isIris(match.position) ? CandidatePanel::tr("Iris %L1 (%2)")
                                                           : CandidatePanel::tr("Print %L1 (%2)"))
                                       .arg(qRound(match.score))
                                       .arg(ownRankText(match));
    return scores.values();
}

PrintEntry candidateEntry(const SearchResult& result, int rank) {
    const Candidate& candidate = result.search.candidates[rank];
    const PrintMatch& best = candidate.matches.front();
    if (result.blind)
        return {best.sample,
                SearchResult::subjectText(candidate),
                best.position != Position::Unknown ? positionName(best.position) : QString(),
                {},
                best.mirrored ? CandidatePanel::tr("Mirrored") : QString()};
    QStringList about;
    if (result.search.prints.size() > 1) {
        about << traitScores(candidate);
    } else {
        about << (best.position != Position::Unknown ? positionName(best.position) : QString())
              << evidenceText(best, result.search.options);
        about.removeAll(QString());
    }
    QStringList flags;
    if (candidate.traitsDisagree())
        flags << CandidatePanel::tr("⚠ Traits disagree");
    if (result.search.isNotable(candidate))
        flags << CandidatePanel::tr("★ Notable");
    if (best.mirrored)
        flags << CandidatePanel::tr("Mirrored");
    if (candidate.generated)
        about << CandidatePanel::tr("generated");
    const QString dot = QStringLiteral(" · ");
    return {best.sample, QStringLiteral("%1.  %2").arg(rank + 1).arg(SearchResult::subjectText(candidate)),
            about.join(dot), SearchResult::scoreText(candidate.score), flags.join(dot)};
}

} // namespace

CandidatePanel::CandidatePanel(Workbench& workbench)
    : summary_(plainLabel()),
      list_(new SampleList(workbench, PrintList::Look::Rows, tr("Candidates"))),
      matches_(new TraitTable) {
    summary_->setAccessibleDescription(tr("Summary of the search"));
    QLabel* caution = plainLabel(tr("A score ranks candidates; it is not a probability. Someone who is not "
                                    "listed is not excluded."),
                                 LabelTone::Quiet);
    for (QLabel* label : {summary_, caution}) {
        label->setContentsMargins(8, 6, 8, 6);
        label->setFont(smallFont(font()));
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* part : std::initializer_list<QWidget*>{summary_, list_, matches_, caution})
        layout->addWidget(part);
    setFocusProxy(list_);

    connect(list_, &PrintList::currentEntryChanged, this, &CandidatePanel::candidateChosen);
    connect(matches_, &TraitTable::matchChosen, this, [this](int match) {
        emit matchChosen(list_->currentEntry(), currentCandidate()->matches[match]);
    });
    clear();
}

void CandidatePanel::addBeneath(QWidget* widget) {
    static_cast<QBoxLayout*>(layout())->insertWidget(layout()->count() - 1, widget);
}

void CandidatePanel::setResult(SearchResult result) {
    clear();
    result_ = std::move(result);
    summary_->setText(result_->summary());
    summary_->show();
    std::vector<PrintEntry> entries;
    entries.reserve(result_->search.candidates.size());
    for (int rank = 0; rank < std::ssize(result_->search.candidates); ++rank)
        entries.push_back(candidateEntry(*result_, rank));
    list_->setEntries(std::move(entries));
    list_->setPlaceholder(tr("No candidates."));
    list_->setCurrentEntry(0);
}

void CandidatePanel::clear() {
    list_->setEntries({});
    list_->setPlaceholder(tr("Candidates appear here, best first."));
    result_.reset();
    summary_->hide();
    matches_->hide();
}

const Candidate* CandidatePanel::currentCandidate() const {
    return list_->currentEntry() < 0 ? nullptr : &result_->search.candidates[list_->currentEntry()];
}

void CandidatePanel::step(int by) {
    list_->setCurrentEntry(list_->currentEntry() + by);
}

void CandidatePanel::candidateChosen(int rank) {
    const Candidate& candidate = result_->search.candidates[rank];
    if (!result_->blind)
        matches_->showCandidate(result_->search, candidate);
    emit matchChosen(rank, candidate.matches.front());
}

} // namespace whorl
