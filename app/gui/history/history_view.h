#pragma once

#include "app/gui/common/paged_model.h"
#include "app/gui/common/view.h"
#include "engine/storage/audit.h"

class QPlainTextEdit;

namespace whorl {

class HistoryFilters;
class Table;
struct CheckReport;

/// The audit trail, newest first, filtered and exported; and the check of the whole case.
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
    void listEntries();
    void exportEntries();
    void askForHead();
    void check(const QString& recordedHead);
    void showReport(const CheckReport& report);

    PagedModel<AuditEntry>* entries_;
    Table* table_;
    QLabel* entryFacts_;
    QLabel* verdict_;
    QPlainTextEdit* damage_;
    HistoryFilters* filters_;
    QAction* check_;
    QAction* checkHead_;
    QAction* export_;
    QAction* reopen_;
    Task checking_;
    Task exporting_;
};

} // namespace whorl
