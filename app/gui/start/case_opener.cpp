#include "app/gui/start/case_opener.h"

#include "app/gui/common/prompts.h"
#include "engine/storage/erasure.h"
#include "engine/storage/samples.h"
#include "engine/storage/subjects.h"
#include "engine/workflows/demo.h"
#include "engine/workflows/removal.h"
#include "engine/workflows/template_update.h"
#include "widgets/style/actions.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>
#include <QWidget>

namespace whorl {
namespace {

constexpr auto recentCasesKey = "recentCases";
constexpr int mostRecentCases = 8;

} // namespace

struct CaseOpener::Findings {
    bool readOnly = false;
    bool empty = false;
    bool outdated = false;
    SampleId demoQuery = 0;
};

CaseOpener::CaseOpener(Workbench& workbench, QWidget* window, std::function<bool()> mayLeave)
    : QObject(window),
      workbench_(workbench),
      mayLeave_(std::move(mayLeave)),
      new_(makeAction(this, tr("&New case…"), QKeySequence::New)),
      open_(makeAction(this, tr("&Open case…"), QKeySequence::Open)),
      demo_(makeAction(this, tr("Open the &demo case"))),
      close_(makeAction(this, tr("&Close case"), Qt::CTRL | Qt::Key_W)) {
    workbench.watch(opening_, tr("Preparing the case"));
    workbench.watch(updating_, tr("Updating templates"));
    close_->setEnabled(false);

    const QString filter = tr("Whorl cases (*.whorl)");
    connect(new_, &QAction::triggered, this, [this, window, filter] {
        // A case is never replaced: creating one over an existing file is refused.
        const QString path =
            Prompts::saveFile(window, tr("New case"), tr("case") + ".whorl", {filter}, false);
        if (!path.isEmpty())
            create(path);
    });
    connect(open_, &QAction::triggered, this, [this, window, filter] {
        const QString path = Prompts::openFile(window, tr("Open case"), filter + ";;" + tr("All files (*)"));
        if (!path.isEmpty())
            open(path);
    });
    connect(demo_, &QAction::triggered, this, [this] { openDemo(); });
    connect(close_, &QAction::triggered, this, [this] {
        if (mayLeave_())
            workbench_.setCase({}, false);
    });
    connect(&workbench, &Workbench::caseSwitched, this, [this] {
        updating_.abandon();
        close_->setEnabled(workbench_.hasCase());
    });
}

void CaseOpener::open(const QString& path) {
    begin(path, Intent::Open);
}

void CaseOpener::create(const QString& path) {
    begin(path, Intent::Create);
}

void CaseOpener::openDemo(const QString& path) {
    const QDir own(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    if (path.isEmpty())
        own.mkpath(QStringLiteral("."));
    begin(path.isEmpty() ? own.filePath(QStringLiteral("demo.whorl")) : path, Intent::Demo);
}

void CaseOpener::begin(const QString& path, Intent intent) {
    if (!mayLeave_())
        return;
    const QString absolute = QFileInfo(path).absoluteFilePath();
    opening_.start([absolute, intent](const Job& job) { return examine(absolute, intent, job); },
                   [this, absolute](const Findings& findings) { adopt(absolute, findings); });
}

CaseOpener::Findings CaseOpener::examine(const QString& path, Intent intent, const Job& job) {
    if (intent == Intent::Demo && !QFileInfo::exists(path))
        createDemoCase(path, {.cards = 1, .scanFolder = QFileInfo(path).path() + "/demo-scans"}, job);
    const Case source(path, intent == Intent::Create ? Case::Mode::Create : Case::Mode::Open);
    SubjectFilter anyone;
    anyone.limit = 1;
    Findings findings{source.readOnly(), listSubjects(source, anyone).empty(),
                      countOutdatedTemplates(source) > 0 || needsScrubbing(source)};
    if (intent == Intent::Demo)
        forEachSample(source, SampleRole::Query, [&](const Sample& sample) {
            if (sample.generated && findings.demoQuery == 0)
                findings.demoQuery = sample.id;
        });
    job.throwIfCancelled();
    return findings;
}

void CaseOpener::adopt(const QString& path, const Findings& findings) {
    QStringList recent = recentCases();
    recent.removeAll(path);
    recent.prepend(path);
    QSettings().setValue(recentCasesKey, recent.mid(0, mostRecentCases));
    emit recentCasesChanged();

    workbench_.setCase(path, findings.readOnly);
    if (findings.demoQuery != 0) {
        // The search brings old templates up to date by itself.
        emit workbench_.sampleSearchWanted(findings.demoQuery);
        return;
    }
    emit opened(findings.empty);
    if (findings.outdated && !findings.readOnly)
        updateOldTemplates();
}

void CaseOpener::updateOldTemplates() {
    updating_.start(
        [path = workbench_.casePath()](const Job& job) {
            Case target(path);
            finishInterruptedRemoval(target);
            return updateTemplates(target, job);
        },
        [this](const QStringList& warnings) {
            emit workbench_.news(tr("The case's templates are up to date."));
            workbench_.reportProblems(warnings);
            emit workbench_.caseChanged();
        });
}

QStringList CaseOpener::recentCases() {
    return QSettings().value(recentCasesKey).toStringList();
}

void CaseOpener::forgetRecentCases() {
    QSettings().remove(recentCasesKey);
    emit recentCasesChanged();
}

} // namespace whorl
