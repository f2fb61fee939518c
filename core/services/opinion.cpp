#include "core/services/opinion.h"

#include "core/audit/audit.h"
#include "core/importers/formats.h"
#include "core/importers/import.h"
#include "core/importers/placing.h"
#include "core/model/strings.h"
#include "core/scan/masking.h"

#include <QLocale>

#include <nlohmann/json.hpp>

namespace assayer::services {
namespace {

using importers::textOf;
using Kind = ServiceError::Kind;

constexpr std::size_t shortestQuote = 8;
constexpr qsizetype longestWording = 6000;

class Chat {
public:
    Chat(const Model& model, const std::string& schema, const std::stop_token& stop)
        : name_(model.name), schema_(Json::parse(schema)),
          connection_(Services::tr("The model's server"), model.endpoint, "Authorization", stop) {}

    /// The first JSON object of the answer that `isAnswer` accepts.
    LooseJson ask(const Prompt& prompt, const std::function<bool(const LooseJson&)>& isAnswer) {
        const LooseJson choice = complete(prompt)["choices"][0];
        if (!choice["message"].isObject()) {
            throw connection_.malformed();
        }
        const LooseJson content = choice["message"]["content"];
        QString text = content.toString();
        for (const LooseJson& part : importers::itemsOf(content)) {
            text += part["text"].toString();
        }
        // A reasoning model drafts answers while it thinks.
        text = connection_.withoutKey(text.section("</think>", -1));
        // Some models answer with the bare list, and some break lines inside a string, which JSON does not allow.
        const std::string flat = text.replace('\n', ' ').replace('\t', ' ').toStdString();
        const std::string list = text.section("```json", -1).section("```", 0, 0).toStdString();
        LooseJson answer = LooseJson::parse("{\"findings\":" + list + '}');
        if (!isAnswer(answer)) {
            importers::findJson(flat, [&](const LooseJson& json) { return isAnswer(answer = json); });
        }
        if (!isAnswer(answer)) {
            throw ServiceError(
                Kind::Malformed,
                textOf(choice["finish_reason"]) == "length"
                    ? Services::tr("The model's answer was cut off at its length limit. Give its server a larger "
                                   "context, or send less at once.")
                    : Services::tr("The model did not answer in the form asked for. Try again, or try another model."));
        }
        return answer;
    }

private:
    LooseJson complete(const Prompt& prompt) {
        const auto message = [](const char* role, const std::string& text) {
            return Json{{"role", role}, {"content", text}};
        };
        const Json body{
            {"model", name_.toStdString()},
            {"stream", false},
            {"messages", Json::array({message("system", prompt.instructions), message("user", prompt.material)})}};
        if (constrained_) {
            Json strict = body;
            strict["temperature"] = 0;
            strict["response_format"] = {{"type", "json_schema"},
                                         {"json_schema", {{"name", "answer"}, {"strict", true}, {"schema", schema_}}}};
            try {
                return connection_.post("/chat/completions", strict);
            } catch (const ServiceError& error) {
                // The ways in which servers turn down a schema or a temperature.
                if (!std::set{400, 422, 500, 501}.contains(error.status())) {
                    throw;
                }
                constrained_ = false;
            }
        }
        return connection_.post("/chat/completions", body);
    }

