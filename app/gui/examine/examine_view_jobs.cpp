#include "app/gui/examine/examine_view.h"

#include "app/gui/common/message_text.h"
#include "app/gui/common/prompts.h"
#include "app/gui/examine/dialogs/examiner_dialogs.h"
#include "app/gui/examine/stages/comparison_stage.h"
#include "app/gui/examine/stages/overview_stage.h"
#include "engine/formats/io/failure.h"
#include "engine/workflows/enrol.h"
#include "engine/workflows/examination/enhanced_export.h"
#include "engine/workflows/examination/mark_import.h"
#include "engine/workflows/removal.h"

// What the Examine view does to an investigation as a whole.
namespace whorl {

bool ExamineView::takeFiles(const QStringList& paths) {
    if (!workbench().canWrite())
        return false;
    if (importing_.running())
        emit workbench().news(tr("Wait until the last files have been added."));
    else if (!paths.isEmpty())
        ExaminerDialogs::chooseExhibit(
            this, casework_, stageId() == StageId::Overview ? overview_->currentExhibit() : QString(),
            static_cast<int>(paths.size()),
            [this, paths](const QString& exhibit) { importFiles(paths, exhibit); });
    return true;
}

void ExamineView::importFiles(const QStringList& paths, const QString& exhibit) {
    struct Outcome {
        std::vector<Sample> marks;
        QStringList problems;
    };
    importing_.start(
        [casePath = workbench().casePath(), investigation = workbench().investigation(), paths,
         exhibit](const Job& job) {
            Case target(casePath);
            Outcome outcome;
            for (qsizetype file = 0; file < paths.size() && !job.cancelled(); ++file) {
                job.report(file, paths.size());
                try {
                    const ImportedMarks imported =
                        importMarks(target, investigation, exhibit, {paths[file]}, Job());
                    std::ranges::copy(imported.marks, std::back_inserter(outcome.marks));
                    outcome.problems << imported.warnings;
                } catch (const Error& error) {
                    outcome.problems << withoutFlags(messageOf(error));
                }
            }
            return outcome;
        },
        [this](const Outcome& outcome) {
            workbench().reportProblems(outcome.problems);
            casework_.reload([this, marks = outcome.marks] {
                if (marks.empty())
                    return;
                showStage(StageId::Overview);
                casework_.choose(marks.front().id);
                if (marks.size() == 1)
                    resume();
            });
        });
}

void ExamineView::addEliminationPrints() {
    const QStringList paths = Prompts::openFiles(this, tr("Choose one person's elimination prints"));
    if (paths.isEmpty() || importing_.running())
        return;
    ExaminerDialogs::chooseEliminationPerson(this, [this, paths](const QString& subject) {
        importing_.start(
            [casePath = workbench().casePath(), investigation = workbench().investigation(), paths,
             subject](const Job& job) {
                std::vector<EnrolItem> items;
                for (const QString& path : paths)
                    items.push_back({{path}, subject});
                Case target(casePath);
                QStringList problems;
                enrol(target, items, {true, investigation}, job,
                      [&](const EnrolOutcome& outcome) { problems << outcome.problems << outcome.warnings; });
                return problems;
            },
            [this](const QStringList& problems) {
                workbench().reportProblems(problems);
                emit workbench().caseChanged();
            });
    });
}

void ExamineView::saveImage() {
    const Sample mark = casework_.mark()->sample;
    const QString path = Prompts::saveFile(this, tr("Save the enhanced image"), mark.reference,
                                           {tr("PNG (*.png)"), tr("TIFF (*.tif)")});
    if (!path.isEmpty())
        casework_.change(
            [id = mark.id, path](Case& source) { writeEnhancedMark(source, id, path, Overwrite::Yes); },
            [this, path] { emit workbench().news(tr("Saved %1.").arg(path)); });
}

void ExamineView::removeMark() {
    const Sample mark = casework_.mark()->sample;
    if (!Prompts::confirm(
            this, tr("Remove mark %1?").arg(mark.reference),
            tr("Its analyses, comparisons and conclusions are erased from the case, and its photograph too "
               "unless another mark is on that. This cannot be undone."),
            tr("Remove mark")))
        return;
    showStage(StageId::Overview);
    removing_.start(
        [path = workbench().casePath(), id = mark.id](const Job&) {
            Case target(path);
            return removeSample(target, id);
        },
        [this](const Removal& removal) {
            workbench().reportProblems(removal.warnings);
            emit workbench().printsRemoved();
            emit workbench().caseChanged();
        });
}

void ExamineView::verify() {
    const Mark& mark = *casework_.mark();
    const Conclusion* conclusion = conclusionOn(
        mark, stageId() == StageId::Comparison ? comparison_->currentPerson() : overview_->currentPerson());
    for (const Conclusion& other : mark.conclusions)
        if (!conclusion && !other.superseded &&
            (other.awaits != VerificationKind::None || other.decision == Decision::Identification))
            conclusion = &other;
    if (!conclusion)
        conclusion = &mark.conclusions.back();
    const auto begin = [this, person = conclusion->subject] { resume(person); };
    if (conclusionToVerify(mark, conclusion->subject))
        begin();
    else
        ExaminerDialogs::handOver(this, casework_, *conclusion, begin);
}

void ExamineView::showMark(SampleId mark, SubjectId person, SampleId print) {
    emit wanted();
    finding_.start(
        [path = workbench().casePath(), mark](const Job&) {
            const Case source(path);
            const InvestigationId home = requireSample(source, mark).investigation;
            const std::vector<Investigation> all = listInvestigations(source);
            return home == defaultInvestigation ? QString()
                                                : std::ranges::find(all, home, &Investigation::id)->reference;
        },
        [this, mark, person, print](const QString& investigation) {
            if (investigation != workbench().investigation())
                workbench().setInvestigation(investigation);
            casework_.reload([this, mark, person, print] {
                showStage(StageId::Overview);
                casework_.choose(mark);
                resume(person, print);
            });
        });
}

} // namespace whorl
