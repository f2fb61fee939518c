#include "views/engines/service_settings.h"

#include "core/services/osv.h"
#include "core/services/virustotal.h"
#include "views/session/session.h"
#include "views/theme/widgets.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

namespace assayer::views {
namespace {

namespace key {
constexpr auto virusTotalUrl = "services/virusTotalUrl";
constexpr auto perMinute = "services/virusTotalPerMinute";
constexpr auto osvUrl = "services/osvUrl";
constexpr auto modelUrl = "services/modelUrl";
constexpr auto modelName = "services/modelName";
constexpr auto characters = "services/modelCharacters";
constexpr auto requests = "services/modelRequests";
constexpr auto timeout = "services/modelTimeout";
constexpr auto keychainOrigins = "services/keychainOrigins";
} // namespace key

} // namespace

ServiceSettings ServiceSettings::read(const QSettings& settings) {
    const auto text = [&](const char* name, const QString& fallback = {}) {
        const QString value = settings.value(name).toString();
        return value.isEmpty() ? fallback : value;
    };
    const auto number = [&](const char* name, std::size_t fallback, std::size_t least) {
        return std::max<std::size_t>(settings.value(name, static_cast<uint>(fallback)).toUInt(), least);
    };
    const services::PromptBudget usual;
    return {.virusTotalUrl = text(key::virusTotalUrl, services::virusTotalUrl),
            .virusTotalPerMinute = static_cast<int>(number(key::perMinute, services::virusTotalRequestsPerMinute, 0)),
            .osvUrl = text(key::osvUrl, services::osvUrl),
            .modelUrl = text(key::modelUrl),
            .modelName = text(key::modelName),
            .budget = {number(key::characters, usual.characters, services::PromptBudget::fewestCharacters),
                       number(key::requests, usual.requests, 1)},
            .modelTimeout = std::chrono::seconds(number(key::timeout, services::defaultModelTimeout.count(), 1)),
            .keychainOrigins = settings.value(key::keychainOrigins).toStringList()};
}

void ServiceSettings::findKey(const char* variable, const QUrl& endpoint, QObject* context,
                              const services::KeyHandler& done) const {
    const QString key = qEnvironmentVariable(variable).trimmed();
    if (key.isEmpty() && keychainOrigins.contains(services::originOf(endpoint))) {
        services::readKey(endpoint, context, done);
    } else {
        done(key, {});
    }
}

ServiceSettingsForm::ServiceSettingsForm(QSettings& settings, Session& session)
    : settings_(settings), session_(session), form_(new QFormLayout(this)) {
    const ServiceSettings now = ServiceSettings::read(settings);
    form_->setVerticalSpacing(space::xs);
    form_->addRow(makeLabel(tr("Language model"), TextRole::Strong));
    modelUrl_ = addLine(tr("Address"), "modelUrl", now.modelUrl, tr("OpenAI-compatible: http://localhost:11434/v1"));
    modelName_ = addLine(tr("Model"), "modelName", now.modelName, tr("Its name on that server"));
    modelKey_ = addKey("modelKey", services::modelKeyVariable, now.modelUrl);
    characters_ = addNumber(tr("Characters a request"), "modelCharacters", now.budget.characters,
                            services::PromptBudget::fewestCharacters, services::PromptBudget::mostCharacters);
    requests_ = addNumber(tr("Requests a review"), "modelRequests", now.budget.requests, 1, 1000);
    timeout_ = addNumber(tr("Seconds to wait"), "modelTimeout", now.modelTimeout.count(), 1, 86'400);

    form_->addRow(makeLabel(tr("VirusTotal"), TextRole::Strong));
    virusTotalUrl_ =
        addLine(tr("Address"), "virusTotalUrl", settings.value(key::virusTotalUrl).toString(), services::virusTotalUrl);
    virusTotalKey_ = addKey("virusTotalKey", services::virusTotalKeyVariable, now.virusTotalUrl);
    perMinute_ = addNumber(tr("Requests a minute"), "virusTotalPerMinute", now.virusTotalPerMinute, 0, 100'000);
    perMinute_->setSpecialValueText(tr("No limit"));

    form_->addRow(makeLabel(tr("OSV"), TextRole::Strong));
    osvUrl_ = addLine(tr("Address"), "osvUrl", settings.value(key::osvUrl).toString(), services::osvUrl);
}

QLineEdit* ServiceSettingsForm::addLine(const QString& label, const QString& name, const QString& text,
                                        const QString& hint) {
    auto* line = named(new QLineEdit(text), name, label);
    line->setPlaceholderText(hint);
    form_->addRow(label, line);
    return line;
}

QSpinBox* ServiceSettingsForm::addNumber(const QString& label, const QString& name, std::size_t value, int least,
                                         int most) {
    auto* number = named(new QSpinBox, name, label);
    number->setRange(least, most);
    number->setValue(static_cast<int>(value));
    form_->addRow(label, number);
    return number;
}

QLineEdit* ServiceSettingsForm::addKey(const QString& name, const char* variable, const QString& url) {
    const bool stored = ServiceSettings::read(settings_).keychainOrigins.contains(services::originOf(QUrl(url)));
    QLineEdit* line = addLine(tr("Key"), name, {},
                              !qEnvironmentVariableIsEmpty(variable) ? tr("Taken from %1").arg(variable)
                              : stored                               ? tr("Stored in the system's keychain")
                                                                     : tr("For the keychain, or set %1").arg(variable));
    line->setEchoMode(QLineEdit::Password);
    if (stored) {
        QPushButton* forget = makeButton(tr("Remove the key from the keychain"), name + "Forget", ButtonRole::Link);
        form_->addRow(QString(), forget);
        connect(forget, &QPushButton::clicked, this, [=, this] {
            saveKey(QUrl(url), {});
            line->setPlaceholderText({});
            forget->hide();
        });
    }
    return line;
}

void ServiceSettingsForm::save() {
    const auto checked = [](const QLineEdit* line) {
        return line->text().trimmed().isEmpty() ? QString() : services::endpointUrl(line->text()).toString();
    };
    const QVariantMap values{{key::modelUrl, checked(modelUrl_)},     {key::modelName, modelName_->text().trimmed()},
                             {key::characters, characters_->value()}, {key::requests, requests_->value()},
                             {key::timeout, timeout_->value()},       {key::virusTotalUrl, checked(virusTotalUrl_)},
                             {key::perMinute, perMinute_->value()},   {key::osvUrl, checked(osvUrl_)}};
    if (!modelKey_->text().isEmpty() && checked(modelUrl_).isEmpty()) {
        throw Error(tr("A model's key is stored for its address, so give that too.").toStdString());
    }
    for (const auto& [name, value] : values.asKeyValueRange()) {
        settings_.setValue(name, value);
    }
    const ServiceSettings now = ServiceSettings::read(settings_);
    for (const auto& [url, line] : {std::pair(now.modelUrl, modelKey_), std::pair(now.virusTotalUrl, virusTotalKey_)}) {
        if (const QString typed = line->text().trimmed(); !typed.isEmpty()) {
            saveKey(QUrl(url), typed);
        }
    }
}

void ServiceSettingsForm::saveKey(const QUrl& endpoint, const QString& key) {
    // The form is gone by the time that the keychain answers.
    services::storeKey(endpoint, key, &session_,
                       [&settings = settings_, &session = session_, origin = services::originOf(endpoint),
                        removed = key.isEmpty()](const QString&, const QString& failure) {
                           if (!failure.isEmpty()) {
                               session.fail(failure);
                               return;
                           }
                           QStringList origins = ServiceSettings::read(settings).keychainOrigins;
                           origins.removeAll(origin);
                           settings.setValue(key::keychainOrigins, removed ? origins : origins << origin);
                       });
}

} // namespace assayer::views
