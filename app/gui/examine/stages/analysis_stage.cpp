#include "app/gui/examine/stages/analysis_stage.h"

#include "app/gui/common/fields.h"
#include "app/gui/common/message_text.h"
#include "app/gui/examine/dialogs/form_dialog.h"
#include "app/gui/examine/stages/particulars_form.h"
#include "app/gui/examine/stages/steps_panel.h"
#include "engine/examination/marked_features.h"
#include "engine/workflows/examination/analysis.h"
#include "engine/workflows/examination/mark_summary.h"
#include "widgets/canvas/canvas_controls.h"
#include "widgets/canvas/print_canvas.h"
#include "widgets/markup/markup_editor.h"
#include "widgets/style/labels.h"

#include <QAction>
#include <QBoxLayout>

// How the page follows the casework. Its controls are made in analysis_stage_controls.cpp.
namespace whorl {

AnalysisStage::AnalysisStage(Casework& casework, MarkRenderer& renderer)
    : Stage(casework),
      renderer_(renderer),
      canvas_(new PrintCanvas),
      picture_(*canvas_),
      editor_(new MarkupEditor(*canvas_,
                               [this](Point from, Point to) {
                                   return renderer_.current().study
                                              ? ridgesBetween(*renderer_.current().study, from, to)
                                              : 0;
                               })),
      steps_(new StepsPanel),
      hint_(hintLine()),
      tally_(plainLabel({}, LabelTone::Quiet)),
      state_(plainLabel({}, LabelTone::Quiet)),
      caution_(plainLabel({}, LabelTone::Warning)),
      position_(
          new PositionField(tr("Any finger"), [](Position one) { return !isIris(one) && !isSlap(one); })),
      value_(new QComboBox),
      notes_(makeNotesField(tr("Notes on the analysis"))),
      notesPause_(new TypingPause(casework, *notes_, [this] {
          this->casework().edit([this](AnalysisContent& content) { content.notes = notes_->toPlainText(); });
      })) {
    canvas_->setAccessibleName(tr("Mark"));
    workbench().canvasControls().attach(*canvas_);
    makeTools();
    makePointKeys();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    addEnhancementPanel(*row);
    row->addWidget(makeColumn({canvas_, hint_}), 1);
    addMarkupPanel(*row);
    setFocusProxy(canvas_);
    connectParts();
}

void AnalysisStage::connectParts() {
    connect(&casework(), &Casework::forgotten, this, [this] {
        picture_.show({}, true, {});
        steps_->setSteps({});
    });
    connect(editor_, &MarkupEditor::edited, this, [this](const Markup& markup) {
        casework().edit([&](AnalysisContent& content) { content.markup = markup; });
    });
    connect(editor_, &MarkupEditor::refused, this, &AnalysisStage::sayFrozen);
    connect(editor_, &MarkupEditor::noteWanted, this, [this](Point place, const QString& text) {
        auto* dialog = new FormDialog(this, tr("Note"), tr("OK"));
        auto* words = dialog->add(tr("Note"), new QLineEdit(text));
        dialog->ask([this, place, words] {
            editor_->setNote(place, words->text().trimmed());
            return QString();
        });
    });
    connect(steps_, &StepsPanel::previewed, this, &AnalysisStage::presentPicture);
    connect(steps_, &StepsPanel::edited, this, [this] {
        original_->setChecked(false);
        casework().edit([this](AnalysisContent& content) { content.steps = steps_->steps(); });
    });
    connect(position_, &QComboBox::activated, this, [this] {
        casework().edit([this](AnalysisContent& content) { content.position = position_->position(); });
    });
    connect(value_, &QComboBox::activated, this, [this](int value) {
        casework().edit([value](AnalysisContent& content) { content.value = static_cast<MarkValue>(value); });
    });
    connect(notes_, &QPlainTextEdit::textChanged, notesPause_, qOverload<>(&QTimer::start));
}

void AnalysisStage::present() {
    steps_->setSteps(casework().content().steps);
    presentPicture();
    presentFields();
}

void AnalysisStage::presentPicture() {
    AnalysisContent content = casework().content();
    content.steps = steps_->steps();
    renderer_.want(casework().mark()->sample, content);
    const MarkScene& scene = renderer_.current();
    const Markup& markup = content.markup;
    std::vector<Minutia> automatic =
        scene.study ? remainingAutomatic(scene.study->features, markup, scene.frame) : std::vector<Minutia>();
    tally_->setText(tr("Minutiae: %1 marked, %2 automatic")
                        .arg(std::ranges::count_if(markup.points, &MarkedPoint::isMinutia))
                        .arg(automatic.size()));
    picture_.show(scene, !original_->isChecked(), std::move(automatic));
    if (const auto now = std::tuple(scene.mark, markup, scene.frame, casework().frozen()); now != given_) {
        given_ = now;
        editor_->setMarkup(markup, scene.frame, casework().frozen());
    }

    QString caution = sentence(whyNotExtracted(casework().mark()->sample, content));
    if (scene.study && scene.study->doubtedPpi)
        caution = tr("Check the scale: the ridge spacing suggests about %1 ppi.")
                      .arg(std::round(*scene.study->doubtedPpi / 10) * 10);
    caution_->setText(caution);
    caution_->setVisible(!caution.isEmpty());
}

void AnalysisStage::presentFields() {
    const AnalysisContent& content = casework().content();
    const bool frozen = casework().frozen();
    position_->setPosition(content.position);
    value_->setCurrentIndex(static_cast<int>(content.value));
    if (!notesPause_->isActive() && notes_->toPlainText() != content.notes) {
        notes_->setPlainText(content.notes);
        notesPause_->stop();
    }
    position_->setEnabled(!frozen);
    value_->setEnabled(!frozen);
    notes_->setReadOnly(frozen);
    again_->setEnabled(frozen && workbench().canWrite());
    steps_->parentWidget()->setEnabled(casework().mark()->sample.hasImage);
    state_->setText(describe(casework().analysis()) +
                    (frozen ? u' ' + tr("What you add now is orange.") : QString()));
}

QString AnalysisStage::nextStep() const {
    const MarkValue value = casework().content().value;
    const bool comparable = value <= MarkValue::ExclusionOnly || casework().mark()->withheld;
    if (casework().frozen())
        return comparable ? tr("Compare") : tr("Next mark");
    return value == MarkValue::Undecided ? tr("Freeze as of value")
           : comparable                  ? tr("Freeze and compare")
                                         : tr("Freeze and go on");
}

void AnalysisStage::takeNextStep() {
    const auto goOn = [this] {
        if (casework().content().value <= MarkValue::ExclusionOnly || casework().mark()->withheld)
            emit stageWanted(StageId::Comparison);
        else
            emit nextMarkWanted();
    };
    if (casework().frozen())
        return goOn();
    emit casework().settling();
    casework().edit(
        [](AnalysisContent& content) { content.value = std::max(content.value, MarkValue::OfValue); });
    const SampleId mark = casework().mark()->sample.id;
    casework().change([mark](Case& target) { freezeAnalysis(target, mark); },
                      [this, mark, goOn] {
                          if (casework().mark() && casework().mark()->sample.id == mark)
                              goOn();
                      });
}

} // namespace whorl
