#include "app/gui/search/candidate_panel.h"

#include "app/gui/common/sample_list.h"
#include "engine/formats/manifest/position_names.h"
#include "widgets/style/labels.h"
#include "widgets/style/theme.h"

#include <QBoxLayout>
#include <QComboBox>

namespace whorl {
namespace {

PrintEntry candidateEntry(const SearchResult& result, int rank) {
    const Candidate& candidate = result.search.candidates[rank];
    const PrintMatch& best = candidate.matches.front();
    QStringList about;
    if (best.position != Position::Unknown)
        about << positionName(best.position);
    about << CandidatePanel::tr("%1 paired").arg(best.pairs.size());
    QStringList flags;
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
      matches_(new QComboBox) {
    matches_->setAccessibleName(tr("Print of the query"));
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
    connect(matches_, &QComboBox::activated, this, [this](int match) {
        emit matchChosen(list_->currentEntry(), currentCandidate()->matches[match]);
    });
    clear();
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
    const std::vector<PrintMatch>& matches = result_->search.candidates[rank].matches;
    matches_->clear();
    for (const PrintMatch& match : matches)
        matches_->addItem(tr("Print %1 · %2 · %3")
                              .arg(QString::number(match.queryPrint + 1), positionName(match.position),
                                   SearchResult::scoreText(match.score)));
    matches_->setVisible(matches.size() > 1);
    emit matchChosen(rank, matches.front());
}

} // namespace whorl
