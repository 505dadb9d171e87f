#include "app/gui/examine/dialogs/examiner_dialogs.h"
#include "app/gui/examine/dialogs/form_dialog.h"
#include "widgets/style/labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>
#include <QSettings>

namespace whorl {
namespace {

constexpr auto verificationPreference = "verification";

/// The operator's own, so that one that recurs need not be typed out again.
QStringList earlierReasons(const InvestigationFile& file) {
    QStringList reasons;
    for (const Mark& mark : file.marks)
        for (const Conclusion& conclusion : mark.conclusions)
            if (sameExaminer(conclusion.signature.examiner, operatorName()))
                reasons << conclusion.reason;
    reasons.removeDuplicates();
    return reasons;
}

QComboBox* verificationField() {
    auto* field = new QComboBox;
    field->addItems({ExaminerDialogs::tr("Not now"),
                     ExaminerDialogs::tr("Open: the verifier sees this examination"),
                     ExaminerDialogs::tr("Blind: the verifier sees none of it")});
    return field;
}

} // namespace

void ExaminerDialogs::conclude(QWidget* parent, Casework& casework, const Verdict& verdict,
                               const QString& person, const QString& facts, const Casework::Step& recorded) {
    const Mark& mark = *casework.mark();
    const bool verifies = conclusionToVerify(mark, verdict.subject) != nullptr;
    auto* dialog = new FormDialog(parent, verifies ? tr("Verification") : tr("Conclusion"), tr("Record"));
    dialog->addText(tr("%1: %2 and %3")
                        .arg(casework.practice().wordsFor(verdict.decision), mark.sample.reference, person),
                    false);
    dialog->addText(facts);
    for (const Conclusion& other : mark.conclusions)
        if (!mark.withheld && !other.superseded && other.decision == Decision::Identification &&
            verdict.decision == Decision::Identification && other.subject != verdict.subject)
            setTone(
                *dialog->addText(tr("This mark is identified as %1's already.").arg(other.subjectReference)),
                LabelTone::Warning);

    auto* reason = dialog->add(tr("Reason"), new QLineEdit);
    auto* earlier = new QCompleter(earlierReasons(casework.file()), reason);
    earlier->setCaseSensitivity(Qt::CaseInsensitive);
    earlier->setCompletionMode(QCompleter::PopupCompletion);
    reason->setCompleter(earlier);
    auto* shortfall = dialog->add(tr("What fell short"), new QComboBox);
    shortfall->addItems({tr("Choose"), tr("The mark"), tr("The known prints")});
    dialog->showRow(shortfall, verdict.decision == Decision::Inconclusive);
    // Most labs verify every identification, and few of the rest.
    const QString preference = verificationPreference + QString::number(static_cast<int>(verdict.decision));
    auto* verification = dialog->add(tr("Verification"), verificationField());
    verification->setCurrentIndex(
        QSettings().value(preference, verdict.decision == Decision::Identification ? 1 : 0).toInt());
    dialog->showRow(verification, !verifies);
    dialog->addText(
        tr("Recorded as %1. It cannot be changed afterwards, only followed by another.").arg(operatorName()));

    // In the corner, so that the two images can be read while the reason is typed.
    dialog->resize(dialog->minimumWidth(), dialog->heightForWidth(dialog->minimumWidth()));
    dialog->move(parent->window()->geometry().bottomRight() -
                 QPoint(dialog->width() + 8, dialog->height() + 40));
    dialog->ask([=, &casework]() -> QString {
        Verdict given = verdict;
        given.reason = reason->text();
        given.shortfall = static_cast<Shortfall>(shortfall->currentIndex());
        given.verification = static_cast<VerificationKind>(verification->currentIndex());
        if (given.reason.trimmed().isEmpty())
            return tr("Give a reason.");
        if (given.decision == Decision::Inconclusive && given.shortfall == Shortfall::None) {
            shortfall->setFocus();
            return tr("Say what fell short.");
        }
        QSettings().setValue(preference, verification->currentIndex());
        casework.change([given](Case& target) { recordVerdict(target, given); }, recorded);
        return {};
    });
}

void ExaminerDialogs::handOver(QWidget* parent, Casework& casework, const Conclusion& conclusion,
                               const Casework::Step& handedOver) {
    auto* dialog = new FormDialog(parent, tr("Verification"), tr("OK"));
    dialog->addText(tr("Your conclusion on %1 and %2")
                        .arg(casework.mark()->sample.reference, conclusion.subjectReference),
                    false);
    auto* verifier = dialog->add(tr("Verifier"), new QLineEdit);
    auto* kind = dialog->add(tr("Verification"), verificationField());
    kind->setCurrentIndex(static_cast<int>(std::max(conclusion.awaits, VerificationKind::Open)));
    dialog->addText(
        tr("Give the verifier's name to hand this window over to them now. Leave it empty, and the request "
           "waits in the case for whoever opens it next."));
    dialog->ask([=, &casework]() -> QString {
        const QString name = verifier->text().simplified();
        if (sameExaminer(name, conclusion.signature.examiner))
            return tr("The verifier cannot be the examiner who concluded.");
        const auto wanted = static_cast<VerificationKind>(kind->currentIndex());
        casework.change([mark = conclusion.mark, id = conclusion.id,
                         wanted](Case& target) { askForVerification(target, mark, id, wanted); },
                        [&casework, name, wanted, handedOver] {
                            if (name.isEmpty() || wanted == VerificationKind::None)
                                return;
                            setOperatorName(name);
                            emit casework.workbench().operatorChanged();
                            casework.reload(handedOver);
                        });
        return {};
    });
}

void ExaminerDialogs::changePractice(QWidget* parent, Casework& casework) {
    const LabPractice& practice = casework.practice();
    auto* dialog = new FormDialog(parent, tr("Lab practice"), tr("OK"));
    auto* blind = dialog->add({}, new QCheckBox(tr("Shuffle candidate lists, and hide ranks and scores")));
    auto* five = dialog->add({}, new QCheckBox(tr("Conclude in five steps, not three")));
    blind->setChecked(practice.blindLists);
    five->setChecked(practice.fiveSteps);
    std::vector<QLineEdit*> words;
    for (const QString& own : practice.wording) {
        const QString usual = decisionName(static_cast<Decision>(words.size()));
        words.push_back(dialog->add(usual, new QLineEdit(own)));
        words.back()->setPlaceholderText(usual);
    }
    dialog->addText(
        tr("For everyone who works on this case. Conclusions already recorded keep their words."));
    dialog->ask([=, &casework] {
        LabPractice changed{five->isChecked(), blind->isChecked()};
        std::ranges::transform(words, changed.wording.begin(), &QLineEdit::text);
        casework.change([changed](Case& target) { changeLabPractice(target, changed); });
        return QString();
    });
}

} // namespace whorl
