#include "app/gui/gallery/gallery_view.h"

#include "app/gui/common/prompts.h"
#include "app/gui/common/table.h"
#include "app/gui/evidence/document_writer.h"
#include "app/gui/gallery/subject_panel.h"
#include "app/gui/irises/iris_dialog.h"
#include "engine/formats/manifest/position_names.h"
#include "widgets/style/empty_state.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolBar>

namespace whorl {

GalleryView::GalleryView(Workbench& workbench, const QList<QAction*>& enrolSteps)
    : View(workbench),
      filter_(new QLineEdit),
      subjects_(new PagedModel<Subject>(
          {{tr("Subject"), &Subject::reference},
           {tr("Prints"), [](const Subject& subject) { return QString::number(subject.sampleCount); }}},
          this)),
      table_(new Table(subjects_, tr("Subjects"))),
      count_(plainLabel({}, LabelTone::Quiet)),
      panel_(new SubjectPanel(workbench)),
      pages_(new QStackedWidget) {
    workbench.watch(subjects_->task());
    workbench.watch(removing_, tr("Removing"));
    workbench.watch(correcting_);
    workbench.watch(exporting_, tr("Exporting features"));
    makeActions();

    filter_->setPlaceholderText(tr("Filter by ID or detail"));
    filter_->setAccessibleName(tr("Filter subjects"));
    filter_->setClearButtonEnabled(true);
    filter_->setFixedWidth(208);
    count_->setContentsMargins(8, 4, 8, 4);
    table_->setPlaceholder(tr("No subject matches."));
    table_->setColumnWidths({1, 6});
    table_->horizontalHeader()->setStretchLastSection(false);
    table_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);

    QToolBar* bar = makeViewBar();
    bar->addWidget(filter_);
    bar->addSeparator();
    bar->addActions({search_, exportFeatures_, exportSubject_, subjectActions_.editDetails()});
    bar->addWidget(makeBarSpacer());
    bar->addActions({removeSample_, removeSubject_});
    pages_->addWidget(makeSplitter({makeColumn({table_, count_}), panel_}, {220, 1060}, 1));
    pages_->addWidget(new EmptyState("gallery", tr("Nobody is enrolled yet"),
                                     tr("Enrol some prints, and their subjects appear here."), enrolSteps));
    setContent(bar, pages_);
    setFocusProxy(table_);

    connect(filter_, &QLineEdit::textChanged, this, &GalleryView::refresh);
    connect(filter_, &QLineEdit::returnPressed, table_, qOverload<>(&QWidget::setFocus));
    connect(subjects_, &QAbstractItemModel::modelReset, this, &GalleryView::subjectsListed);
    connect(table_, &Table::currentRowChanged, this, &GalleryView::subjectChosen);
    connect(panel_, &SubjectPanel::currentSampleChanged, this, &GalleryView::enableActions);
    connect(&removing_, &Task::finished, this, &GalleryView::enableActions);
    connect(&exporting_, &FeatureExport::written, &workbench, &Workbench::news);
    connect(&workbench, &Workbench::subjectWanted, this, [this](const QString& reference) {
        chosen_ = reference;
        filter_->setText(reference);
        emit wanted();
    });
    GalleryView::reset();
}

void GalleryView::makeActions() {
    find_ = makeViewAction(tr("&Find a subject"), QKeySequence::Find, nullptr, [this] {
        filter_->setFocus();
        filter_->selectAll();
    });
    search_ = makeViewAction(tr("&Search with this print"), {}, "search", [this] {
        if (const Sample* sample = panel_->currentSample())
            emit workbench().sampleSearchWanted(sample -> id);
    });
    compress_ = makeViewAction(tr("Compare &codecs on this print"), {}, nullptr, [this] {
        if (const Sample* sample = panel_->currentSample())
            emit workbench().sampleCompressionWanted(sample -> id);
    });
    exportFeatures_ = makeViewAction(tr("Export f&eatures…"), {}, "export", [this] {
        if (const Sample* sample = panel_->currentSample())
            exporting_.ask(this, {.casePath = workbench().casePath(), .sample = sample->id},
                           sample->fileName);
    });
    correctIris_ = makeViewAction(tr("Correct the &iris's outline…"), {}, nullptr, [this] {
        if (const Sample* sample = panel_->currentSample())
            IrisDialog::correctStored(this, workbench(), correcting_, sample->id,
                                      [this] { emit workbench().news(tr("The iris was encoded again.")); });
    });
    panel_->sampleList()->addAction(correctIris_);
    exportSubject_ = makeViewAction(tr("E&xport subject…"), {}, "export", [this] {
        if (const std::optional<Subject> subject = currentSubject())
            sending_.askForSubject(subject->reference);
    });
    printSubject_ = makeViewAction(
        tr("Subject's prints at &true size…"), {}, nullptr,
        [this, writer = new DocumentWriter(workbench(), this)] {
            if (const std::optional<Subject> subject = currentSubject())
                writer->ask(tr("Write the prints at true size"), subject->reference,
                            [id = subject->id](Case& source, const DocumentOutput& output, const Job& job) {
                                return writeTrueSize(source, printableSamples(source, id), output, job);
                            });
        });
    removeSample_ = makeViewAction(tr("Remove &print…"), {}, nullptr, [this] { askToRemoveSample(); });
    removeSubject_ = makeViewAction(tr("&Remove subject…"), {}, nullptr, [this] { askToRemoveSubject(); });
    panel_->sampleList()->addActions({search_, compress_, exportFeatures_, removeSample_});
    panel_->sampleList()->addActions(subjectActions_.all());
    panel_->sampleList()->setContextMenuPolicy(Qt::ActionsContextMenu);
}

