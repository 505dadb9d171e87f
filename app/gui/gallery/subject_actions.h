#pragma once

#include "app/gui/common/task.h"
#include "engine/storage/samples.h"
#include "engine/storage/subjects.h"

#include <QAction>

namespace whorl {

class Workbench;

/// What the Gallery can do to put a subject right, and with their cards.
class SubjectActions : public QObject {
    Q_OBJECT
public:
    SubjectActions(Workbench& workbench, QWidget& parent);

    /// Each may be null.
    void setChoice(const std::optional<Subject>& subject, const Sample* sample);
    QList<QAction*> all() const { return {editDetails_, showPage_, printCard_, move_, merge_}; }
    QAction* editDetails() const { return editDetails_; }

private:
    /// Returns how many samples moved.
    using Handover = std::function<int(Case&, const QString& subject, bool samePerson)>;

    void askForDetails();
    void showPage();
    void askToPrint();
    void askWhose(const QString& title, const QString& verb, const QString& consequence,
                  const Handover& handover);
    void handOver(const Handover& handover, const QString& subject, bool samePerson);

    Workbench& workbench_;
    QWidget& parent_;
    std::optional<Subject> subject_;
    std::optional<Sample> sample_;
    QAction* editDetails_;
    QAction* showPage_;
    QAction* printCard_;
    QAction* move_;
    QAction* merge_;
    Task reading_;
    Task changing_;
    Task printing_;
};

} // namespace whorl
