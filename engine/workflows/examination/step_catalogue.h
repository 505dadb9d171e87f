#pragma once

#include "engine/core/enhancement_step.h"

#include <QStringList>

#include <vector>

// The enhancement steps by name, with what each can be set to.
namespace whorl {

struct StepSetting {
    QString name;
    QString unit;
    double least = 0;
    double most = 0;
    double usual = 0;
    int decimals = 0;
    /// If it is one of a few, their names.
    QStringList choices = {};
};

struct StepDescription {
    StepKind kind;
    /// For the command line.
    QString key;
    QString name;
    std::vector<StepSetting> settings = {};
};

/// In the order of StepKind.
const std::vector<StepDescription>& stepCatalogue();

EnhancementStep usualStep(StepKind kind);

/// "Levels: black 12, white 240, gamma 1", whether it is on or off.
QString describe(const EnhancementStep& step);

/// Reads "levels=12,240", "channel=green" or "invert"; values left out are the usual ones. Throws Error.
EnhancementStep parseStep(const QString& text);

} // namespace whorl
