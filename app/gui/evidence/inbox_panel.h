#pragma once

#include "app/gui/common/print_presenter.h"
#include "engine/workflows/inbox/inbox.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QStandardItemModel;

namespace whorl {

class InboxWatcher;
class LinkedPanes;
class Table;

/// The likely hits of unsolved marks. Two marks are shown side by side here; a known print is shown only by
/// the Examine view, once the mark's analysis is frozen.
class InboxPanel : public QDialog {
    Q_OBJECT
public:
    InboxPanel(InboxWatcher& inbox, QWidget* parent);

private:
    const InboxEntry* current() const;
    void listEntries();
    void showEntry();
    void showMarks(const InboxEntry& entry);
    void examine();
    void dismiss();

    InboxWatcher& inbox_;
    std::vector<InboxEntry> listed_;
    std::int64_t shown_ = 0;
    QStandardItemModel* model_;
    Table* table_;
    QCheckBox* all_;
    QLabel* hint_;
    LinkedPanes* panes_;
    PrintPresenter markPresenter_;
    PrintPresenter otherPresenter_;
    QAction* examine_;
    QAction* dismiss_;
    Task matching_;
    Task dismissing_;
};

} // namespace whorl
