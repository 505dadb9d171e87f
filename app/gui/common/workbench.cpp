#include "app/gui/common/workbench.h"

#include "app/gui/common/task.h"
#include "widgets/canvas/canvas_controls.h"

namespace whorl {

Workbench::Workbench(QObject* parent) : QObject(parent), canvasControls_(new CanvasControls(this)) {}

void Workbench::setCase(const QString& path, bool readOnly) {
    casePath_ = path;
    readOnly_ = readOnly;
    investigation_.clear();
    emit caseSwitched();
}

void Workbench::setInvestigation(const QString& reference) {
    investigation_ = reference;
    emit investigationChanged();
}

void Workbench::watch(Task& task, const QString& title) {
    connect(&task, &Task::failed, this, &Workbench::problem);
    if (title.isEmpty())
        return;
    connect(this, &Workbench::cancellationWanted, &task, &Task::cancel);
    emit longTaskAdded(task, title);
}

void Workbench::reportProblems(const QStringList& problems) {
    constexpr int mostShown = 3;
    for (const QString& text : problems.mid(0, mostShown))
        emit problem(text);
    if (problems.size() > mostShown)
        emit problem(tr("And %L1 more.").arg(problems.size() - mostShown));
}

} // namespace whorl
