#include "engine/workflows/examination/step_catalogue.h"

#include "engine/workflows/internal/text.h"

#include <cmath>

namespace whorl {
namespace {

std::vector<StepDescription> describeSteps() {
    const auto percentage = [](const QString& name, double usual) {
        return StepSetting{name, QStringLiteral("%"), 0, 100, usual};
    };
    const QStringList channels{WorkflowText::tr("red"),     WorkflowText::tr("green"),
                               WorkflowText::tr("blue"),    WorkflowText::tr("cyan"),
                               WorkflowText::tr("magenta"), WorkflowText::tr("yellow")};
    return {
        {StepKind::Channel, "channel", WorkflowText::tr("Colour channel"), {{{}, {}, 0, 5, 1, 0, channels}}},
        {StepKind::Levels,
         "levels",
         WorkflowText::tr("Levels"),
         {{WorkflowText::tr("black"), {}, 0, 254, 0},
          {WorkflowText::tr("white"), {}, 1, 255, 255},
          {WorkflowText::tr("gamma"), {}, 0.2, 5, 1, 2}}},
        {StepKind::LocalContrast,
         "contrast",
         WorkflowText::tr("Local contrast"),
         {{WorkflowText::tr("radius"), WorkflowText::tr(" mm"), 0.3, 10, 1.5, 1},
          percentage(WorkflowText::tr("strength"), 60)}},
        {StepKind::Invert, "invert", WorkflowText::tr("Invert")},
        {StepKind::Mirror, "mirror", WorkflowText::tr("Mirror")},
        {StepKind::Turn,
         "turn",
         WorkflowText::tr("Turn"),
         {{WorkflowText::tr("clockwise"), "°", -180, 180, 0}}},
        {StepKind::Notch,
         "notch",
         WorkflowText::tr("Fourier notch"),
         {percentage(WorkflowText::tr("sensitivity"), 50)}},
        {StepKind::RidgeFilter,
         "ridges",
         WorkflowText::tr("Ridge filter"),
         {percentage(WorkflowText::tr("strength"), 50)}}};
}

double parseSetting(const StepDescription& step, const StepSetting& setting, const QString& text) {
    if (!setting.choices.isEmpty()) {
        // Only the channel has choices. A command takes the same words in every language.
        const QStringList keys{"red", "green", "blue", "cyan", "magenta", "yellow"};
        const qsizetype choice = keys.indexOf(text.toLower());
        if (choice < 0)
            fail(WorkflowText::tr("%1 is one of: %2").arg(step.key, keys.join(u", ")));
        return static_cast<double>(choice);
    }
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    if (!isNumber || std::isnan(value) || value < setting.least || value > setting.most)
        fail(WorkflowText::tr("%1: %2 is a number from %3 to %4")
                 .arg(step.key, setting.name, QString::number(setting.least), QString::number(setting.most)));
    return value;
}

} // namespace

const std::vector<StepDescription>& stepCatalogue() {
    static const std::vector<StepDescription> catalogue = describeSteps();
    return catalogue;
}

EnhancementStep usualStep(StepKind kind) {
    EnhancementStep step{kind};
    std::ranges::transform(stepCatalogue()[static_cast<std::size_t>(kind)].settings, step.values.begin(),
                           &StepSetting::usual);
    return step;
}

QString describe(const EnhancementStep& step) {
    const StepDescription& description = stepCatalogue()[static_cast<std::size_t>(step.kind)];
    QStringList settings;
    for (const StepSetting& setting : description.settings) {
        const double value = step.values[settings.size()];
        settings << (setting.choices.isEmpty() ? setting.name + u' ' + QString::number(value) + setting.unit
                                               : setting.choices.value(qRound(value)));
    }
    return settings.isEmpty() ? description.name : at(description.name, settings.join(u", "));
}

EnhancementStep parseStep(const QString& text) {
    const auto& catalogue = stepCatalogue();
    const auto found =
        std::ranges::find(catalogue, text.section(u'=', 0, 0).trimmed().toLower(), &StepDescription::key);
    if (found == catalogue.end()) {
        QStringList keys;
        std::ranges::transform(catalogue, std::back_inserter(keys), &StepDescription::key);
        fail(WorkflowText::tr("\"%1\" is no step; the steps are: %2").arg(text, keys.join(u", ")));
    }
    const QStringList values = text.section(u'=', 1).split(u',', Qt::SkipEmptyParts);
    if (values.size() > std::ssize(found->settings))
        fail(WorkflowText::tr("\"%1\" has too many values").arg(text));
    EnhancementStep step = usualStep(found->kind);
    for (qsizetype index = 0; index < values.size(); ++index)
        step.values[index] = parseSetting(*found, found->settings[index], values[index].trimmed());
    if (step.kind == StepKind::Levels && step.values[0] >= step.values[1])
        fail(WorkflowText::tr("levels: black must be below white"));
    return step;
}

} // namespace whorl
