#include "core/services/opinion.h"

#include "core/audit/audit.h"
#include "core/importers/formats.h"
#include "core/importers/import.h"
#include "core/importers/placing.h"
#include "core/model/strings.h"
#include "core/scan/masking.h"
#include "core/services/chat.h"

#include <QLocale>
#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include <deque>
#include <ranges>

namespace assayer::services {
namespace {

using importers::textOf;
using Kind = ServiceError::Kind;

constexpr std::size_t shortestQuote = 8;
constexpr qsizetype longestWording = 6000;

/// What a reply to a review holds.
struct Claims {
    std::vector<LooseJson> items;
    bool answered = false; ///< So that no item means that the model found nothing.
};

/// A model quotes the bundle, which can hold tags, fences and whole answers of its own. So the reply is cut at none of
/// them, and every list in it counts: a planted one can add nothing without a quote, and takes nothing away.
Claims claimsIn(const Chat::Reply& reply) {
    Claims claims;
    std::size_t lists = 0;
    const auto take = [&](const LooseJson& json) {
        if (json["findings"].isArray()) {
            std::ranges::copy(importers::itemsOf(json["findings"]), std::back_inserter(claims.items));
            ++lists;
        } else if (json["quote"].isString()) {
            claims.items.push_back(json);
        }
        return false;
    };
    const std::string_view text = reply.text;
    importers::findJson(text, take);
    constexpr std::string_view key = "\"findings\"";
    std::size_t begun = 0;
    for (std::size_t at = text.find(key); at != npos; at = text.find(key, at + 1)) {
        ++begun;
    }
    if (const std::size_t first = text.find(key); begun > lists) {
        // The findings before the point at which a list breaks off are whole.
        claims.items.clear();
        importers::findJson(text.substr(first), take);
        return claims;
    }
    static const QRegularExpression emptyList(R"(\A\s*(```(json)?)?\s*\[\s*\]\s*(```)?\s*\z)");
    const bool bareList = !claims.items.empty() && contains(text, "]");
    claims.answered = lists > 0 || bareList || QString::fromStdString(reply.text).contains(emptyList);
    return claims;
}

/// Small models copy the word "file" or the whole line of the fence with the path.
const bundle::File* fileNamed(const std::string& name, const Prompt& prompt, const bundle::Bundle& bundle,
                              const scan::SecretMask& mask) {
    const Piece* named = nullptr;
    for (const Piece& piece : prompt.pieces) {
        const std::string shown = mask(piece.path);
        const bool fits = name == shown || name.ends_with(' ' + shown) || name.ends_with("./" + shown);
        if (fits && !shown.empty() && (!named || shown.size() > named->path.size())) {
            named = &piece;
        }
    }
    return named ? bundle.find(named->path) : nullptr;
}

/// The model saw masked text, so that is where its quote must stand. Masking moves nothing.
std::optional<Location> placeOfQuote(const bundle::File& file, const std::string& quote, const scan::SecretMask& mask) {
    if (!file.text || trimmed(quote).size() < shortestQuote) {
        return std::nullopt;
    }
    return importers::findQuote({.report = file.report, .text = bundle::Text(mask(file.text->view()))}, quote);
}

std::optional<Finding> verified(const LooseJson& claim, const Prompt& prompt, const bundle::Bundle& bundle,
                                const scan::SecretMask& mask) {
    const bundle::File* file = fileNamed(std::string(trimmed(textOf(claim["file"]))), prompt, bundle, mask);
    const std::string quote = textOf(claim["quote"]);
    const auto place = file ? placeOfQuote(*file, quote, mask) : std::nullopt;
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
    const Chat::Reply reply = Chat(model, stop).ask(consultation.prompts.at(0));
    if (reply.cutOff) {
        throw Chat::cutOff();
    }
    // A model that thinks aloud drafts answers before its last.
    LooseJson answer;
    importers::findJson(reply.text, [&](const LooseJson& json) {
        answer = wordingOf(json[needed]).empty() ? answer : json;
        return false;
    });
    if (answer.isNull()) {
        throw Chat::notInForm();
    }
    return answer;
}

/// One review, in as many parts as the server needs.
class Reviewer {
public:
    Reviewer(const Consultation& consultation, const Model& model, const audit::State& state,
             const std::stop_token& stop)
        : consultation_(consultation), model_(model), state_(state), mask_(state.bundle(), importers::secretsOf(state)),
          chat_(model, stop), open_(consultation.prompts.begin(), consultation.prompts.end()) {}

