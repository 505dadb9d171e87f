#include "app/gui/common/fields.h"
#include "app/gui/common/task.h"
#include "app/gui/examine/dialogs/examiner_dialogs.h"
#include "app/gui/examine/dialogs/form_dialog.h"
#include "engine/workflows/examination/investigation.h"
#include "engine/workflows/examination/mark_image.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QListWidget>
#include <QSpinBox>

namespace whorl {
namespace {

/// A filter whose arrow keys move through the list below it.
class ListFilter : public QLineEdit {
public:
    QListWidget* list = nullptr;

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
            QCoreApplication::sendEvent(list, event);
        else
            QLineEdit::keyPressEvent(event);
    }
};

/// Those that the investigation can name, with an exact match first.
std::vector<Subject> nameableSubjects(const Case& source, const QString& text) {
    constexpr int mostListed = 100;
    std::vector<Subject> subjects = listSubjects(source, {.text = text, .limit = mostListed});
    if (const auto exact = findSubject(source, text)) {
        std::erase_if(subjects, [&](const Subject& subject) { return subject.id == exact->id; });
        subjects.insert(subjects.begin(), *exact);
    }
    std::erase_if(subjects, [](const Subject& subject) { return subject.eliminationIn.has_value(); });
    return subjects;
}

} // namespace

void ExaminerDialogs::startInvestigation(QWidget* parent, Casework& casework) {
    auto* dialog = new FormDialog(parent, tr("New investigation"), tr("Start"));
    auto* id = dialog->add(tr("Investigation ID"), new QLineEdit);
    dialog->ask([id, &casework]() -> QString {
        const QString reference = id->text().simplified();
        if (reference.isEmpty())
            return tr("Give it an ID.");
        if (std::ranges::count(casework.investigations(), reference, &Investigation::reference) > 0)
            return tr("The case has that investigation already.");
        casework.change([reference](Case& target) { setParticulars(target, reference, {}); },
                        [&casework, reference] { casework.workbench().setInvestigation(reference); });
        return {};
    });
}

void ExaminerDialogs::addExhibit(QWidget* parent, Casework& casework) {
    auto* dialog = new FormDialog(parent, tr("New exhibit"), tr("Add"));
    auto* reference = dialog->add(tr("Reference"), new QLineEdit);
    auto* source = dialog->add(tr("Source"), new QLineEdit);
    dialog->ask([=, &casework]() -> QString {
        if (reference->text().trimmed().isEmpty())
            return tr("Give it a reference.");
        casework.change([investigation = casework.workbench().investigation(),
                         exhibit = Exhibit{0, {reference->text(), source->text()}}](Case& target) {
            saveExhibit(target, investigation, exhibit);
        });
        return {};
    });
}

void ExaminerDialogs::chooseExhibit(QWidget* parent, const Casework& casework, const QString& likely,
                                    int files, const std::function<void(const QString&)>& chosen) {
    auto* dialog = new FormDialog(parent, tr("Add marks"), tr("Add"));
    auto* exhibit = dialog->add(tr("Exhibit"), new QComboBox);
    exhibit->setEditable(true);
    exhibit->setCompleter(nullptr);
    for (const Exhibit& held : casework.file().exhibits)
        exhibit->addItem(held.particulars.reference);
    exhibit->setEditText(likely);
    exhibit->lineEdit()->selectAll();
    dialog->addText(
        files == 1 ? tr("What the mark was found on: choose one, type a new reference, or leave it empty.")
                   : tr("What the marks in these %1 files were found on: choose one, type a new reference, "
                        "or leave it empty.")
                         .arg(files));
    dialog->ask([exhibit, chosen] {
        chosen(exhibit->currentText());
        return QString();
    });
}

