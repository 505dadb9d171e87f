#include "app/gui/examine/stages/analysis_stage.h"

#include "app/gui/common/fields.h"
#include "app/gui/examine/stages/steps_panel.h"
#include "engine/workflows/examination/analysis.h"
#include "engine/workflows/examination/step_catalogue.h"
#include "widgets/canvas/print_canvas.h"
#include "widgets/markup/markup_editor.h"
#include "widgets/markup/markup_painting.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPlainTextEdit>
#include <QToolButton>
#include <QtMath>

namespace whorl {
namespace {

QIcon inkSwatch(QColor colour) {
    QPixmap swatch(40, 40);
    swatch.fill(Qt::transparent);
    QPainter painter(&swatch);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::darkGray, 3));
    painter.setBrush(colour);
    painter.drawEllipse(3, 3, 34, 34);
    return swatch;
}

} // namespace

void AnalysisStage::makeTools() {
    const auto add = [this](MarkupTool tool, const QString& name, const char* icon, const QString& hint) {
        tools_ << addKey(name, Qt::Key_2 + static_cast<int>(tool), icon, [this, tool, hint] {
            editor_->setTool(tool);
            hint_->setText(hint);
        });
    };
    add(MarkupTool::Minutia, tr("&Minutia"), "minutia",
        tr("Press on a minutia and drag its direction. Click an automatic one to accept it. G, Y, R grade; B "
           "changes type; right button pans."));
    add(MarkupTool::Region, tr("Re&gion"), "region",
        tr("Draw around the mark, or click its corners and then the first again."));
    add(MarkupTool::Core, tr("&Core"), "core",
        tr("Press on the core, and drag towards the opening of its loop."));
    add(MarkupTool::Delta, tr("&Delta"), "delta", tr("Press on the delta, and drag along one of its arms."));
    add(MarkupTool::Ridge, tr("Trace a r&idge"), "ridge",
        tr("Draw along a ridge, or click along it and double-click its end."));
    add(MarkupTool::Count, tr("C&ount ridges"), "count",
        tr("Drag from one point to another. [ and ] correct the count."));
    add(MarkupTool::Note, tr("&Note"), "note", tr("Click where the note belongs, or on one to reword it."));
    makeExclusive(tools_);
    tools_.front()->trigger();
    addSeparator();
}

void AnalysisStage::makePointKeys() {
    for (const QString& name : {tr("Ending"), tr("Bifurcation"), tr("Unsure")})
        kinds_ << addKey(name, {}, nullptr,
                         [this, kind = static_cast<PointKind>(kinds_.size())] { editor_->setKind(kind); });
    makeExclusive(kinds_);
    addSeparator();
    for (const QString& name : {tr("Sure"), tr("Likely"), tr("Doubtful")}) {
        const auto confidence = static_cast<Confidence>(confidences_.size());
        confidences_ << addKey(name, {}, nullptr, [this, confidence] { editor_->setConfidence(confidence); });
        confidences_.back()->setIcon(inkSwatch(confidenceInk(confidence)));
    }
    makeExclusive(confidences_);
    for (QAction* choice : kinds_ + confidences_)
        choice->setToolTip(
            tr("For the chosen point and the next ones. For one point alone: B, and G, Y or R."));
    addSeparator();
    addKey(tr("Change the point's t&ype"), Qt::Key_B, nullptr, [this] { editor_->changeKind(); });
    for (const auto& [name, key, confidence] :
         {std::tuple(tr("Grade it green"), Qt::Key_G, Confidence::Green),
          {tr("Grade it yellow"), Qt::Key_Y, Confidence::Yellow},
          {tr("Grade it red"), Qt::Key_R, Confidence::Red}})
        addKey(name, key, nullptr, [this, grade = confidence] { editor_->grade(grade); });
    addKey(tr("&Turn the direction round"), Qt::Key_T, nullptr, [this] { editor_->turnRound(); });
    addKey(tr("&Accept the automatic minutia"), Qt::Key_A, nullptr, [this] { editor_->acceptAutomatic(); });
    acceptAll_ = addKey(tr("Accept a&ll automatic"), Qt::SHIFT | Qt::Key_A, nullptr,
                        [this] { editor_->acceptAllAutomatic(); });
    addKey(tr("One ridge more"), Qt::Key_BracketRight, nullptr, [this] { editor_->adjustCount(1); });
    addKey(tr("One ridge fewer"), Qt::Key_BracketLeft, nullptr, [this] { editor_->adjustCount(-1); });
    addKey(tr("D&elete"), {}, nullptr, [this] {
        steps_->listHasFocus() ? steps_->removeCurrent() : editor_->remove();
    })->setShortcuts({Qt::Key_Delete, Qt::Key_Backspace});
    addSeparator();
}

