#include "app/gui/examine/stages/comparison_stage.h"

#include "app/gui/common/message_text.h"
#include "app/gui/examine/dialogs/examiner_dialogs.h"
#include "app/gui/examine/stages/lineup_panel.h"
#include "app/gui/examine/stages/pairing_panes.h"
#include "engine/formats/manifest/position_names.h"
#include "engine/workflows/examination/analysis.h"
#include "engine/workflows/examination/mark_summary.h"
#include "widgets/style/labels.h"

#include <QAction>
#include <QScopedValueRollback>

// How the page follows the casework, and decides. Its controls are made in comparison_stage_controls.cpp.
namespace whorl {

ComparisonStage::ComparisonStage(Casework& casework, MarkRenderer& renderer)
    : Stage(casework),
      lineup_(new LineupPanel(casework)),
      panes_(new PairingPanes(casework, renderer)),
      hint_(hintLine()) {
    workbench().watch(searching_, tr("Searching"));
    makeLineupKeys();
    makePaneKeys();
    makeDecisionKeys();
    layOut();
    setFocusProxy(lineup_);
    const auto presentIfShown = [this] {
        if (isVisible() && this->casework().mark())
            present();
    };
    connect(lineup_, &LineupPanel::currentChanged, this, presentIfShown);
    connect(panes_, &PairingPanes::outdated, this, presentIfShown);
    connect(&casework, &Casework::forgotten, this, [this] {
        searching_.abandon();
        listedBy_.clear();
        lineup_->forget();
        panes_->forget();
    });
}

void ComparisonStage::hideEvent(QHideEvent* /*event*/) {
    searcher_.reset();
}

void ComparisonStage::present() {
    // Showing a print records it, which changes the casework.
    presentAgain_ = true;
    if (presenting_)
        return;
    const QScopedValueRollback guard(presenting_, true);
    while (std::exchange(presentAgain_, false)) {
        lineup_->present();
        QString message = sentence(whyNotCompared(casework().analysis()));
        if (message.isEmpty() && lineup_->source() == LineupPanel::Source())
            message = tr("Name a person to compare with (Ctrl+Shift+P), or search everyone on file (R).");
        std::vector<SampleId> prints;
        if (const LineupEntry* entry = lineup_->entry(); entry && message.isEmpty()) {
            for (const int offset : {0, 1, 2, -1})
                if (const LineupEntry* nearby = lineup_->entry(offset))
                    prints.push_back(nearby->print);
            if (entry->print == 0)
                message = tr("This print has been removed from the case.");
        }
        panes_->present(prints, message, !original_->isChecked());
    }
    presentCaptions();
    presentActions();
    emit stateChanged();
}

void ComparisonStage::presentCaptions() {
    const Mark& mark = *casework().mark();
    const LineupEntry* entry = lineup_->entry();
    const QString dot = QStringLiteral(" · ");
    panes_->setQueryCaption(
        mark.sample.reference + dot + valueName(casework().content().value) +
        (panes_->pairs().empty() ? QString() : dot + tr("Pairs: %1").arg(panes_->pairs().size())));
    panes_->setKnownCaption(entry && panes_->shownPrint() != 0
                                ? entry->reference + dot + positionName(entry->position)
                                : QString());
    const Conclusion* conclusion = entry ? conclusionOn(mark, entry->subject) : nullptr;
    hint_->setText(
        mark.withheld ? tr("Blind verification: the first examination is withheld until you decide.")
        : conclusion  ? summariseConclusion(*conclusion)
        : entry && entry->mirrored
            ? tr("It is the mark's mirror image that matched. To compare, add a Mirror step in Analysis.")
            : tr("Click a point in each pane to pair them, or press F2 to use the keys. Delete takes a pair "
                 "back; M hides your markup."));
    setTone(*hint_, conclusion && !mark.withheld ? LabelTone::Normal : LabelTone::Quiet);
}

void ComparisonStage::presentActions() {
    const Mark& mark = *casework().mark();
    const bool writable = workbench().canWrite();
    const bool shown = panes_->shownPrint() != 0;
    const std::vector<Decision> used = casework().practice().decisions();
    for (int index = 0; index < decisions_.size(); ++index) {
        const auto decision = static_cast<Decision>(index);
        const bool inUse = std::ranges::count(used, decision) > 0;
        const QString words = casework().practice().wordsFor(decision).replace(u'&', QStringLiteral("&&"));
        decisions_[index]->setText(words + u'…');
        decisions_[index]->setIconText(
            QStringLiteral("%1 (%2)").arg(words, decisions_[index]->shortcut().toString()));
        decisions_[index]->setVisible(inUse);
        decisionButtons_[index]->setVisible(inUse);
        decisions_[index]->setEnabled(writable && currentPerson() != 0 &&
                                      (shown || decision == Decision::Inconclusive) &&
                                      whyNotDecided(casework().analysis(), decision).isEmpty());
    }
    passOver_->setEnabled(shown);
    name_->setEnabled(writable && !mark.withheld);
    search_->setEnabled(writable && !mark.withheld);
    wholePerson_->setEnabled(lineup_->source().search != 0 && currentPerson() != 0);
}

bool ComparisonStage::searchIsNext() const {
    return lineup_->source() == LineupPanel::Source() && search_->isEnabled() &&
           whyNotCompared(casework().analysis()).isEmpty() &&
           whyNotExtracted(casework().mark()->sample, casework().content()).isEmpty();
}

QString ComparisonStage::nextStep() const {
    return searchIsNext() ? search_->text().remove(u'&') : tr("Next mark");
}

void ComparisonStage::takeNextStep() {
    if (searchIsNext())
        search_->trigger();
    else
        emit nextMarkWanted();
}

bool ComparisonStage::canTravel(Travel way) const {
    return panes_->history().canTravel(way);
}

void ComparisonStage::travel(Travel way) {
    panes_->travel(way);
}

SubjectId ComparisonStage::currentPerson() const {
    return lineup_->entry() ? lineup_->entry()->subject : lineup_->source().person;
}

void ComparisonStage::comparePerson(SubjectId person, SampleId print) {
    if (lineup_->source().search != 0 && person == currentPerson())
        listedBy_[{casework().mark()->sample.id, person}] = lineup_->source().search;
    lineup_->choose({person}, print);
}

void ComparisonStage::passOver() {
    const SampleId print = panes_->shownPrint();
    const PrintComparison* own = ownComparison(*casework().mark(), print);
    casework().noteComparison(print, own ? std::vector(own->pairs) : std::vector<PointPair>(), true);
    if (lineup_->entry(1))
        lineup_->step(1);
    else
        emit workbench().news(lineup_ -> source().search != 0
                                  ? tr("That was the last candidate. Nobody has been excluded.")
                                  : tr("That was their last impression. To exclude them, press 5."));
}

void ComparisonStage::decide(Decision decision) {
    const Mark& mark = *casework().mark();
    const LineupEntry* entry = lineup_->entry();
    const SubjectId person = currentPerson();
    if (decision == Decision::Exclusion && lineup_->source().search != 0) {
        emit workbench().news(tr("An exclusion is of the whole person, so here are all their impressions. "
                                 "Press 5 again when you have compared them."));
        return comparePerson(person, panes_->shownPrint());
    }
    Verdict verdict{
        .mark = mark.sample.id, .subject = person, .decision = decision, .print = panes_->shownPrint()};
    verdict.search =
        lineup_->source().search != 0 ? lineup_->source().search : listedBy_[{verdict.mark, person}];
    const PrintComparison* own = ownComparison(mark, verdict.print);
    const std::vector<PointPair> pairs = own ? own->pairs : std::vector<PointPair>();
    const auto suggested = std::ranges::count_if(pairs, &PointPair::suggested);
    QString facts = entry ? tr("%1. Your own pairs: %2. Kept from the matcher's: %3.")
                                .arg(positionName(entry->position))
                                .arg(std::ssize(pairs) - suggested)
                                .arg(suggested)
                          : QString();
    if (decision >= Decision::Inconclusive && lineup_->source().search == 0) {
        const auto seen = std::ranges::count_if(
            lineup_->entries(), [&](const LineupEntry& one) { return ownComparison(mark, one.print); });
        facts = tr("Impressions that you have seen: %1 of %2. The conclusion lists them.")
                    .arg(seen)
                    .arg(lineup_->entries().size());
    }
    ExaminerDialogs::conclude(
        this, casework(), verdict, entry ? entry->reference : QString(), facts, [this, verdict] {
            const Mark* held = casework().mark();
            const Conclusion* conclusion =
                held && held->sample.id == verdict.mark ? conclusionOn(*held, verdict.subject) : nullptr;
            if (!held || (!conclusion && !held->withheld))
                return;
            if (conclusion)
                emit workbench().news(summariseConclusion(*conclusion));
            if (held->withheld || (verdict.decision != Decision::Identification &&
                                   conclusion->verifications.empty() && lineup_->source().search == 0)) {
                if (verdict.search != 0)
                    lineup_->choose({0, verdict.search});
                else
                    lineup_->chooseNextPerson();
            }
        });
}

void ComparisonStage::search(const StoredQuery& query, const SearchOptions& options) {
    if (!searcher_)
        searcher_ = std::make_shared<Searcher>();
    // After whatever is waiting to be written, as the search reads the markup from the case.
    casework().reload([this, query, options, searcher = searcher_] {
        searching_.start(
            [path = workbench().casePath(), query, options, searcher](const Job& job) {
                Case target(path);
                return searcher->search(target, Query{.stored = {query}}, options, job);
            },
            [this, mark = query.sample](const SearchOutcome& outcome) {
                workbench().reportProblems(outcome.problems + outcome.warnings);
                casework().reload([this, mark, id = outcome.search.id] {
                    if (id != 0 && isVisible() && casework().mark() && casework().mark()->sample.id == mark)
                        lineup_->choose({0, id});
                });
            });
    });
}

} // namespace whorl