    QString name_;
    Json schema_;
    Connection connection_;
    bool constrained_ = true;
};

/// The model saw masked text, so that is where its quote must stand. Masking moves nothing.
std::optional<Location> placeOfQuote(const bundle::File& file, const std::string& quote, const scan::SecretMask& mask) {
    if (!file.text || trimmed(quote).size() < shortestQuote) {
        return std::nullopt;
    }
    return importers::findQuote({.report = file.report, .text = bundle::Text(mask(file.text->view()))}, quote);
}

std::optional<Finding> verified(const LooseJson& claim, const Prompt& prompt, const bundle::Bundle& bundle,
                                const scan::SecretMask& mask) {
    std::string path(trimmed(textOf(claim["file"])));
    path.erase(0, path.starts_with("./") ? 2 : 0);
    const std::string quote = textOf(claim["quote"]);
    const auto place =
        std::ranges::count(prompt.files, path) > 0 ? placeOfQuote(*bundle.find(path), quote, mask) : std::nullopt;
    if (!place) {
        return std::nullopt;
    }
    const auto kind = std::ranges::find(reviewQuestions(), lowerCase(textOf(claim["kind"])), &ReviewQuestion::rule);
    const bool known = kind != reviewQuestions().end();
    return Finding{.rule = std::string(known ? kind->rule : "other"),
                   .category = std::string(known ? kind->category : ""),
                   .severity = std::min(importers::severityOf(textOf(claim["severity"])).value_or(Severity::Medium),
                                        Severity::High),
                   .title = (known ? QCoreApplication::translate("Services", std::string(kind->title).c_str())
                                   : Services::tr("Another concern"))
                                .toStdString(),
                   .message = textOf(claim["explanation"]),
                   .location = place,
                   .excerpt = quote,
                   .remediation = textOf(claim["remediation"])};
}

/// Models give a list of steps as often as a text.
std::string wordingOf(const LooseJson& value) {
    QStringList lines{value.toString()};
    for (const LooseJson& item : importers::itemsOf(value)) {
        lines << item.toString();
    }
    return lines.join('\n').trimmed().left(longestWording).toStdString();
}

LooseJson askOnce(const Consultation& consultation, const Model& model, std::string_view needed,
                  const std::stop_token& stop) {
    return Chat(model, consultation.schema, stop).ask(consultation.prompts.at(0), [&](const LooseJson& json) {
        return !wordingOf(json[needed]).empty();
    });
}

} // namespace

QString disclosureOf(const Consultation& consultation, const Model& model) {
    const QUrl& url = model.endpoint.url;
    QStringList sentences{(isOnThisMachine(url)
                               ? Services::tr("Text of this bundle goes to the model %1 at %2, on this machine.")
                               : Services::tr("Text of this bundle leaves this machine, for the model %1 at %2."))
                              .arg(model.name, originOf(url)),
                          Services::tr("Requests: %1. Characters: %2. The secrets that Assayer found are masked.")
                              .arg(consultation.prompts.size())
                              .arg(QLocale().toString(static_cast<qulonglong>(consultation.characters())))};
    if (!isOnThisMachine(url) && url.scheme() != "https") {
        sentences << Services::tr("The connection is not encrypted.");
    }
    sentences << QString::fromStdString(consultation.leftOutRemark());
    return sentences.join(' ').trimmed();
}

Lookup review(const Consultation& consultation, const Model& model, const audit::State& state,
              const rules::Catalogue& catalogue, const std::stop_token& stop) {
    const scan::SecretMask mask(state.bundle(), state.scan().secrets);
    importers::Report report{.engine = std::string(modelEngine),
                             .title = Services::tr("Language model").toStdString(),
                             .engineVersion = model.name.toStdString(),
                             .time = audit::now()};
    Chat chat(model, consultation.schema, stop);
    std::set<std::pair<std::string, Location>> seen;
    std::optional<ServiceError> failure;
    std::size_t answered = 0;
    int dropped = 0;
    for (const Prompt& prompt : consultation.prompts) {
        try {
            const LooseJson answer = chat.ask(prompt, [](const LooseJson& json) { return json["findings"].isArray(); });
            ++answered;
            for (const LooseJson& claim : importers::itemsOf(answer["findings"])) {
                auto finding = verified(claim, prompt, state.bundle(), mask);
                dropped += finding ? 0 : 1;
                if (finding && seen.emplace(finding->rule, *finding->location).second) {
                    finding->context = Services::tr("The opinion of the language model %1. Its quote was checked, and "
                                                    "its reasoning was not.")
                                           .arg(model.name)
                                           .toStdString();
                    const auto question = std::ranges::find(reviewQuestions(), finding->rule, &ReviewQuestion::rule);
                    auto causes = question == reviewQuestions().end() ? std::vector<rules::Cause>() : question->causes;
                    report.findings.push_back(
                        {.finding = std::move(*finding), .causes = std::move(causes), .verified = true});
                }
            }
        } catch (const ServiceError& error) {
            if (error.kind() == Kind::Cancelled) {
                throw;
            }
            failure = error;
            // One bad answer says nothing of the next, but a server that fails will fail again.
            if (error.kind() != Kind::Malformed) {
                break;
            }
        }
    }
    if (answered == 0) {
        throw failure.value_or(
            ServiceError(Kind::Refused, Services::tr("This bundle has no text to show to a model.")));
    }
    report.summary = Services::tr("Findings of the language model %1 whose quote is in the bundle: %2.")
                         .arg(model.name, QString::number(report.findings.size()))
                         .toStdString();
    if (dropped > 0) {
        report.remarks.push_back(Services::tr("Findings dropped because their quote is not in the file named: %1.")
                                     .arg(dropped)
                                     .toStdString());
    }
    if (!consultation.leftOut.empty()) {
        report.remarks.push_back(consultation.leftOutRemark());
    }
    Lookup lookup{importers::runOf(report, state, catalogue)};
    lookup.run.source = originOf(model.endpoint.url).toStdString();
    if (failure) {
        const std::size_t asked = consultation.prompts.size();
        lookup.fail(*failure,
                    Services::tr("Parts of the bundle without a review: %1 of %2.").arg(asked - answered).arg(asked));
    }
    return lookup;
}

std::string Explanation::text() const {
    return Services::tr("Analysis\n%1\n\nAttack path\n%2\n\nRemediation\n%3")
        .arg(QString::fromStdString(analysis), QString::fromStdString(attackPath), QString::fromStdString(remediation))
        .toStdString();
}

Explanation explain(const Consultation& consultation, const Model& model, const std::stop_token& stop) {
    const LooseJson answer = askOnce(consultation, model, "analysis", stop);
    const QString credit = Services::tr("Drafted by the language model %1.").arg(model.name);
    return {wordingOf(answer["analysis"]) + "\n\n" + credit.toStdString(), wordingOf(answer["attack_path"]),
            wordingOf(answer["remediation"])};
}

void adopt(audit::Audit& audit, const std::string& finding, const Explanation& explanation) {
    using audit::FindingText;
    for (const auto& [part, text] : {std::pair(FindingText::Analysis, explanation.analysis),
                                     std::pair(FindingText::AttackPath, explanation.attackPath),
                                     std::pair(FindingText::Remediation, explanation.remediation)}) {
        if (!text.empty()) {
            audit.reword({finding}, part, text);
        }
    }
}

OverviewDraft redraft(const Consultation& consultation, const Model& model, const std::stop_token& stop) {
    const LooseJson answer = askOnce(consultation, model, "summary", stop);
    return {wordingOf(answer["summary"]), wordingOf(answer["guidance"])};
}

void adopt(audit::Audit& audit, const OverviewDraft& draft) {
    // The overview is Markdown, and a bundle that steers the model must not get a link onto the page.
    const auto literal = [](const std::string& text) {
        return audit::Paragraph{
            QString::fromStdString(text).replace('\\', "\\\\").replace('[', "\\[").replace('<', "\\<").toStdString(),
            {}};
    };
    audit.setOverview({literal(draft.summary), literal(draft.guidance)});
}

} // namespace assayer::services
