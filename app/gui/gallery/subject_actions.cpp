#include "app/gui/gallery/subject_actions.h"

#include "app/gui/common/prompts.h"
#include "app/gui/common/workbench.h"
#include "app/gui/examine/dialogs/form_dialog.h"
#include "app/gui/gallery/details_dialog.h"
#include "engine/cards/cutting.h"
#include "engine/formats/image/image_file.h"
#include "engine/formats/manifest/position_names.h"
#include "engine/workflows/cards/card_sheet.h"
#include "engine/workflows/cards/ownership.h"
#include "engine/workflows/stored_print.h"
#include "widgets/canvas/print_canvas.h"
#include "widgets/cards/box_editor.h"
#include "widgets/style/actions.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>

namespace whorl {

SubjectActions::SubjectActions(Workbench& workbench, QWidget& parent)
    : workbench_(workbench),
      parent_(parent),
      editDetails_(makeAction(this, tr("Edit &details…"))),
      showPage_(makeAction(this, tr("Show the print on its &card"))),
      printCard_(makeAction(this, tr("Print as a card at &1:1…"))),
      move_(makeAction(this, tr("Mo&ve to another subject…"))),
      merge_(makeAction(this, tr("&Merge into another subject…"))) {
    workbench.watch(reading_);
    workbench.watch(changing_, tr("Changing the subject"));
    workbench.watch(printing_, tr("Drawing the card"));
    connect(&workbench, &Workbench::caseSwitched, &reading_, &Task::abandon);
    connect(&workbench, &Workbench::caseSwitched, &changing_, &Task::abandon);
    connect(editDetails_, &QAction::triggered, this, &SubjectActions::askForDetails);
    connect(showPage_, &QAction::triggered, this, &SubjectActions::showPage);
    connect(printCard_, &QAction::triggered, this, &SubjectActions::askToPrint);
    connect(move_, &QAction::triggered, this, [this] {
        askWhose(tr("Move %1").arg(sample_->fileName), tr("Move"),
                 tr("Every print of this card or file moves from %1. A new ID adds a subject.")
                     .arg(sample_->reference),
                 [id = sample_->id](Case& target, const QString& to, bool same) {
                     return moveSample(target, id, to, same);
                 });
    });
    connect(merge_, &QAction::triggered, this, [this] {
        askWhose(tr("Merge %1").arg(subject_->reference), tr("Merge"),
                 tr("All the prints and details of %1 go to that subject, whom this ID finds from then on.")
                     .arg(subject_->reference),
                 [from = subject_->reference](Case& target, const QString& to, bool same) {
                     return mergeSubjects(target, from, to, same);
                 });
    });
    setChoice({}, nullptr);
}

void SubjectActions::setChoice(const std::optional<Subject>& subject, const Sample* sample) {
    subject_ = subject;
    sample_ = sample ? std::optional(*sample) : std::nullopt;
    editDetails_->setEnabled(subject && workbench_.canWrite());
    merge_->setEnabled(subject && workbench_.canWrite());
    move_->setEnabled(sample && workbench_.canWrite());
    showPage_->setEnabled(sample && sample->cut);
    printCard_->setEnabled(subject.has_value());
}

void SubjectActions::askForDetails() {
    const QString path = workbench_.casePath();
    const auto save = [this, path, id = subject_->id](const SubjectDetails& details,
                                                      const MissingFingers& fingers) {
        changing_.start(
            [=](const Job&) {
                Case target(path);
                Transaction transaction(target);
                amendSubject(transaction, id, details, fingers);
                transaction.commit();
            },
            [this] { emit workbench_.caseChanged(); });
    };
    reading_.start(
        [path, id = subject_->id](const Job&) {
            const Case source(path);
            return std::pair(subjectDetails(source, id), missingFingers(source, id));
        },
        [this, save, reference = subject_->reference](const std::pair<SubjectDetails, MissingFingers>& held) {
            askForSubjectDetails(&parent_, reference, held.first, held.second, save);
        });
}

void SubjectActions::showPage() {
    reading_.start(
        [path = workbench_.casePath(), sample = *sample_](const Job&) {
            auto scene = std::make_shared<PrintScene>();
            scene->image = ImagePyramid(toQImage(loadPage(Case(path), sample)->grey));
            scene->ppi = sample.ppi;
            return scene;
        },
        [this, sample = *sample_](const std::shared_ptr<PrintScene>& scene) {
            auto* dialog = new QDialog(&parent_);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            dialog->setWindowTitle(tr("%1, from %2").arg(sample.reference, sample.fileName));
            dialog->resize(720, 700);
            connect(&workbench_, &Workbench::printsRemoved, dialog, &QDialog::close);
            connect(&workbench_, &Workbench::caseSwitched, dialog, &QDialog::close);
            auto* canvas = new PrintCanvas;
            (new QVBoxLayout(dialog))->addWidget(canvas);
            canvas->setScene(scene);
            canvas->turnBy(sample.cut->lean - sample.cut->radians);
            const double scale = scene->imageScale();
            auto* box = new BoxEditor(*canvas, BoxEditor::Freedom::None);
            box->setBoxes({{rescaled(*sample.cut, scale), positionName(sample.position)}});
            dialog->show();
            canvas->fit();
        });
}

void SubjectActions::askToPrint() {
    const auto print = [this, casePath = workbench_.casePath(),
                        reference = subject_->reference](std::int64_t card) {
        const QString path =
            Prompts::saveFile(&parent_, tr("Print as a card"), tr("card.pdf"), {tr("PDF (*.pdf)")});
        if (!path.isEmpty())
            printing_.start(
                [=](const Job& job) {
                    Case source(casePath);
                    return printSubjectCard(source, reference, path, card, Overwrite::Yes, job);
                },
                [this, path](const QStringList& warnings) {
                    emit workbench_.news(tr("Wrote %1. Print it at actual size.").arg(path));
                    workbench_.reportProblems(warnings);
                });
    };
    reading_.start([path = workbench_.casePath(),
                    id = subject_->id](const Job&) { return cardsOf(samplesOfSubject(Case(path), id)); },
                   [this, print](const std::vector<Card>& cards) {
                       if (cards.size() < 2)
                           return QTimer::singleShot(0, this, [print] { print(0); });
                       auto* dialog = new FormDialog(&parent_, tr("Print as a card"), tr("Print…"));
                       auto* choice = dialog->add(tr("Prints"), new QComboBox);
                       choice->addItem(tr("The latest of each finger"), 0);
                       for (const Card& card : cards)
                           choice->addItem(cardName(card), qint64{card.id});
                       dialog->ask([this, print, choice] {
                           QTimer::singleShot(
                               0, this, [print, card = choice->currentData().toLongLong()] { print(card); });
                           return QString();
                       });
                   });
}

void SubjectActions::askWhose(const QString& title, const QString& verb, const QString& consequence,
                              const Handover& handover) {
    auto* dialog = new FormDialog(&parent_, title, verb);
    auto* subject = dialog->add(tr("To subject"), new QLineEdit);
    dialog->addText(consequence);
    dialog->ask([this, subject, handover] {
        if (subject->text().trimmed().isEmpty())
            return tr("Give the subject's ID.");
        handOver(handover, subject->text().trimmed(), false);
        return QString();
    });
}

void SubjectActions::handOver(const Handover& handover, const QString& subject, bool samePerson) {
    changing_.start(
        [=, path = workbench_.casePath()](const Job&) -> std::optional<int> {
            Case target(path);
            try {
                return handover(target, subject, samePerson);
            } catch (const MismatchError&) {
                return std::nullopt;
            }
        },
        [=, this](std::optional<int> moved) {
            if (moved) {
                emit workbench_.news(tr("Prints moved to %1: %2.").arg(subject, QString::number(*moved)));
                emit workbench_.caseChanged();
                return;
            }
            QTimer::singleShot(0, this, [=, this] {
                if (Prompts::confirm(
                        &parent_,
                        tr("These are not the prints that subject \"%1\" has on file.").arg(subject),
                        tr("The history will record that you joined them all the same."),
                        tr("It is the same person")))
                    handOver(handover, subject, true);
            });
        });
}

} // namespace whorl
