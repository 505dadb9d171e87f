#pragma once

#include <QBoxLayout>
#include <QCheckBox>

namespace whorl {

/// A row of check boxes, one for each of some stable names.
class ChoiceBoxes : public QWidget {
public:
    ChoiceBoxes(const QStringList& names, const QStringList& checked, QString (*titleOf)(const QString&)) {
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        for (const QString& name : names) {
            auto* box = new QCheckBox(titleOf(name));
            box->setObjectName(name);
            box->setChecked(checked.contains(name));
            row->addWidget(box);
        }
        row->addStretch();
    }

    QStringList checked() const {
        QStringList names;
        for (const QCheckBox* box : findChildren<QCheckBox*>())
            if (box->isChecked())
                names << box->objectName();
        return names;
    }
};

} // namespace whorl
