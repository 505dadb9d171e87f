#pragma once

#include "app/gui/common/task.h"
#include "engine/workflows/studies/study.h"

#include <QWidget>

class QComboBox;
class QStackedWidget;

namespace whorl {

class FiguresPanel;
class Workbench;
struct Figures;

/// A study's curves and tables, and the studies that the case holds.
class StudyPage : public QWidget {
    Q_OBJECT
public:
    StudyPage(Workbench& workbench, QAction* newStudy);

    void run(const StudyRequest& request);
    /// Reads the case's list again, and shows the newest study if none is on show.
    void refresh();
    /// Takes the study off show. With `stop`, abandons one that is under way too.
    void clear(bool stop);
    const FiguresPanel& panel() const { return *panel_; }

signals:
    void figuresChanged();
    void imageWanted(const whorl::OriginalFacts& original, const whorl::CodecFigures& result);

private:
    void load(StudyId id);
    void showStudy(std::shared_ptr<const Study> study, std::shared_ptr<const Figures> figures);

    Workbench& workbench_;
    std::shared_ptr<const Study> study_;
    QComboBox* saved_;
    FiguresPanel* panel_;
    QStackedWidget* pages_;
    Task running_;
    Task listing_;
    Task loading_;
};

} // namespace whorl
