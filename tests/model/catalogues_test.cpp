#include "tests/support/bundles.h"
#include "tests/support/paths.h"

#include <QProcess>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <gmock/gmock.h>

namespace assayer {
namespace {

namespace fs = std::filesystem;

struct Message {
    std::string file;
    QString context;
    QString source;
    QStringList forms;
    bool unfinished = false;
};

std::ostream& operator<<(std::ostream& out, const Message& message) {
    return out << message.file << ", " << message.context.toStdString() << ": " << message.source.toStdString();
}

void readMessages(const fs::path& file, std::vector<Message>& messages) {
    QXmlStreamReader xml(QByteArray::fromStdString(test::readFile(file)));
    QString context;
    bool plural = false;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == u"name") {
            context = xml.readElementText();
        } else if (xml.name() == u"message") {
            plural = xml.attributes().hasAttribute("numerus");
        } else if (xml.name() == u"source") {
            messages.push_back({file.filename(), context, xml.readElementText()});
        } else if (xml.name() == u"translation") {
            messages.back().unfinished = xml.attributes().hasAttribute("type");
            if (!plural) {
                messages.back().forms << xml.readElementText();
            }
        } else if (xml.name() == u"numerusform") {
            messages.back().forms << xml.readElementText();
        }
    }
    EXPECT_FALSE(xml.hasError()) << file;
}

/// Those of every language after `./dev translations`, which runs on a copy.
std::vector<Message> updatedMessages() {
    const test::Scratch copy;
    fs::copy(test::sourcePath("translations"), copy.path());
    EXPECT_EQ(QProcess::execute(test::sourcePath("tools/update-translations").c_str(), {copy.path().c_str()}), 0);
    std::vector<Message> messages;
    for (const fs::path& file : fs::directory_iterator(copy.path())) {
        readMessages(file, messages);
    }
    EXPECT_GT(messages.size(), 1000U);
    return messages;
}

const std::vector<Message>& messages() {
    static const std::vector<Message> all = updatedMessages();
    return all;
}

std::multiset<std::string> matchesIn(const QString& text, const QRegularExpression& pattern) {
    std::multiset<std::string> found;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        found.insert(match.captured(match.lastCapturedIndex()).toStdString());
    }
    return found;
}

/// What the program passes to Qt: the names of `Q_OBJECT` classes, and those spelt out in the sources.
std::set<std::string> contextsAtRunTime() {
    const QRegularExpression spelt(R"re((?:Q_DECLARE_TR_FUNCTIONS\(|(?:translate|QT_TRANSLATE_NOOP)\(\s*")(\w+))re");
    const QRegularExpression object(R"(class (\w+)[^;{]*\{\s*Q_OBJECT)");
    const QRegularExpression space(R"(namespace (assayer[\w:]*) \{(?![\s\S]*\nnamespace assayer))");
    std::set<std::string> contexts;
    for (const char* folder : {"core", "views", "app"}) {
        for (const auto& entry : fs::recursive_directory_iterator(test::sourcePath(folder))) {
            const QString code = entry.is_regular_file() ? QString::fromStdString(test::readFile(entry)) : QString();
            contexts.merge(matchesIn(code, spelt));
            for (const std::string& name : matchesIn(code, object)) {
                contexts.insert(space.match(code).captured(1).toStdString() + "::" + name);
            }
        }
    }
    return contexts;
}

TEST(Catalogues, EveryStringIsTranslated) {
    for (const Message& message : messages()) {
        EXPECT_FALSE(message.unfinished || message.forms.empty() || message.forms.contains(QString()))
            << message << "\nRun `./dev translations` and translate it, as docs/languages.md describes.";
    }
}

TEST(Catalogues, TranslationsKeepWhatTheProgramReads) {
    // Placeholders, a menu's mnemonic, and the patterns and separators of a file dialog's filter.
    const QRegularExpression read(R"(%L?(?:\d+|n)|&(?=\w)|\*[.\w*]*|;;)");
    for (const Message& message : messages()) {
        for (const QString& form : message.unfinished ? QStringList() : message.forms) {
            EXPECT_EQ(matchesIn(form, read), matchesIn(message.source, read)) << message;
        }
    }
}

TEST(Catalogues, NoTwoMenusShareAMnemonic) {
    const QRegularExpression mnemonic(R"(&(\w))");
    std::set<std::tuple<std::string, QString, std::string>> taken;
    for (const Message& message : messages()) {
        for (const std::string& letter : matchesIn(message.forms.value(0).toLower(), mnemonic)) {
            EXPECT_TRUE(taken.emplace(message.file, message.context, letter).second) << message;
        }
    }
    EXPECT_FALSE(taken.empty());
}

TEST(Catalogues, EveryContextIsOneThatTheProgramAsksFor) {
    const std::set<std::string> contexts = contextsAtRunTime();
    for (const Message& message : messages()) {
        EXPECT_TRUE(contexts.contains(message.context.toStdString())) << message;
    }
}

} // namespace
} // namespace assayer