    Lookup run(const rules::Catalogue& catalogue) {
        while (!open_.empty() && answered_ + failed_.size() < consultation_.mostParts && !stopped_) {
            const Prompt prompt = std::move(open_.front());
            open_.pop_front();
            if (prompt.material.size() < tooLong_ || !halve(prompt)) {
                reviewPart(prompt);
            }
        }
        if (answered_ == 0 && report_.findings.empty()) {
            throw failure_.value_or(
                ServiceError(Kind::Refused, Services::tr("This bundle has no text to show to a model.")));
        }
        failed_.insert(failed_.end(), open_.begin(), open_.end());
        describe();
        Lookup lookup{importers::runOf(report_, state_, catalogue)};
        lookup.run.source = originOf(model_.endpoint.url).toStdString();
        if (!failed_.empty()) {
            lookup.fail(failure_.value_or(ServiceError(
                            Kind::TooLong,
                            Services::tr("The smaller parts that the server needs used up the requests allowed."))),
                        Services::tr("Parts of the bundle without a review: %1 of %2, from %3.")
                            .arg(failed_.size())
                            .arg(failed_.size() + answered_)
                            .arg(filesOfFailedParts()));
        }
        return lookup;
    }

private:
    bool halve(const Prompt& prompt) {
        const std::vector<Prompt> halves = halvesOf(prompt, state_);
        open_.insert(open_.begin(), halves.begin(), halves.end());
        halved_ = halved_ || !halves.empty();
        return !halves.empty();
    }

    void reviewPart(const Prompt& prompt) {
        try {
            const Chat::Reply reply = chat_.ask(prompt);
            const Claims claims = claimsIn(reply);
            for (const LooseJson& claim : claims.items) {
                add(claim, prompt);
            }
            if (reply.cutOff || !claims.answered) {
                throw reply.cutOff ? Chat::cutOff() : Chat::notInForm();
            }
            unconfirmed_ = unconfirmed_ || reply.unconfirmed;
            full_ = full_ || claims.items.size() == mostFindingsInAnswer;
            ++answered_;
        } catch (const ServiceError& error) {
            if (error.kind() == Kind::Cancelled) {
                throw;
            }
            if (error.kind() == Kind::TooLong && halve(prompt)) {
                // Parts of about this size would fail too.
                tooLong_ = prompt.material.size() * 3 / 4;
                return;
            }
            failure_ = error;
            failed_.push_back(prompt);
            // One bad answer says nothing of the next, but a server that fails will fail again.
            stopped_ = error.kind() != Kind::Malformed && error.kind() != Kind::TooLong;
        }
    }

    void add(const LooseJson& claim, const Prompt& prompt) {
        auto finding = verified(claim, prompt, state_.bundle(), mask_);
        if (!finding) {
            dropped_.insert(textOf(claim["file"]) + '\n' + textOf(claim["quote"]));
        } else if (seen_.emplace(finding->rule, *finding->location).second) {
            finding->context = Services::tr("The opinion of the language model %1. Its quote was checked, and its "
                                            "reasoning was not.")
                                   .arg(model_.name)
                                   .toStdString();
            const auto question = std::ranges::find(reviewQuestions(), finding->rule, &ReviewQuestion::rule);
            auto causes = question == reviewQuestions().end() ? std::vector<rules::Cause>() : question->causes;
            report_.findings.push_back({.finding = std::move(*finding), .causes = std::move(causes), .verified = true});
        }
    }

    void describe() {
        const auto remark = [&](const QString& text) { report_.remarks.push_back(text.toStdString()); };
        report_.engine = modelEngine;
        report_.title = Services::tr("Language model").toStdString();
        report_.engineVersion = model_.name.toStdString();
        report_.time = audit::now();
        report_.summary = Services::tr("Findings of the language model %1 whose quote is in the bundle: %2.")
                              .arg(model_.name, QString::number(report_.findings.size()))
                              .toStdString();
        if (!dropped_.empty()) {
            remark(Services::tr("Findings dropped because their quote is not in the file named: %1.")
                       .arg(dropped_.size()));
        }
        if (halved_) {
            remark(Services::tr("The server's context is small, so the text went in smaller parts."));
        }
        if (full_) {
            report_.unfinished = true;
            remark(Services::tr("An answer reached the most findings allowed, so the model may have had more."));
        }
        if (unconfirmed_) {
            remark(Services::tr("The server did not say how much it read, so it may have dropped text."));
        }
        if (!consultation_.leftOut.empty()) {
            report_.remarks.push_back(consultation_.leftOutRemark());
        }
    }

    QString filesOfFailedParts() const {
        std::set<std::string> paths;
        for (const Prompt& prompt : failed_) {
            std::ranges::transform(prompt.pieces, std::inserter(paths, paths.end()), &Piece::path);
        }
        paths.erase("");
        return QString::fromStdString(oneLine(mask_(join(paths, ", ")), 400));
    }

    const Consultation& consultation_;
    const Model& model_;
    const audit::State& state_;
    scan::SecretMask mask_;
    Chat chat_;
    std::deque<Prompt> open_;
    std::vector<Prompt> failed_;
    std::size_t answered_ = 0;
    std::size_t tooLong_ = npos; ///< Material of this size is halved without asking.
    bool halved_ = false;
    bool unconfirmed_ = false;
    bool full_ = false;
    bool stopped_ = false;
    std::optional<ServiceError> failure_;
    importers::Report report_;
    std::set<std::pair<std::string, Location>> seen_;
    std::set<std::string> dropped_;
};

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
    return Reviewer(consultation, model, state, stop).run(catalogue);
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
