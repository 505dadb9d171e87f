#pragma once

#include "engine/storage/subjects.h"

#include <functional>

class QWidget;

namespace whorl {

/// Edits a subject's details and missing fingers. `save` is given what changed, as amendSubject() takes it.
void askForSubjectDetails(QWidget* parent, const QString& reference, const SubjectDetails& details,
                          const MissingFingers& fingers,
                          const std::function<void(const SubjectDetails&, const MissingFingers&)>& save);

} // namespace whorl
