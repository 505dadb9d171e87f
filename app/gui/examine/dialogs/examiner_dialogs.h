#pragma once

#include "app/gui/examine/state/casework.h"
#include "engine/workflows/examination/evaluation.h"
#include "engine/workflows/search.h"

#include <QCoreApplication>

class QWidget;

namespace whorl {

/// The Examine view's questions. Each returns at once, and acts when it is answered.
class ExaminerDialogs {
    Q_DECLARE_TR_FUNCTIONS(whorl::ExaminerDialogs)
public:
    // In conclusion_dialogs.cpp.
    /// Completes and records a verdict on the mark in hand. `facts` says what it rests on.
    static void conclude(QWidget* parent, Casework& casework, const Verdict& verdict, const QString& person,
                         const QString& facts, const Casework::Step& recorded);
    /// Asks for verification of a conclusion on the mark in hand; if the verifier is at this desk, makes
    /// them the operator and runs `handedOver`.
    static void handOver(QWidget* parent, Casework& casework, const Conclusion& conclusion,
                         const Casework::Step& handedOver);
    static void changePractice(QWidget* parent, Casework& casework);

    // In investigation_dialogs.cpp.
    static void startInvestigation(QWidget* parent, Casework& casework);
    static void addExhibit(QWidget* parent, Casework& casework);
    static void chooseExhibit(QWidget* parent, const Casework& casework, const QString& likely, int files,
                              const std::function<void(const QString& exhibit)>& chosen);
    static void namePerson(QWidget* parent, Casework& casework,
                           const std::function<void(SubjectId)>& named = {});
    static void chooseEliminationPerson(QWidget* parent,
                                        const std::function<void(const QString& subject)>& chosen);
    static void chooseSearch(QWidget* parent, const Casework& casework,
                             const std::function<void(const StoredQuery&, const SearchOptions&)>& chosen);
};

} // namespace whorl
