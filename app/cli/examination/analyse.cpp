#include "app/cli/examination/examination_output.h"
#include "app/cli/framework/command.h"
#include "engine/formats/manifest/position_names.h"
#include "engine/workflows/examination/analysis.h"
#include "engine/workflows/examination/step_catalogue.h"

#include <QtMath>

namespace whorl::cli {

class AnalyseCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(AnalyseCommand)

    void declare(Options& options) override {
        options.describe(tr("Scale, crop, enhance, mark up, assess and freeze a mark"),
                         QStringLiteral("analyse lab.whorl M1 --ruler 80,900,1261,905,30 --step invert "
                                        "--step levels=20,230 --value of-value --freeze"));
        options.casePath(path_);
        options.text("MARK", mark_, tr("Its ID: M1")).required();
        options.flag("--again", again_, tr("First start a new version from a frozen analysis"));
        const Option ppi = options.ppi(ppi_);
        options
            .custom(
                "--ruler", [this](const QString& word) { ruler_ = numbersIn(word, 5); },
                tr("Two places on its ruler, in the original's pixels, and the millimetres between them"))
            .valueName("X,Y,X,Y,MM")
            .excludes(ppi);
        options
            .custom(
                "--crop",
                [this](const QString& word) { crop_ = word == u"none" ? QRect() : rectangleIn(word); },
                tr("In the original's pixels, or none"))
            .valueName("X,Y,W,H");
        options.flag("--clear-steps", clearSteps_, tr("First remove its enhancement steps"));
        options
            .custom(
                "--step", [this](const QString& word) { steps_.push_back(parseStep(word)); },
                tr("Add a step: channel=green, levels=BLACK,WHITE,GAMMA, contrast=MM,PERCENT, invert, "
                   "mirror, "
                   "turn=DEGREES, notch=PERCENT, ridges=PERCENT"))
            .valueName("STEP")
            .repeatable();
        options
            .custom(
                "--point", [this](const QString& word) { points_.push_back(parsePoint(word)); },
                tr("Add a point: the original's pixels, degrees anticlockwise, then optionally ending, "
                   "bifurcation, "
                   "unsure, core or delta, and green, yellow or red"))
            .valueName("X,Y,ANGLE")
            .repeatable();
        options
            .custom(
                "--position", [this](const QString& word) { position_ = parsePosition(word); },
                tr("The finger, joint or palm that it is taken for"))
            .valueName("P");
        options.choice<MarkValue>("--value", value_, valueKeys(), tr("What it is good for"))
            .valueName("NAME");
        optionalText(options, "--notes", notes_, tr("Replaces the notes on the analysis"));
        options.flag("--freeze", freeze_, tr("Then freeze it, which comparison needs"));
    }

    void run(Console& console) override {
        Case target(path_);
        const Sample mark = requireMark(target, mark_);
        if (position_ && isIris(*position_))
            throw UsageError(tr("an iris is not a mark"));
        for (const MarkedPoint& point : points_)
            if (!QRect(QPoint(), mark.size).contains(qRound(point.position.x), qRound(point.position.y)))
                throw UsageError(tr("the point at %1,%2 is outside the mark's image")
                                     .arg(point.position.x)
                                     .arg(point.position.y));
        if (again_)
            analyseAgain(target, mark.id);
        const Analysis held = workingAnalysis(openMark(target, mark.id));
        if (const AnalysisContent content = changed(held); content != held.content)
            saveAnalysis(target, mark.id, content, held.content);
        if (freeze_)
            freezeAnalysis(target, mark.id);
        printMark(console, target, mark.id);
    }

    AnalysisContent changed(const Analysis& analysis) const {
        AnalysisContent content = analysis.content;
        const auto place = [this](int first) {
            return Point{static_cast<float>(ruler_[first]), static_cast<float>(ruler_[first + 1])};
        };
        if (ppi_)
            content.scale = scaleFromPpi(*ppi_);
        if (!ruler_.empty())
            content.scale = scaleFromRuler(place(0), place(2), ruler_[4]);
        content.crop = crop_.value_or(content.crop);
        if (clearSteps_)
            content.steps.clear();
        std::ranges::copy(steps_, std::back_inserter(content.steps));
        for (MarkedPoint point : points_) {
            point.late = !analysis.frozen.isNull();
            content.markup.points.push_back(point);
        }
        content.position = position_.value_or(content.position);
        content.value = value_.value_or(content.value);
        content.notes = notes_.value_or(content.notes);
        return content;
    }

    static MarkedPoint parsePoint(const QString& word) {
        const std::vector<double> numbers = numbersIn(word.section(u',', 0, 2), 3);
        MarkedPoint point{{static_cast<float>(numbers[0]), static_cast<float>(numbers[1])},
                          wrapAngle(static_cast<float>(-qDegreesToRadians(numbers[2]))),
                          PointKind::Unsure};
        for (const QString& part : word.toLower().split(u',').mid(3)) {
            if (const qsizetype kind = pointKeys().indexOf(part.trimmed()); kind >= 0)
                point.kind = static_cast<PointKind>(kind);
            else if (const qsizetype ink = confidenceKeys().indexOf(part.trimmed()); ink >= 0)
                point.confidence = static_cast<Confidence>(ink);
            else
                throw UsageError(tr("\"%1\" is neither a type nor a confidence").arg(part));
        }
        return point;
    }

    QString path_;
    QString mark_;
    bool again_ = false;
    std::optional<double> ppi_;
    std::vector<double> ruler_;
    std::optional<QRect> crop_;
    bool clearSteps_ = false;
    std::vector<EnhancementStep> steps_;
    std::vector<MarkedPoint> points_;
    std::optional<Position> position_;
    std::optional<MarkValue> value_;
    std::optional<QString> notes_;
    bool freeze_ = false;
};

WHORL_COMMAND("analyse", AnalyseCommand)

} // namespace whorl::cli
