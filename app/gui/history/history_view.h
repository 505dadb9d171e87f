#pragma once

#include "app/gui/common/paged_model.h"
#include "app/gui/common/view.h"
#include "engine/storage/audit.h"

class QPlainTextEdit;

namespace whorl {

class Table;
struct CheckReport;

/// The audit trail, newest first, and the check of the whole case.
class HistoryView : public View {
    Q_OBJECT
public:
    explicit HistoryView(Workbench& workbench);

    void fillMenu(QMenu& menu) override;

protected:
    void reset() override;
    void refresh() override;

private:
    const AuditEntry* currentEntry() const;
    void showEntry();
    void check();
    void showReport(const CheckReport& report);

    PagedModel<AuditEntry>* entries_;
    Table* table_;
    QLabel* entryFacts_;
    QLabel* verdict_;
    QPlainTextEdit* damage_;
    QAction* check_;
    QAction* reopen_;
    Task checking_;
};

} // namespace whorl
