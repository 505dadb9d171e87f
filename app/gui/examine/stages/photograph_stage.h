#pragma once

#include "app/gui/common/task.h"
#include "app/gui/examine/stages/stage.h"
#include "widgets/canvas/print_scene.h"

class QComboBox;
class QLineEdit;

namespace whorl {

class PhotographEditor;
class PrintCanvas;

/// The original as it came in: its scale from the ruler, and a box around each mark.
class PhotographStage : public Stage {
    Q_OBJECT
public:
    explicit PhotographStage(Casework& casework);

    void present() override;
    QString nextStep() const override { return tr("Analyse"); }
    void takeNextStep() override { emit stageWanted(StageId::Analysis); }
    bool canTravel(Travel way) const override;
    void travel(Travel way) override;

protected:
    void hideEvent(QHideEvent* event) override;

private:
    /// A mark that was added beside the one in hand, after so many changes to that.
    struct Cut {
        QRect area;
        std::size_t depth = 0;
        /// Once the case has it.
        std::shared_ptr<Sample> mark = std::make_shared<Sample>();
    };

    bool cutIsNext(Travel way) const;
    void cut(const QRect& area);
    void forgetCuts();
    void makeActions();
    void layOut();
    void forget();
    void showPhotograph();
    void setScaleFromRuler();
    void setScale(const std::function<MarkScale()>& make);
    void addBox(const QRect& area);
    void crop(const QRect& area);

    PrintCanvas* canvas_;
    PhotographEditor* editor_;
    QLabel* hint_;
    QLabel* scale_;
    QLabel* file_;
    QLineEdit* length_;
    QComboBox* unit_;
    QLineEdit* ppi_;
    QAction* rulerTool_ = nullptr;
    QAction* cropTool_ = nullptr;
    Sample shown_;
    std::optional<MarkScale> shownScale_;
    ImagePyramid photograph_;
    /// The marks of the editor's boxes.
    std::vector<SampleId> boxed_;
    std::vector<Cut> cuts_;
    std::vector<Cut> undoneCuts_;
    Task loading_;
};

} // namespace whorl
