#pragma once

#include "app/gui/common/view.h"

class QListWidget;

namespace whorl {

class CaseOpener;

/// New, open, the demo case, and the recent ones.
class StartView : public View {
    Q_OBJECT
public:
    StartView(Workbench& workbench, CaseOpener& cases);

private:
    void listRecentCases();

    QListWidget* recent_;
    QWidget* recentSection_;
};

} // namespace whorl
