#pragma once

#include "app/gui/common/view.h"
#include "app/gui/examine/stages/stage.h"
#include "app/gui/examine/state/mark_renderer.h"

class QComboBox;
class QStackedWidget;

namespace whorl {

class ComparisonStage;
class DocumentMenu;
class InboxWatcher;
class OverviewStage;

/// The examiner's bench: an investigation's marks, each taken from its photograph to a verified conclusion.
class ExamineView : public View {
    Q_OBJECT
public:
    explicit ExamineView(Workbench& workbench);
    ~ExamineView() override;

    void fillMenu(QMenu& menu) override;
    bool takeFiles(const QStringList& paths) override;

protected:
    void reset() override;
    void refresh() override;
    void hideEvent(QHideEvent* event) override;

private:
    void makeActions();
    void addStage(Stage* stage, const QString& title);
    QToolBar* makeBar();
    void connectParts();

    Stage& stage() const;
    StageId stageId() const;
    void showStage(StageId stage);
    /// The stage that the mark in hand has come to.
    void resume(SubjectId person = 0, SampleId print = 0);
    void stepMark(int by);
    void present();
    void presentBar();

    // In examine_view_jobs.cpp.
    void importFiles(const QStringList& paths, const QString& exhibit);
    void addEliminationPrints();
    void saveImage();
    void removeMark();
    void verify();
    void showMark(SampleId mark, SubjectId person, SampleId print);

    Casework casework_;
    MarkRenderer renderer_;
    QStackedWidget* stages_;
    OverviewStage* overview_ = nullptr;
    ComparisonStage* comparison_ = nullptr;
    QComboBox* investigations_;
    QComboBox* marks_;
    DocumentMenu* documents_;
    InboxWatcher* inbox_;
    QList<QAction*> stageActions_;
    QList<QAction*> investigationActions_;
    QList<QAction*> markActions_;
    QAction* addMarks_ = nullptr;
    QAction* addElimination_ = nullptr;
    QAction* removeMark_ = nullptr;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    QAction* verify_ = nullptr;
    QAction* next_ = nullptr;
    /// Whom to compare with once the analysis is frozen.
    std::pair<SubjectId, SampleId> awaited_;
    Task importing_;
    Task removing_;
    Task finding_;
};

} // namespace whorl
