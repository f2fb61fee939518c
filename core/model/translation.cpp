#include "core/model/translation.h"

#include "core/model/resources.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

#include <algorithm>
#include <filesystem>
#include <utility>

namespace assayer {
namespace {

constexpr std::string_view filePrefix = "assayer_";

/// Empty outside any `InLanguage`. It is per thread because `tr()` takes no argument that could carry it.
std::string& scopedLanguage() {
    thread_local std::string code;
    return code;
}

QLocale localeOf(const std::string& code) {
    return QLocale(QString::fromStdString(code));
}

std::unique_ptr<QTranslator> catalogueOf(const std::string& code) {
    const std::string_view bytes = resource("translations/" + std::string(filePrefix) + code + ".qm");
    auto catalogue = std::make_unique<QTranslator>();
    // Only a catalogue without a single message does not load, and it then answers nothing.
    std::ignore = catalogue->load(reinterpret_cast<const uchar*>(bytes.data()), static_cast<int>(bytes.size()));
    return catalogue;
}

} // namespace

std::vector<std::string> languageCodes() {
    std::vector<std::string> codes{english};
    for (const std::filesystem::path file : resourcesIn("translations")) {
        if (std::string code = file.stem().string().substr(filePrefix.size()); code != english) {
            codes.push_back(std::move(code));
        }
    }
    return codes;
}

QString nativeNameOf(const std::string& code) {
    const InLanguage language(code);
    //: The name of the language of this translation, in that language.
    return QCoreApplication::translate("Translator", "English");
}

std::string closestLanguage(const QStringList& wanted) {
    const std::vector<std::string> codes = languageCodes();
    for (const QString& tag : wanted) {
        const QLocale locale(tag);
        const auto match = std::ranges::find_if(codes, [&locale](const std::string& code) {
            return localeOf(code).language() == locale.language() && localeOf(code).script() == locale.script();
        });
        if (match != codes.end()) {
            return *match;
        }
    }
    return english;
}

Translator::Translator(const std::string& code) {
    for (const std::string& known : languageCodes()) {
        catalogues_.emplace(known, catalogueOf(known));
    }
    code_ = catalogues_.contains(code) ? code : closestLanguage(QLocale::system().uiLanguages());
    if (code_ != english) {
        std::ignore =
            qtCatalogue_.load(localeOf(code_), "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }
    QCoreApplication::installTranslator(this);
}

Translator::~Translator() {
    // Before the catalogues go, since another thread may be translating.
    QCoreApplication::removeTranslator(this);
}

QString Translator::translate(const char* context, const char* source, const char* disambiguation, int count) const {
    const std::string& code = scopedLanguage().empty() ? code_ : scopedLanguage();
    const auto catalogue = catalogues_.find(code);
    if (catalogue == catalogues_.end()) {
        return {};
    }
    const QString text = catalogue->second->translate(context, source, disambiguation, count);
    return text.isNull() && code == code_ ? qtCatalogue_.translate(context, source, disambiguation, count) : text;
}

InLanguage::InLanguage(std::string code) : outer_(std::exchange(scopedLanguage(), std::move(code))) {}

InLanguage::~InLanguage() {
    scopedLanguage() = std::move(outer_);
}

std::string currentLanguage() {
    //: The code of this translation, as in its file's name.
    return QCoreApplication::translate("Translator", "en", "file code").toStdString();
}

} // namespace assayer
