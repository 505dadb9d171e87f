#pragma once

#include "app/gui/common/task.h"
#include "engine/workflows/search.h"

#include <QDialog>

class QLabel;

namespace whorl {

class PositionField;

/// Asks what several files show, and whether they are one person's. It picks out the eyes by itself.
class QueryDialog : public QDialog {
    Q_OBJECT
public:
    using Answered = std::function<void(std::vector<Query> queries)>;

    static void ask(QWidget* parent, std::vector<PrintSource> files, const Answered& answered);

private:
    QueryDialog(QWidget* parent, std::vector<PrintSource> files);

    std::vector<Query> queries() const;

    std::vector<PrintSource> files_;
    std::vector<PositionField*> positions_;
    std::vector<QLabel*> pictures_;
    bool together_ = true;
    Task looking_;
};

} // namespace whorl
