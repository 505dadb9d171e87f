#include "app/gui/history/history_view.h"

#include "app/gui/common/prompts.h"
#include "app/gui/common/table.h"
#include "app/gui/history/history_filters.h"
#include "engine/workflows/check.h"
#include "engine/workflows/documents/history_export.h"
#include "engine/workflows/time_text.h"
#include "engine/workflows/wording.h"

#include <QInputDialog>
#include <QMenu>
#include <QPlainTextEdit>
#include <QToolBar>

namespace whorl {

HistoryView::HistoryView(Workbench& workbench)
    : View(workbench),
      entries_(new PagedModel<AuditEntry>(
          {{tr("No."), [](const AuditEntry& entry) { return QString::number(entry.number); }},
           {tr("Time (UTC)"), [](const AuditEntry& entry) { return utcText(entry.time); }},
           {tr("Operator"), &AuditEntry::operatorName},
           {tr("What was done"), [](const AuditEntry& entry) { return describe(entry); }}},
          this)),
      table_(new Table(entries_, tr("Audit trail"))),
      entryFacts_(plainLabel({}, LabelTone::Quiet)),
      verdict_(plainLabel()),
      damage_(new QPlainTextEdit),
      filters_(new HistoryFilters(workbench)),
      check_(makeViewAction(tr("&Check case"), Qt::CTRL | Qt::Key_K, "check", [this] { check({}); })),
      checkHead_(
          makeViewAction(tr("Check against a recorded &hash…"), {}, nullptr, [this] { askForHead(); })),
      export_(makeViewAction(tr("&Export these entries…"), {}, "export", [this] { exportEntries(); })),
      reopen_(makeViewAction(tr("&Reopen this search"), {}, "search", [this] {
          if (const AuditEntry* entry = currentEntry())
              emit this->workbench().savedSearchWanted(entry->event.search);
      })) {
    workbench.watch(entries_->task());
    workbench.watch(checking_, tr("Checking the case"));
    table_->setColumnWidths({7, 19, 16});
    workbench.watch(exporting_, tr("Exporting the history"));
    table_->setPlaceholder(tr("No entry matches."));
    damage_->setReadOnly(true);
    damage_->setMaximumHeight(160);
    damage_->setAccessibleName(tr("Damage found"));
    for (QLabel* label : {verdict_, entryFacts_}) {
        label->setContentsMargins(10, 6, 10, 6);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    }

    QToolBar* bar = makeViewBar();
    bar->addActions({check_, export_, reopen_});
    setContent(bar, makeColumn({verdict_, damage_, filters_, table_, entryFacts_}));
    setFocusProxy(table_);

    connect(table_, &Table::currentRowChanged, this, &HistoryView::showEntry);
    connect(entries_, &QAbstractItemModel::modelReset, this, [this] {
        table_->setCurrentRow(0);
        showEntry();
    });
    connect(table_, &Table::activated, reopen_, &QAction::trigger);
    connect(filters_, &HistoryFilters::changed, this, &HistoryView::listEntries);
    HistoryView::reset();
}

void HistoryView::fillMenu(QMenu& menu) {
    menu.addActions({check_, checkHead_, export_, reopen_});
}

void HistoryView::reset() {
    checking_.abandon();
    entries_->clear();
    verdict_->hide();
    damage_->hide();
    filters_->clear();
    for (QAction* action : {check_, checkHead_, export_})
        action->setEnabled(workbench().hasCase());
}

void HistoryView::refresh() {
    filters_->loadChoices();
    listEntries();
}

void HistoryView::listEntries() {
    if (!workbench().hasCase())
        return;
    entries_->load([path = workbench().casePath(),
                    filter = filters_->filter()](const std::optional<AuditEntry>& last, int limit) {
        return findHistory(Case(path), filter, Job(), limit,
                           last ? std::optional(last->number) : std::nullopt);
    });
}

void HistoryView::exportEntries() {
    const QString file = Prompts::saveFile(this, tr("Export the history"), tr("history"),
                                           {tr("For a spreadsheet (*.csv)"), tr("For printing (*.pdf)")});
    if (file.isEmpty())
        return;
    exporting_.start(
        [path = workbench().casePath(), filter = filters_->filter(), file](const Job& job) {
            Case source(path);
            return exportHistory(source, filter, file, Overwrite::Yes, job);
        },
        [this, file](const HistoryExport& written) {
            emit workbench().news(
                tr("Entries written to %1: %2.").arg(file, QLocale().toString(qint64{written.entries})));
            workbench().reportProblems(written.warnings);
            emit workbench().caseChanged();
        });
}

void HistoryView::askForHead() {
    const QString head =
        QInputDialog::getText(this, tr("Check against a recorded hash"),
                              tr("The audit chain's head, from an earlier check, report or backup:"));
    if (!head.isEmpty())
        check(head);
}

const AuditEntry* HistoryView::currentEntry() const {
    return table_->currentRow() < 0 ? nullptr : &entries_->rows()[table_->currentRow()];
}

void HistoryView::showEntry() {
    const AuditEntry* entry = currentEntry();
    reopen_->setEnabled(entry && entry->event.search != 0);
    entryFacts_->setText(
        entry ? tr("Entry %1, by account %2 on %3. Hash %4")
                    .arg(QString::number(entry->number), entry->account, entry->host, toHex(entry->hash))
              : QString());
}

void HistoryView::check(const QString& recordedHead) {
    verdict_->hide();
    damage_->hide();
    checking_.start([path = workbench().casePath(),
                     recordedHead](const Job& job) { return checkCase(Case(path), job, recordedHead); },
                    [this](const CheckReport& report) { showReport(report); });
}

void HistoryView::showReport(const CheckReport& report) {
    const bool whole = report.damage.isEmpty();
    const QString time = utcText(QDateTime::currentDateTimeUtc());
    verdict_->setText(
        whole ? tr("✓ The case was whole at %1 UTC. Originals: %L2. Templates: %L3. Audit entries: %L4.\n"
                   "The last entry's hash: %5")
                    .arg(time)
                    .arg(report.originals)
                    .arg(report.templates)
                    .arg(report.auditEntries)
                    .arg(report.auditHead)
              : tr("The case is damaged. Keep this file as it is, and work from a backup."));
    if (whole && report.recordedEntry != 0)
        verdict_->setText(
            verdict_->text() + u'\n' +
            tr("The recorded hash is that of entry %1, so the history up to there is unchanged.")
                .arg(report.recordedEntry));
    setTone(*verdict_, whole ? LabelTone::Normal : LabelTone::Warning);
    verdict_->show();
    damage_->setPlainText(report.damage.join(u'\n'));
    damage_->setVisible(!whole);
    if (!whole && !isVisible())
        emit workbench().problem(tr("The check found damage: see History."));
}

} // namespace whorl