void AnalysisStage::addStep(StepKind kind) {
    EnhancementStep step = usualStep(kind);
    const MarkScene& scene = renderer_.current();
    if (kind == StepKind::Levels && scene.mark != 0) {
        step.values[0] = scene.levels[0];
        step.values[1] = scene.levels[1];
    } else if (kind == StepKind::Turn) {
        // It keeps the angle that the canvas has been turned to.
        step.values[0] =
            std::round(std::remainder(qRadiansToDegrees(canvas_->viewpoint().radians - scene.radians), 360));
    }
    steps_->add(step);
}

void AnalysisStage::addEnhancementPanel(QBoxLayout& row) {
    QBoxLayout& panel = *addSidePanel(row, 236);
    addHeading(panel, tr("Enhancement"));
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    for (const StepDescription& step : stepCatalogue()) {
        QAction* add = addKey(tr("Add step: %1").arg(step.name), {}, nullptr,
                              [this, kind = step.kind] { addStep(kind); });
        add->setIconText(step.name);
        grid->addWidget(keyButton(add), grid->count() / 2, grid->count() % 2);
    }
    panel.addLayout(grid);
    original_ = addKey(tr("Without its &steps"), Qt::Key_V, nullptr, [this] { presentPicture(); });
    original_->setIconText(tr("Original"));
    original_->setCheckable(true);
    panel.addLayout(keyButtons(
        {addKey(tr("Move the step up"), {}, "up", [this] { steps_->moveCurrent(-1); }),
         addKey(tr("Move the step down"), {}, "down", [this] { steps_->moveCurrent(1); }),
         addKey(tr("Remove the step"), {}, "remove", [this] { steps_->removeCurrent(); }), original_}));
    addKey(tr("Go to the steps"), Qt::Key_F2, [this] { steps_->setFocus(Qt::TabFocusReason); });
    panel.addWidget(steps_);
    panel.addStretch();
    addSeparator();
}

void AnalysisStage::addMarkupPanel(QBoxLayout& row) {
    QBoxLayout& panel = *addSidePanel(row, 262);
    addHeading(panel, tr("Markup"));
    panel.addLayout(keyButtons(tools_));
    panel.addLayout(keyButtons(kinds_));
    QBoxLayout* inks = keyButtons(confidences_);
    for (int index = 0; index < inks->count(); ++index) {
        auto* button = static_cast<QToolButton*>(inks->itemAt(index)->widget());
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setIconSize({11, 11});
    }
    panel.addLayout(inks);
    panel.addWidget(tally_);
    panel.addWidget(keyButton(acceptAll_));
    panel.addWidget(caution_);

    addHeading(panel, tr("Assessment"));
    value_->setAccessibleName(tr("Value"));
    for (int value = 0; value <= static_cast<int>(MarkValue::NotAPrint); ++value)
        value_->addItem(valueName(static_cast<MarkValue>(value)));
    position_->setAccessibleName(tr("Finger or palm"));
    notes_->setPlaceholderText(tr("Notes"));
    addKey(tr("Go to the assessment"), Qt::Key_F3, [this] { value_->setFocus(Qt::TabFocusReason); });
    again_ = addKey(tr("Analyse a&gain"), {}, nullptr, [this] {
        casework().change(
            [mark = casework().mark()->sample.id](Case& target) { analyseAgain(target, mark); });
    });
    panel.addWidget(value_);
    panel.addWidget(position_);
    panel.addWidget(notes_, 1);
    panel.addWidget(state_);
    panel.addWidget(keyButton(again_));
}

} // namespace whorl
