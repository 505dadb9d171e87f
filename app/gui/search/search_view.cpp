#include "app/gui/search/search_view.h"

#include "app/gui/common/prompts.h"
#include "app/gui/common/source_dialog.h"
#include "app/gui/irises/colour_panel.h"
#include "app/gui/search/candidate_panel.h"
#include "app/gui/search/match_panes.h"
#include "app/gui/search/retrieval/retrieval_panel.h"
#include "app/gui/search/search_archive.h"
#include "app/gui/search/search_settings.h"
#include "widgets/canvas/canvas_controls.h"
#include "widgets/style/actions.h"
#include "widgets/style/empty_state.h"

#include <QFileInfo>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>
#include <QToolBar>

namespace whorl {

SearchView::SearchView(Workbench& workbench)
    : View(workbench),
      settings_(new SearchSettings(workbench)),
      panes_(new MatchPanes),
      candidates_(new CandidatePanel(workbench)),
      saved_(new SavedSearchList(workbench)),
      stored_(new StoredQueryList(workbench)),
      colours_(new ColourPanel(workbench)),
      tabs_(new QTabWidget),
      pages_(new QStackedWidget),
      runner_(workbench) {
    workbench.watch(correcting_);
    workbench.watch(exporting_, tr("Exporting features"));
    workbench.canvasControls().attach(panes_->query());
    workbench.canvasControls().attach(panes_->known());
    makeQueryActions();
    makeResultActions();

    retrieval_ = new RetrievalPanel(everything_);
    candidates_->addBeneath(retrieval_);
    tabs_->setDocumentMode(true);
    tabs_->setAccessibleName(tr("Lists"));
    tabs_->addTab(candidates_, tr("Candidates"));
    tabs_->addTab(stored_, tr("Queries"));
    tabs_->addTab(saved_, tr("Saved"));
    tabs_->setTabToolTip(tabs_->addTab(colours_, tr("Colours")),
                         tr("The colours of the irises on file, and of the query."));
    tabs_->setTabToolTip(1,
                         tr("Marks and prints in the case. Double-click one, or press Enter, to search it."));
    tabs_->setTabToolTip(2, tr("Earlier searches. Double-click one, or press Enter, to reopen it."));
    empty_ = new EmptyState("search", tr("Drop a print, a mark or an eye here"), {}, {open_, compare_});
    pages_->addWidget(empty_);
    pages_->addWidget(panes_);

    QToolBar* bar = makeViewBar();
    bar->addActions({open_, compare_});
    bar->addWidget(makeBarSpacer());
    bar->addWidget(settings_);
    bar->addWidget(actionButton(again_, true));
    setContent(bar, makeSplitter({pages_, tabs_}, {1000, 290}, 0));
    setFocusProxy(candidates_);
    connectParts();
    SearchView::reset();
}

void SearchView::makeQueryActions() {
    open_ = makeViewAction(tr("Search with a &file…"), Qt::CTRL | Qt::Key_L, "file", [this] {
        takeFiles(Prompts::openFiles(this, tr("Choose a print, mark or eye, or several of one person")));
    });
    manifest_ = makeViewAction(tr("Search with a manif&est…"), {}, nullptr, [this] {
        takeFiles(Prompts::openFiles(this, tr("Choose a manifest of queries"), Prompts::manifestFilter()));
    });
    compare_ = makeViewAction(tr("&Compare two files…"), {}, "compare", [this] {
        const QString query = Prompts::openFile(this, tr("Choose the query (1 of 2)"));
        const QString known =
            query.isEmpty() ? query : Prompts::openFile(this, tr("Choose the known print (2 of 2)"));
        if (!known.isEmpty())
            compareFiles(query, known);
    });
    howToRead_ = makeViewAction(tr("Resolution, page or raw si&ze…"), {}, nullptr, [this] {
        const PrintSource file = refusedFile_.value_or(query_.files.front());
        SourceDialog::ask(this, file, {}, [this, file](const PrintSource& answer) { reread(file, answer); });
    });
    addToQuery_ = makeViewAction(tr("A&dd files to the query…"), {}, nullptr, [this] {
        std::vector<PrintSource> files = query_.files;
        for (const QString& path :
             Prompts::openFiles(this, tr("Choose more of the same person's fingers or eyes")))
            files.push_back({.path = path});
        if (files.size() > query_.files.size())
            buildQuery(std::move(files), query_.stored);
    });
    correctIris_ = makeViewAction(tr("Correct the &outline of the query's iris…"), {}, nullptr,
                                  [this] { correctQueryIris(); });
    again_ = makeViewAction(tr("&Search again"), Qt::Key_F5, nullptr, [this] { run(); });
    everything_ = makeViewAction(tr("Search ever&ything"), Qt::SHIFT | Qt::Key_F5, nullptr,
                                 [this] { searchEverything(); });
    const auto showList = [this](QWidget* list) {
        return [this, list] {
            tabs_->setCurrentWidget(list);
            list->setFocus();
        };
    };
    listActions_ = {makeViewAction(tr("Marks and &queries in the case"), {}, nullptr, showList(stored_)),
                    makeViewAction(tr("Sa&ved searches"), {}, nullptr, showList(saved_)),
                    makeViewAction(tr("Iris colo&urs"), {}, nullptr, showList(colours_))};
}

void SearchView::makeResultActions() {
    steppingActions_ = {
        makeViewAction(tr("&Next candidate"), Qt::Key_J, nullptr, [this] { candidates_->step(1); }),
        makeViewAction(tr("&Previous candidate"), Qt::Key_K, nullptr, [this] { candidates_->step(-1); })};
    const auto paneSwitch = [this](const QString& text, Qt::Key key, void (LinkedPanes::*setter)(bool)) {
        QAction* action = makeAction(this, text, key);
        action->setCheckable(true);
        action->setChecked(true);
        connect(action, &QAction::toggled, panes_, setter);
        return action;
    };
    paneActions_ = {paneSwitch(tr("Move the panes to&gether"), Qt::Key_G, &LinkedPanes::setLinked),
                    paneSwitch(tr("&Turn the candidate to fit"), Qt::Key_T, &LinkedPanes::setTurnedToFit)};
    for (QAction* action : steppingActions_ + paneActions_)
        confineKey(action, this);
    showSubject_ = makeViewAction(tr("S&how the candidate in the Gallery"), {}, nullptr, [this] {
        emit workbench().subjectWanted(candidates_ -> currentCandidate()->reference);
    });
    examine_ = makeViewAction(tr("Examine this mark"), {}, nullptr,
                              [this] { emit workbench().markWanted((*shownQuery_).sample, 0, 0); });
    exportFeatures_ = makeViewAction(tr("E&xport the query's features…"), {}, nullptr,
                                     [this] { exporting_.ask(this, *shownQuery_, tr("query")); });
    exportMark_ = makeViewAction(tr("Export the mar&k as ANSI/NIST…"), {}, nullptr,
                                 [this] { sending_.askForMark(shownQuery_->sample); });
    candidates_->addActions({showSubject_, examine_});
    candidates_->setContextMenuPolicy(Qt::ActionsContextMenu);
}

void SearchView::connectParts() {
    Workbench* bench = &workbench();
    connect(bench, &Workbench::sampleSearchWanted, this, &SearchView::searchSample);
    connect(bench, &Workbench::savedSearchWanted, this, [this](SearchId id) {
        emit wanted();
        runner_.reopen(id);
    });
    connect(bench, &Workbench::printsRemoved, this, &SearchView::forgetResult);
    connect(&exporting_, &FeatureExport::written, bench, &Workbench::news);
    connect(&runner_, &SearchRunner::resultReady, this, &SearchView::showResult);
    connect(&runner_, &SearchRunner::fileRefused, this, &SearchView::showRefusal);
    connect(&runner_, &SearchRunner::resolutionWanted, this, &SearchView::askForResolution);
    connect(&runner_, &SearchRunner::stopped, this, [this] {
        if (!candidates_->result())
            showWaiting(tr("The search was not completed."));
    });
    connect(candidates_, &CandidatePanel::matchChosen, this, [this](int rank, const PrintMatch& match) {
        shownQuery_ = candidates_->result()->queryOrigin(match.queryPrint, false);
        shownPrint_ = match.queryPrint;
        panes_->showMatch(*candidates_->result(), rank, match);
        retrieval_->explain(*candidates_->result(), match);
        enableActions();
    });
}

void SearchView::fillMenu(QMenu& menu) {
    for (const QList<QAction*>& group :
         {QList{open_, addToQuery_, manifest_, compare_} + listActions_,
          settings_->switches() + QList{settings_->indexMenu()->menuAction(),
                                        settings_->methodMenu()->menuAction(), howToRead_, correctIris_,
                                        again_, everything_},
          steppingActions_ + paneActions_, QList{showSubject_, examine_, exportFeatures_, exportMark_}}) {
        menu.addSeparator();
        menu.addActions(group);
    }
}

void SearchView::reset() {
    settings_->reset();
    tabs_->setCurrentWidget(candidates_);
    empty_->setAdvice(
        workbench().hasCase()
            ? tr("It is searched against every enrolled print. For a crime-scene mark, tick Mark "
                 "first. Drop several files to search with one person's fingers and eyes together. You can "
                 "also pick one under Queries.")
            : tr("Open a case to search it. Two files can be compared without one."));
    forgetResult();
}

void SearchView::forgetResult() {
    query_ = {};
    knownFile_.reset();
    refusedFile_.reset();
    shownQuery_.reset();
    candidates_->clear();
    retrieval_->showResult(nullptr);
    colours_->showSearch(nullptr);
    panes_->clear();
    pages_->setCurrentWidget(empty_);
    enableActions();
}

void SearchView::refresh() {
    saved_->refresh();
    stored_->refresh();
    colours_->showSearch(candidates_->result());
}

bool SearchView::takeFiles(const QStringList& paths) {
    if (!workbench().hasCase() || paths.isEmpty())
        return false;
    // Any more are a batch.
    constexpr int mostFilesOfOnePerson = 30;
    if (paths.size() > 1 && paths.size() <= mostFilesOfOnePerson &&
        std::ranges::none_of(paths, Prompts::isManifest)) {
        std::vector<PrintSource> files;
        for (const QString& path : paths)
            files.push_back({.path = path, .position = settings_->position()});
        buildQuery(std::move(files), {});
        return true;
    }
    forgetResult();
    if (paths.size() == 1 && !Prompts::isManifest(paths.front())) {
        query_.files.emplace_back().path = paths.front();
        run();
    } else {
        runner_.searchFiles(paths, settings_->position(), settings_->options());
    }
    return true;
}

void SearchView::compareFiles(const QString& query, const QString& known) {
    forgetResult();
    query_.files.emplace_back().path = query;
    knownFile_.emplace().path = known;
    run();
}

void SearchView::searchSample(SampleId sample) {
    emit wanted();
    forgetResult();
    query_.stored.push_back({sample, Position::Unknown});
    run();
}

void SearchView::run() {
    // The traits of one person each keep what they were said to show.
    const bool several = query_.files.size() + query_.stored.size() > 1;
    if (!several && !query_.files.empty() && !query_.files.front().outline)
        query_.files.front().position = settings_->position();
    if (!several && !query_.stored.empty())
        query_.stored.front().position = settings_->position();
    SearchOptions options = settings_->options();
    options.everyFinger &= !several;
    runWith(options);
}

void SearchView::searchEverything() {
    const SavedSearch& search = candidates_->result()->search;
    SearchOptions options = search.options;
    options.index = QStringLiteral("none");
    options.penetration.reset();
    options.everyFinger = search.prints.size() == 1 && search.prints.front().position == Position::Unknown;
    if (options.fusion == Fusion::IndexCodes)
        options.fusion = Fusion::Score;
    runWith(options);
}

void SearchView::runWith(const SearchOptions& options) {
    refusedFile_.reset();
    showWaiting(knownFile_ ? tr("Comparing…") : tr("Searching…"));
    if (knownFile_)
        runner_.compare(query_.files.front(), *knownFile_, options);
    else
        runner_.search({query_}, options);
}

void SearchView::showWaiting(const QString& message) {
    candidates_->clear();
    retrieval_->showResult(nullptr);
    shownQuery_.reset();
    if (query_.files.empty() && query_.stored.empty())
        return forgetResult();
    panes_->clear();
    panes_->clearKnown(message);
    pages_->setCurrentWidget(panes_);
    tabs_->setCurrentWidget(candidates_);
    enableActions();
}

void SearchView::showResult(const SearchResult& result) {
    // A reopened search, or the last of several, can be run again from the prints that the case kept.
    if (!result.seconds && !result.knownFile) {
        forgetResult();
        for (const SearchedPrint& print : result.search.prints)
            if (print.sample != 0)
                query_.stored.push_back({print.sample, print.position});
    }
    pages_->setCurrentWidget(panes_);
    tabs_->setCurrentWidget(candidates_);
    retrieval_->showResult(&result);
    candidates_->setResult(result);
    colours_->showSearch(&result);
    if (result.search.candidates.empty()) {
        shownQuery_ = result.queryOrigin(0, false);
        shownPrint_ = 0;
        panes_->showQueryAlone(shownQuery_, result.queryCaption(0),
                               tr("No candidates. This does not exclude anyone."));
    }
    if (isVisible())
        candidates_->setFocus();
    enableActions();
}

void SearchView::showRefusal(const PrintSource& file, const QString& problem, bool needsPpi) {
    if (!knownFile_)
        query_ = {{file}, {}, {}};
    refusedFile_ = file;
    pages_->setCurrentWidget(panes_);
    panes_->showQueryAlone(PrintOrigin{.file = file, .mark = settings_->options().mark},
                           QFileInfo(file.path).fileName(), tr("Nothing was compared."));
    enableActions();
    if (needsPpi)
        askForResolution(file, problem);
    else
        emit workbench().problem(problem);
}

void SearchView::askForResolution(const PrintSource& file, const QString& problem) {
    SourceDialog::askForResolution(this, file, problem,
                                   [this, file](const PrintSource& answer) { reread(file, answer); });
}

void SearchView::reread(const PrintSource& file, const PrintSource& answer) {
    if (const auto held = std::ranges::find(query_.files, file); held != query_.files.end())
        *held = answer;
    else if (knownFile_ == file)
        knownFile_ = answer;
    else
        return;
    run();
}

void SearchView::enableActions() {
    for (QAction* action : listActions_ + QList{open_, manifest_})
        action->setEnabled(workbench().hasCase());
    again_->setText(knownFile_ ? tr("Compare &again") : tr("Search &again"));
    again_->setEnabled(!query_.files.empty() || !query_.stored.empty());
    addToQuery_->setEnabled(again_->isEnabled() && !knownFile_);
    correctIris_->setEnabled(irisFileToCorrect() ||
                             (showsIris() && shownQuery_->sample != 0 && workbench().canWrite()));
    everything_->setEnabled(again_->isEnabled() && !retrieval_->isHidden());
    howToRead_->setEnabled(!query_.files.empty());
    const Candidate* candidate = candidates_->currentCandidate();
    for (QAction* action : std::as_const(steppingActions_))
        action->setEnabled(candidate != nullptr);
    showSubject_->setEnabled(candidate && candidate->subject != 0);
    const SearchResult* result = candidates_->result();
    examine_->setEnabled(shownQuery_ && shownQuery_->sample != 0 && result &&
                         shownPrint_ < std::ssize(result->search.prints) &&
                         !result->search.prints[shownPrint_].mark.isEmpty());
    exportFeatures_->setEnabled(shownQuery_.has_value());
    exportMark_->setEnabled(shownQuery_ && !showsIris() && shownQuery_->sample != 0 &&
                            workbench().canWrite());
}

} // namespace whorl