void ExaminerDialogs::namePerson(QWidget* parent, Casework& casework,
                                 const std::function<void(SubjectId)>& named) {
    auto* dialog = new FormDialog(parent, tr("Name a person"), tr("Name"));
    auto* filter = dialog->add(tr("ID or detail"), new ListFilter);
    auto* list = filter->list = dialog->add(tr("On file"), new QListWidget);
    auto* role = dialog->add(tr("Role"), new QComboBox);
    role->addItems({roleName({.role = PersonRole::Suspect}), roleName({.role = PersonRole::LawfulAccess})});
    auto* listing = new Task(dialog);
    casework.workbench().watch(*listing);
    const auto relist = [=, path = casework.workbench().casePath()] {
        listing->start(
            [path, text = filter->text().trimmed()](const Job&) {
                return nameableSubjects(Case(path), text);
            },
            [list](const std::vector<Subject>& subjects) {
                list->clear();
                for (const Subject& subject : subjects)
                    (new QListWidgetItem(subject.reference, list))->setData(Qt::UserRole, qint64{subject.id});
                list->setCurrentRow(0);
            });
    };
    relist();
    QObject::connect(filter, &QLineEdit::textChanged, dialog, relist);
    QObject::connect(list, &QListWidget::itemDoubleClicked, dialog, &FormDialog::accept);
    dialog->ask([=, &casework]() -> QString {
        // Enter can come before the list has caught up with the typing.
        if (listing->running()) {
            QObject::connect(listing, &Task::finished, dialog, &FormDialog::accept, Qt::SingleShotConnection);
            return tr("Looking…");
        }
        if (!list->currentItem())
            return tr("Nobody on file matches that.");
        casework.change(
            [investigation = casework.workbench().investigation(), subject = list->currentItem()->text(),
             as = static_cast<PersonRole>(role->currentIndex())](Case& target) {
                setNamedPerson(target, investigation, subject, as);
            },
            [named, id = list->currentItem()->data(Qt::UserRole).toLongLong()] {
                if (named)
                    named(id);
            });
        return {};
    });
}

void ExaminerDialogs::chooseEliminationPerson(QWidget* parent,
                                              const std::function<void(const QString&)>& chosen) {
    auto* dialog = new FormDialog(parent, tr("Elimination prints"), tr("Add"));
    auto* id = dialog->add(tr("Subject ID"), new QLineEdit);
    dialog->addText(tr("They are compared within this investigation alone, and no other search sees them."));
    dialog->ask([id, chosen]() -> QString {
        if (id->text().trimmed().isEmpty())
            return tr("Give the person an ID.");
        chosen(id->text().trimmed());
        return {};
    });
}

void ExaminerDialogs::chooseSearch(
    QWidget* parent, const Casework& casework,
    const std::function<void(const StoredQuery&, const SearchOptions&)>& chosen) {
    auto* dialog =
        new FormDialog(parent, tr("Search %1").arg(casework.mark()->sample.reference), tr("Search"));
    auto* features = dialog->add(tr("By"), new QComboBox);
    for (const FeatureSource source :
         {FeatureSource::Automatic, FeatureSource::Examiner, FeatureSource::Both})
        features->addItem(featureSourceName(source));
    features->setCurrentIndex(static_cast<int>(usualFeatures(casework.content().markup)));
    auto* finger = dialog->add(
        tr("Finger"), new PositionField(tr("Any"), [](Position one) { return one <= Position::LeftLittle; }));
    finger->setPosition(casework.content().position <= Position::LeftLittle ? casework.content().position
                                                                            : Position::Unknown);
    auto* angle = dialog->add(tr("Angle"), new QComboBox);
    angle->addItem(tr("Any"), 180);
    for (const int degrees : {90, 45, 30, 15})
        angle->addItem(tr("Within %1° of upright, as its steps turn it").arg(degrees), degrees);
    auto* top = dialog->add(tr("Candidates"), new QSpinBox);
    top->setRange(1, 1000);
    top->setValue(SearchOptions().top);
    auto* mirrored = dialog->add({}, new QCheckBox(tr("Its mirror image too")));
    auto* elimination = dialog->add({}, new QCheckBox(tr("The elimination prints, not the people on file")));
    auto* everything =
        dialog->add({}, new QCheckBox(tr("Every print, without the index (slower in a large case)")));
    dialog->ask([=, mark = casework.mark()->sample.id] {
        SearchOptions options;
        options.top = top->value();
        options.mark = true;
        options.mirrored = mirrored->isChecked();
        options.elimination = elimination->isChecked();
        if (everything->isChecked())
            options.index = QStringLiteral("none");
        options.everyFinger = finger->position() == Position::Unknown;
        chosen({mark, finger->position(), static_cast<FeatureSource>(features->currentIndex()),
                angle->currentData().toInt()},
               options);
        return QString();
    });
}

} // namespace whorl
