#pragma once

#include "app/gui/examine/stages/stage.h"

class QPlainTextEdit;
class QStackedWidget;
class QTabWidget;

namespace whorl {

class MarksTable;
class ParticularsForm;

/// The investigation at a glance: its marks against its people, with the particulars of each.
class OverviewStage : public Stage {
    Q_OBJECT
public:
    /// `waysToAdd` are the view's actions that bring in marks, then elimination prints.
    OverviewStage(Casework& casework, const QList<QAction*>& waysToAdd);

    void present() override;
    QString nextStep() const override;
    void takeNextStep() override;
    bool canTravel(Travel /*way*/) const override { return false; }

    /// The reference of the exhibit in the current row.
    QString currentExhibit() const;
    /// The current cell's person; 0 for none.
    SubjectId currentPerson() const;

private:
    void makeActions();
    void presentChoice();
    void presentParticulars();

    MarksTable* table_;
    QStackedWidget* pages_;
    QPlainTextEdit* findings_;
    QTabWidget* tabs_;
    ParticularsForm* markForm_;
    ParticularsForm* exhibitForm_;
    ParticularsForm* investigationForm_;
    QAction* name_ = nullptr;
    QAction* unname_ = nullptr;
    QAction* addExhibit_ = nullptr;
    QAction* removeExhibit_ = nullptr;
};

} // namespace whorl
