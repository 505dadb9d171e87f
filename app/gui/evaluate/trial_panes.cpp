#include "app/gui/evaluate/trial_panes.h"

#include "app/gui/common/match_pairing.h"
#include "app/gui/common/view.h"
#include "engine/workflows/compare.h"
#include "widgets/canvas/canvas_controls.h"
#include "widgets/panes/linked_panes.h"
#include "widgets/style/labels.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QToolBar>

namespace whorl {
namespace {

QString captionOfLabelled(const QString& role, const LabelledSample& sample) {
    return TrialPanes::tr("%1: %2, subject %3").arg(role, sample.name(), sample.subject);
}

PrintOrigin originOfLabelled(const LabelledSample& sample) {
    if (sample.stored != 0)
        return {.casePath = sample.casePath, .sample = sample.stored};
    return {.file = sample.source, .mark = sample.mark};
}

Pairing pairingOfLoaded(const LoadedPrint& probe, const LoadedPrint& known) {
    if (!probe.print || !known.print || isIris(probe.print->position) != isIris(known.print->position))
        return {};
    return pairingOf(comparePrints(*probe.print, *known.print));
}

} // namespace

TrialPanes::TrialPanes(Workbench& workbench, QAction* close)
    : panes_(new LinkedPanes),
      partner_(new QComboBox),
      verdict_(new ElidedLabel),
      probe_(panes_->query()),
      known_(panes_->known()) {
    workbench.watch(pairing_);
    workbench.canvasControls().attach(panes_->query());
    workbench.canvasControls().attach(panes_->known());
    partner_->addItems({tr("Mate"), tr("Rival")});
    partner_->setAccessibleName(tr("Beside the probe"));
    verdict_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    verdict_->setMinimumWidth(1);
    QToolBar* bar = makeViewBar();
    bar->addWidget(verdict_);
    bar->addWidget(partner_);
    bar->addAction(close);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeColumn({bar, panes_}));
    connect(partner_, &QComboBox::currentIndexChanged, this, &TrialPanes::showPair);
}

void TrialPanes::showTrial(std::shared_ptr<const Evaluation> evaluation, std::size_t trial) {
    evaluation_ = std::move(evaluation);
    trial_ = trial;
    const Trial& shown = evaluation_->trials.at(trial);
    const auto scoreText = [](double score) {
        return score == noScore ? tr("none") : QLocale().toString(score, 'f', 2);
    };
    const QString outcome = !shown.mate  ? tr("The gallery has no mate.")
                            : shown.rank ? tr("The mate has rank %1.").arg(*shown.rank)
                                         : tr("The mate was not listed.");
    verdict_->setText(tr("%1 Mate's score: %2. Rival's: %3.")
                          .arg(outcome, scoreText(shown.mateScore), scoreText(shown.rivalScore)));
    const QSignalBlocker quiet(partner_);
    partner_->setCurrentIndex(shown.mate ? 0 : 1);
    showPair();
}

void TrialPanes::clear() {
    pairing_.abandon();
    known_.clear();
    probe_.clear();
}

void TrialPanes::swapMateAndRival() {
    partner_->setCurrentIndex(1 - partner_->currentIndex());
}

void TrialPanes::showPair() {
    const Trial& trial = evaluation_->trials[trial_];
    const LabelledSample& probe = evaluation_->samples[trial.probe];
    const std::optional<std::size_t> partner = partner_->currentIndex() == 0 ? trial.mate : trial.rival;
    clear();
    panes_->clearKnown(partner ? QString() : tr("There is none."));
    panes_->setQueryCaption(captionOfLabelled(tr("Probe"), probe));
    panes_->setKnownCaption(
        partner ? captionOfLabelled(partner_->currentText(), evaluation_->samples[*partner]) : QString());
    probe_.show(originOfLabelled(probe), [this, partner](const LoadedPrint& query) {
        if (!partner)
            return;
        known_.load(originOfLabelled(evaluation_->samples[*partner]),
                    [this, query](const LoadedPrint& known) {
                        if (!known.scene)
                            return panes_->clearKnown(known.problem);
                        pairing_.start([query, known](const Job&) { return pairingOfLoaded(query, known); },
                                       [this, known](const Pairing& pairing) {
                                           panes_->showKnown(known.scene, pairing);
                                       });
                    });
    });
}

} // namespace whorl
