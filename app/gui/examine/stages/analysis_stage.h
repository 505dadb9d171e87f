#pragma once

#include "app/gui/examine/stages/stage.h"
#include "app/gui/examine/state/mark_renderer.h"

class QComboBox;
class QPlainTextEdit;

namespace whorl {

class MarkupEditor;
class PositionField;
class StepsPanel;
class TypingPause;

/// The mark alone: its enhancement, markup and value.
class AnalysisStage : public Stage {
    Q_OBJECT
public:
    AnalysisStage(Casework& casework, MarkRenderer& renderer);

    void present() override;
    QString nextStep() const override;
    void takeNextStep() override;

private:
    void makeTools();
    void makePointKeys();
    void addEnhancementPanel(QBoxLayout& row);
    void addMarkupPanel(QBoxLayout& row);
    void connectParts();
    void addStep(StepKind kind);
    void presentPicture();
    void presentFields();

    MarkRenderer& renderer_;
    PrintCanvas* canvas_;
    MarkOnCanvas picture_;
    MarkupEditor* editor_;
    StepsPanel* steps_;
    QLabel* hint_;
    QLabel* tally_;
    QLabel* state_;
    QLabel* caution_;
    PositionField* position_;
    QComboBox* value_;
    QPlainTextEdit* notes_;
    TypingPause* notesPause_;
    QList<QAction*> tools_;
    QList<QAction*> kinds_;
    QList<QAction*> confidences_;
    QAction* acceptAll_ = nullptr;
    QAction* original_ = nullptr;
    QAction* again_ = nullptr;
    /// What the editor was last given, so that a gesture in progress is not disturbed.
    std::tuple<SampleId, Markup, MarkFrame, bool> given_;
};

} // namespace whorl