void GalleryView::fillMenu(QMenu& menu) {
    menu.addActions({find_, search_, compress_, exportFeatures_, exportSubject_, printSubject_});
    menu.addAction(correctIris_);
    menu.addSeparator();
    menu.addActions(subjectActions_.all());
    menu.addSeparator();
    menu.addActions({removeSample_, removeSubject_});
}

void GalleryView::reset() {
    counting_.abandon();
    removing_.abandon();
    const QSignalBlocker quiet(filter_);
    filter_->clear();
    count_->clear();
    chosen_.clear();
    subjects_->clear();
    pages_->setCurrentIndex(0);
    find_->setEnabled(workbench().hasCase());
}

void GalleryView::refresh() {
    const QString path = workbench().casePath();
    const QString text = filter_->text().trimmed();
    subjects_->load([path, text](const std::optional<Subject>& last, int limit) {
        return listSubjects(Case(path), {text, last ? last->reference : QString(), limit});
    });
    counting_.start([path, text](const Job&) { return countSubjects(Case(path), text); },
                    [this, text](std::int64_t count) {
                        count_->setText(
                            (text.isEmpty() ? tr("Subjects: %L1") : tr("Matching: %L1")).arg(count));
                    });
}

void GalleryView::subjectsListed() {
    const std::vector<Subject>& rows = subjects_->rows();
    pages_->setCurrentIndex(rows.empty() && filter_->text().isEmpty() ? 1 : 0);
    if (rows.empty())
        return subjectChosen();
    const auto again = std::ranges::find(rows, chosen_, &Subject::reference);
    table_->setCurrentRow(again == rows.end() ? 0 : static_cast<int>(again - rows.begin()));
}

std::optional<Subject> GalleryView::currentSubject() const {
    return table_->currentRow() < 0 ? std::nullopt : std::optional(subjects_->rows()[table_->currentRow()]);
}

void GalleryView::subjectChosen() {
    const std::optional<Subject> subject = currentSubject();
    if (subject)
        chosen_ = subject->reference;
    panel_->showSubject(subject);
}

void GalleryView::enableActions() {
    const Sample* sample = panel_->currentSample();
    subjectActions_.setChoice(currentSubject(), sample);
    const bool removable = workbench().canWrite() && !removing_.running();
    search_->setEnabled(sample && sample->quality);
    compress_->setEnabled(sample && sample->hasImage && isFingerprint(sample->position));
    exportFeatures_->setEnabled(sample && sample->quality);
    exportSubject_->setEnabled(currentSubject() && workbench().canWrite());
    printSubject_->setEnabled(currentSubject().has_value());
    correctIris_->setEnabled(sample && isIris(sample->position) && removable);
    removeSample_->setEnabled(sample && removable);
    removeSubject_->setEnabled(currentSubject() && removable);
}

void GalleryView::askToRemoveSample() {
    if (!panel_->currentSample())
        return;
    const Sample sample = *panel_->currentSample();
    if (Prompts::confirm(
            this,
            tr("Remove this print of %1 (%2, from %3)?")
                .arg(sample.reference, positionName(sample.position), sample.fileName),
            sample.card ? tr("It is no longer listed or searched, but stays on its card's scan until the "
                             "card's last print is removed. This cannot be undone.")
                        : tr("Its original and features are erased from the case. This cannot be undone."),
            tr("Remove print")))
        remove([id = sample.id](Case& target) { return removeSample(target, id); });
}

void GalleryView::askToRemoveSubject() {
    const std::optional<Subject> subject = currentSubject();
    if (subject &&
        Prompts::confirm(this, tr("Remove subject %1?").arg(subject->reference),
                         tr("All their prints (%1) and details are erased from the case. This cannot "
                            "be undone.")
                             .arg(subject->sampleCount),
                         tr("Remove subject")))
        remove([id = subject->id](Case& target) { return removeSubject(target, id); });
}

void GalleryView::remove(const std::function<Removal(Case&)>& removal) {
    removing_.start(
        [path = workbench().casePath(), removal](const Job&) {
            Case target(path);
            return removal(target);
        },
        [this](const Removal& removed) {
            emit workbench().news(tr("Prints removed: %L1.").arg(removed.samples));
            // Every one: each names a place that may still hold the person.
            if (!removed.warnings.isEmpty())
                emit workbench().problem(removed.warnings.join(u'\n'));
            emit workbench().printsRemoved();
            emit workbench().caseChanged();
        });
    enableActions();
}

} // namespace whorl
