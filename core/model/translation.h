#pragma once

#include <QTranslator>

#include <map>
#include <memory>
#include <string>
#include <vector>

/// The human languages that Assayer speaks. A language's code is that of its file: "zh_CN" for assayer_zh_CN.ts.
namespace assayer {

inline constexpr auto english = "en";

/// English first, then the others by their codes.
std::vector<std::string> languageCodes();

/// What a language calls itself: "Español".
QString nativeNameOf(const std::string& code);

/// The first language that Assayer speaks of those wanted, which are tags such as "es-MX". English if there is none.
std::string closestLanguage(const QStringList& wanted);

/// Answers every `tr()` of the program for as long as it lives. English needs it too, for its plurals.
class Translator : public QTranslator {
public:
    /// A code that is empty or unknown stands for the system's language.
    explicit Translator(const std::string& code);
    ~Translator() override;

    const std::string& code() const { return code_; }

    QString translate(const char* context, const char* source, const char* disambiguation, int count) const override;
    bool isEmpty() const override { return false; }

private:
    std::string code_;
    std::map<std::string, std::unique_ptr<QTranslator>> catalogues_;
    QTranslator qtCatalogue_; ///< For Qt's own dialogs and menus. Empty where the system has none.
};

/// Makes the `Translator` speak another language on this thread, until the end of the scope. So a page can be written
/// in one language while the window goes on in another.
class InLanguage {
public:
    explicit InLanguage(std::string code);
    ~InLanguage();
    InLanguage(const InLanguage&) = delete;
    InLanguage& operator=(const InLanguage&) = delete;

private:
    std::string outer_;
};

/// What `work` returns when it speaks the language.
auto inLanguage(std::string code, const auto& work) {
    const InLanguage language(std::move(code));
    return work();
}

/// The language that `tr()` answers in on this thread.
std::string currentLanguage();

} // namespace assayer
