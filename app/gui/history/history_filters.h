#pragma once

#include "app/gui/common/task.h"
#include "app/gui/common/workbench.h"
#include "engine/workflows/evidence/history.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDateEdit;
class QLineEdit;

namespace whorl {

/// The row of fields that narrows the History view.
class HistoryFilters : public QWidget {
    Q_OBJECT
public:
    explicit HistoryFilters(Workbench& workbench);

    HistoryFilter filter() const;
    void clear();
    /// Offers the operators, actions and investigations that the case has now.
    void loadChoices();

signals:
    void changed();

private:
    QComboBox* addChoice(const QString& name, const QString& any);
    QDateEdit* addDay(const QString& name);

    Workbench& workbench_;
    QLineEdit* text_;
    QComboBox* operator_;
    QComboBox* action_;
    QComboBox* investigation_;
    QCheckBox* dated_;
    QDateEdit* from_;
    QDateEdit* to_;
    Task loading_;
};

} // namespace whorl
