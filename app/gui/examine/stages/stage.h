#pragma once

#include "app/gui/common/view.h"
#include "app/gui/examine/state/casework.h"

class QBoxLayout;
class QLabel;
class QToolButton;

namespace whorl {

enum class StageId : std::uint8_t { Overview, Photograph, Analysis, Comparison };

/// One page of the Examine view. Its keys work while it has the focus, and the view lists them in its menu.
class Stage : public View {
    Q_OBJECT
public:
    explicit Stage(Casework& casework) : View(casework.workbench()), casework_(casework) {}

    /// Brings the page in line with the casework. Called only while it is on show.
    virtual void present() = 0;
    /// What the view's main button says and does; no words disable it.
    virtual QString nextStep() const = 0;
    virtual void takeNextStep() = 0;
    virtual bool canTravel(Travel way) const { return casework_.history().canTravel(way); }
    virtual void travel(Travel way) { casework_.travel(way); }

signals:
    void stageWanted(whorl::StageId stage);
    /// Of the mark in hand with this person, by way of whatever stage must come first.
    void comparisonWanted(whorl::SubjectId subject);
    void nextMarkWanted();
    /// What nextStep() or canTravel() say has changed, though the casework has not.
    void stateChanged();

protected:
    Casework& casework() const { return casework_; }

    bool event(QEvent* event) override;
    void addSeparator();
    /// Makes them checkable, and the first of them the checked one.
    void makeExclusive(const QList<QAction*>& choices);
    /// Tells the user why a frozen analysis did not change.
    void sayFrozen() const;

private:
    Casework& casework_;
};

/// A column of controls beside a canvas. It widens, by up to a third, for longer words.
QBoxLayout* addSidePanel(QBoxLayout& row, int width);
void addHeading(QBoxLayout& panel, const QString& text);
/// For an action. A click leaves the keys with the canvas.
QToolButton* keyButton(QAction* action);
QBoxLayout* keyButtons(const QList<QAction*>& actions);
/// One quiet line under a canvas.
QLabel* hintLine();

} // namespace whorl
