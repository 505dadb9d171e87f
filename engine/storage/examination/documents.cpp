#include "engine/storage/examination/documents.h"

namespace whorl {
namespace {

template <class Item, class Write>
QJsonArray arrayOf(const std::vector<Item>& items, Write write) {
    QJsonArray array;
    for (const Item& item : items)
        array.append(write(item));
    return array;
}

template <class Item>
std::vector<Item> itemsOf(const QJsonValue& array, Item (*read)(const QJsonValue&)) {
    std::vector<Item> items;
    for (const QJsonValue item : array.toArray())
        items.push_back(read(item));
    return items;
}

QJsonArray placeJson(Point place) {
    return {place.x, place.y};
}

Point placeFrom(const QJsonValue& json) {
    return {static_cast<float>(json[0].toDouble()), static_cast<float>(json[1].toDouble())};
}

QString timeJson(const QDateTime& time) {
    return time.toString(Qt::ISODateWithMs);
}

QDateTime timeFrom(const QJsonValue& json) {
    return QDateTime::fromString(json.toString(), Qt::ISODateWithMs);
}

QJsonObject markupJson(const Markup& markup) {
    const auto point = [](const MarkedPoint& one) {
        return QJsonObject{{"at", placeJson(one.position)},
                           {"direction", one.direction},
                           {"kind", static_cast<int>(one.kind)},
                           {"confidence", static_cast<int>(one.confidence)},
                           {"late", one.late},
                           {"accepted", one.accepted}};
    };
    const auto ridge = [](const TracedRidge& one) {
        return QJsonObject{{"path", arrayOf(one.path, placeJson)}, {"late", one.late}};
    };
    const auto count = [](const MarkedCount& one) {
        return QJsonObject{{"from", placeJson(one.from)},
                           {"to", placeJson(one.to)},
                           {"ridges", one.ridges},
                           {"late", one.late}};
    };
    const auto note = [](const MarkedNote& one) {
        return QJsonObject{
            {"at", placeJson(one.position)}, {"text", QString::fromStdString(one.text)}, {"late", one.late}};
    };
    return {
        {"region", arrayOf(markup.region, placeJson)}, {"points", arrayOf(markup.points, point)},
        {"ridges", arrayOf(markup.ridges, ridge)},     {"counts", arrayOf(markup.counts, count)},
        {"notes", arrayOf(markup.notes, note)},        {"dismissed", arrayOf(markup.dismissed, placeJson)}};
}

Markup markupFrom(const QJsonValue& json) {
    const auto point = [](const QJsonValue& one) {
        return MarkedPoint{placeFrom(one["at"]),
                           static_cast<float>(one["direction"].toDouble()),
                           enumFrom(one["kind"], PointKind::Delta),
                           enumFrom(one["confidence"], Confidence::Red),
                           one["late"].toBool(),
                           one["accepted"].toBool()};
    };
    const auto ridge = [](const QJsonValue& one) {
        return TracedRidge{itemsOf(one["path"], placeFrom), one["late"].toBool()};
    };
    const auto count = [](const QJsonValue& one) {
        return MarkedCount{placeFrom(one["from"]), placeFrom(one["to"]), one["ridges"].toInt(),
                           one["late"].toBool()};
    };
    const auto note = [](const QJsonValue& one) {
        return MarkedNote{placeFrom(one["at"]), one["text"].toString().toStdString(), one["late"].toBool()};
    };
    return {itemsOf(json["region"], placeFrom), itemsOf(json["points"], +point),
            itemsOf(json["ridges"], +ridge),    itemsOf(json["counts"], +count),
            itemsOf(json["notes"], +note),      itemsOf(json["dismissed"], placeFrom)};
}

QJsonObject stepJson(const EnhancementStep& step) {
    return {{"kind", static_cast<int>(step.kind)},
            {"values", QJsonArray{step.values[0], step.values[1], step.values[2]}},
            {"enabled", step.enabled}};
}

EnhancementStep stepFrom(const QJsonValue& json) {
    const QJsonValue values = json["values"];
    return {enumFrom(json["kind"], StepKind::RidgeFilter),
            {values[0].toDouble(), values[1].toDouble(), values[2].toDouble()},
            json["enabled"].toBool()};
}

} // namespace

QJsonObject toDocument(const Particulars& particulars) {
    return {
        {"reference", particulars.reference}, {"source", particulars.source}, {"notes", particulars.notes}};
}

Particulars particularsFrom(const QJsonObject& document) {
    return {document["reference"].toString(), document["source"].toString(), document["notes"].toString()};
}

QJsonObject toDocument(const Analysis& analysis) {
    const AnalysisContent& content = analysis.content;
    const MarkScale& scale = content.scale;
    const QRect& crop = content.crop;
    return {{"id", qint64{analysis.id}},
            {"mark", qint64{analysis.mark}},
            {"version", analysis.version},
            {"verifying", analysis.verifying},
            {"frozen", timeJson(analysis.frozen)},
            {"examiner", analysis.signature.examiner},
            {"account", analysis.signature.account},
            {"time", timeJson(analysis.signature.time)},
            {"scale", QJsonObject{{"ppi", scale.ppi},
                                  {"source", static_cast<int>(scale.source)},
                                  {"from", placeJson(scale.from)},
                                  {"to", placeJson(scale.to)},
                                  {"millimetres", scale.millimetres}}},
            {"crop", QJsonArray{crop.x(), crop.y(), crop.width(), crop.height()}},
            {"steps", arrayOf(content.steps, stepJson)},
            {"markup", markupJson(content.markup)},
            {"position", codeOf(content.position)},
            {"value", static_cast<int>(content.value)},
            {"notes", content.notes}};
}

Analysis analysisFrom(const QJsonObject& document) {
    const QJsonValue scale = document["scale"], crop = document["crop"];
    return {.id = document["id"].toInteger(),
            .mark = document["mark"].toInteger(),
            .version = document["version"].toInt(),
            .verifying = document["verifying"].toBool(),
            .frozen = timeFrom(document["frozen"]),
            .signature = {document["examiner"].toString(), document["account"].toString(),
                          timeFrom(document["time"])},
            .content = {.scale = {scale["ppi"].toDouble(), enumFrom(scale["source"], ScaleSource::Ruler),
                                  placeFrom(scale["from"]), placeFrom(scale["to"]),
                                  scale["millimetres"].toDouble()},
                        .crop = {crop[0].toInt(), crop[1].toInt(), crop[2].toInt(), crop[3].toInt()},
                        .steps = itemsOf(document["steps"], stepFrom),
                        .markup = markupFrom(document["markup"]),
                        .position = static_cast<Position>(document["position"].toInt()),
                        .value = enumFrom(document["value"], MarkValue::NotAPrint),
                        .notes = document["notes"].toString()}};
}

QJsonArray toDocument(const std::vector<PointPair>& pairs) {
    return arrayOf(pairs, [](const PointPair& pair) {
        return QJsonObject{{"mark", placeJson(pair.mark)},
                           {"known", placeJson(pair.known)},
                           {"late", pair.late},
                           {"suggested", pair.suggested}};
    });
}

std::vector<PointPair> pairsFrom(const QJsonValue& document) {
    return itemsOf(
        document, +[](const QJsonValue& pair) {
            return PointPair{placeFrom(pair["mark"]), placeFrom(pair["known"]), pair["late"].toBool(),
                             pair["suggested"].toBool()};
        });
}

QJsonObject toDocument(const Finding& finding) {
    return {{"subject", qint64{finding.subject}},
            {"decision", static_cast<int>(finding.decision)},
            {"wording", finding.wording},
            {"shortfall", static_cast<int>(finding.shortfall)},
            {"print", qint64{finding.print}},
            {"position", codeOf(finding.position)},
            {"seen", arrayOf(finding.seen, [](SampleId id) { return qint64{id}; })},
            {"impressions", finding.impressions},
            {"search", qint64{finding.search}},
            {"analysis", toDocument(finding.analysis)},
            {"blind", finding.blind}};
}

Finding findingFrom(const QJsonObject& document) {
    return {.subject = document["subject"].toInteger(),
            .decision = enumFrom(document["decision"], Decision::Exclusion),
            .wording = document["wording"].toString(),
            .shortfall = enumFrom(document["shortfall"], Shortfall::KnownPrints),
            .print = document["print"].toInteger(),
            .position = static_cast<Position>(document["position"].toInt()),
            .seen = itemsOf(
                document["seen"], +[](const QJsonValue& id) { return SampleId{id.toInteger()}; }),
            .impressions = document["impressions"].toInt(),
            .search = document["search"].toInteger(),
            .analysis = analysisFrom(document["analysis"].toObject()),
            .blind = document["blind"].toBool()};
}

} // namespace whorl
