#pragma once

#include "engine/storage/ids.h"

#include <QObject>

namespace whorl {

class CanvasControls;
class Task;

/// What the views share: which case is open, and the ways to reach the user and each other. It never touches
/// the case, since that may wait for a lock: each task opens its own Case from `casePath()`.
class Workbench : public QObject {
    Q_OBJECT
public:
    explicit Workbench(QObject* parent = nullptr);

    const QString& casePath() const { return casePath_; }
    bool hasCase() const { return !casePath_.isEmpty(); }
    bool canWrite() const { return hasCase() && !readOnly_; }
    /// An empty path closes the case.
    void setCase(const QString& path, bool readOnly);

    /// Where new marks and searches belong; empty for the default one.
    const QString& investigation() const { return investigation_; }
    void setInvestigation(const QString& reference);

    CanvasControls& canvasControls() const { return *canvasControls_; }

    /// From now on the task's failures are shown to the user; given a title, its progress and Cancel too.
    void watch(Task& task, const QString& title = {});
    /// Shows the first few, and how many more there are.
    void reportProblems(const QStringList& problems);

signals:
    /// Another case, or none: forget everything.
    void caseSwitched();
    /// Emit after changing the case.
    void caseChanged();
    /// Nothing of them may stay on show.
    void printsRemoved();
    void investigationChanged();
    void operatorChanged();

    /// Emit to tell the user; a problem stays until dismissed.
    void problem(const QString& text);
    void news(const QString& text);
    void longTaskAdded(whorl::Task& task, const QString& title);

    void cancellationWanted();
    void sampleSearchWanted(whorl::SampleId sample);
    void sampleCompressionWanted(whorl::SampleId sample);
    void savedSearchWanted(whorl::SearchId search);
    /// In the Examine view; beside this print of this subject, unless they are 0.
    void markWanted(whorl::SampleId mark, whorl::SubjectId subject, whorl::SampleId print);
    void subjectWanted(const QString& reference);

private:
    CanvasControls* canvasControls_;
    QString casePath_;
    bool readOnly_ = false;
    QString investigation_;
};

} // namespace whorl
