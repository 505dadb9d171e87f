#include "app/gui/examine/stages/comparison_stage.h"

#include "app/gui/examine/dialogs/examiner_dialogs.h"
#include "app/gui/examine/stages/lineup_panel.h"
#include "app/gui/examine/stages/pairing_panes.h"
#include "widgets/markup/pair_editor.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace whorl {

void ComparisonStage::makeLineupKeys() {
    name_ = addKey(tr("&Name a person…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, nullptr, [this] {
        ExaminerDialogs::namePerson(this, casework(), [this](SubjectId person) {
            if (isVisible())
                comparePerson(person);
        });
    });
    search_ = addKey(tr("&Search…"), Qt::Key_R, nullptr, [this] {
        if (const QString cause = whyNotExtracted(casework().mark()->sample, casework().content());
            !cause.isEmpty())
            emit workbench().problem(casework().mark() -> sample.reference + ": " + cause);
        else
            ExaminerDialogs::chooseSearch(
                this, casework(),
                [this](const StoredQuery& query, const SearchOptions& options) { search(query, options); });
    });
    wholePerson_ = addKey(tr("&All impressions of this person"), Qt::Key_A, nullptr,
                          [this] { comparePerson(currentPerson(), panes_->shownPrint()); });
    addKey(tr("Ne&xt print"), Qt::Key_J, nullptr, [this] { lineup_->step(1); });
    addKey(tr("&Previous print"), Qt::Key_K, nullptr, [this] { lineup_->step(-1); });
    addSeparator();
}

void ComparisonStage::makePaneKeys() {
    const auto addSwitch = [this](const QString& text, const QString& label, Qt::Key key, bool on,
                                  const std::function<void(bool)>& set) {
        QAction* action = addKey(text, key, nullptr, [] {});
        action->setIconText(label);
        action->setCheckable(true);
        action->setChecked(on);
        connect(action, &QAction::toggled, this, set);
        paneKeys_ << action;
        return action;
    };
    addSwitch(tr("Move the panes to&gether"), tr("Linked"), Qt::Key_G, true,
              [this](bool on) { panes_->setLinked(on); });
    addSwitch(tr("&Turn the print to fit"), tr("Turned to fit"), Qt::Key_T, true,
              [this](bool on) { panes_->setTurnedToFit(on); });
    original_ = addSwitch(tr("The mark without its steps"), tr("Original"), Qt::Key_V, false,
                          [this](bool) { present(); });
    auto* blends = new QActionGroup(this);
    blends->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    const auto blend = [this, blends] {
        const QList<QAction*> ways = blends->actions();
        panes_->editor().setBlend(ways[0]->isChecked()   ? PairEditor::Blend::Flicker
                                  : ways[1]->isChecked() ? PairEditor::Blend::Overlay
                                                         : PairEditor::Blend::None);
    };
    blends->addAction(
        addSwitch(tr("&Flicker between the two"), tr("Flicker"), Qt::Key_Z, false, [](bool) {}));
    blends->addAction(addSwitch(tr("&Overlay the two"), tr("Overlay"), Qt::Key_B, false, [](bool) {}));
    connect(blends, &QActionGroup::triggered, this, blend);
    addSeparator();
    paneKeys_ << addKey(tr("S&uggest pairs"), Qt::Key_W, nullptr, [this] {
        const int added = panes_->suggestPairs();
        emit workbench().news(
            added > 0
                ? tr("Pairs suggested: %1, with dashed rings. Check each; Ctrl+Z takes them back.").arg(added)
                : tr("The matcher has no more pairs to suggest."));
    });
    addKey(tr("Pair with the &keys, or change pane"), Qt::Key_F2, [this] {
        PrintCanvas& pane =
            panes_->query().hasFocus() && panes_->query().cross() ? panes_->known() : panes_->query();
        pane.showCross(pane.ghost());
    });
    addKey(tr("&Delete the pair"), {}, nullptr, [this] {
        panes_->editor().remove();
    })->setShortcuts({Qt::Key_Delete, Qt::Key_Backspace});
    paneKeys_ << addKey(tr("&Clear pairs"), {}, nullptr, [this] { panes_->setPairs({}); });
    addSeparator();
}

void ComparisonStage::makeDecisionKeys() {
    passOver_ = addKey(tr("No &match on this impression"), Qt::Key_Space, nullptr, [this] { passOver(); });
    passOver_->setIconText(tr("No match on this print (Space)"));
    for (int index = 0; index <= static_cast<int>(Decision::Exclusion); ++index) {
        const auto decision = static_cast<Decision>(index);
        decisions_ << addKey(decisionName(decision), Qt::Key_9 - index, nullptr,
                             [this, decision] { decide(decision); });
    }
}

void ComparisonStage::layOut() {
    QBoxLayout* tools = keyButtons(paneKeys_);
    tools->setContentsMargins(6, 4, 6, 0);
    tools->addStretch(1);
    auto* verdicts = new QHBoxLayout;
    verdicts->setContentsMargins(6, 0, 6, 6);
    verdicts->setSpacing(4);
    verdicts->addWidget(keyButton(passOver_));
    verdicts->addSpacing(16);
    for (QAction* decision : std::as_const(decisions_)) {
        decisionButtons_ << keyButton(decision);
        // A lab's own words may be long.
        decisionButtons_.back()->setMinimumWidth(60);
        verdicts->insertWidget(2, decisionButtons_.back());
    }
    auto* left = new QVBoxLayout;
    left->addLayout(tools);
    left->addWidget(panes_, 1);
    left->addWidget(hint_);
    left->addLayout(verdicts);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addLayout(left, 1);
    QBoxLayout& panel = *addSidePanel(*row, 262);
    panel.setContentsMargins(6, 4, 6, 6);
    panel.addLayout(keyButtons({name_, search_}));
    panel.addWidget(lineup_, 1);
    panel.addWidget(keyButton(wholePerson_));
}

} // namespace whorl
