#include "views/theme/words.h"

#include "core/audit/words.h"
#include "core/model/phrases.h"
#include "core/model/strings.h"
#include "core/model/visible_text.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QLocale>

namespace assayer::views {

using audit::Words;

QString toQString(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

QString shown(std::string_view utf8) {
    return toQString(visibleText(utf8));
}

QString shownText(std::string_view text) {
    return shown(translated(text));
}

QString shownMessage(std::string_view text) {
    return shown(translatedMessage(text));
}

QString paragraphOf(const QStringList& sentences) {
    std::string text;
    for (const QString& sentence : sentences) {
        appendSentence(text, sentence.toStdString());
    }
    return toQString(text);
}

QString breakable(const QString& text) {
    constexpr int longestWord = 36;
    QString result;
    result.reserve(text.size());
    int run = 0;
    for (const QChar character : text) {
        run = character.isSpace() || character == '/' || character == '-' ? 0 : run + 1;
        if (run > longestWord && !character.isLowSurrogate()) {
            result += QChar(0x200B);
            run = 1;
        }
        result += character;
    }
    return result;
}

QString plainTip(const QString& text) {
    return text.isEmpty() ? text : QStringLiteral("<p style='white-space:pre-wrap'>%1</p>").arg(text.toHtmlEscaped());
}

QString plainCaption(QString text) {
    return text.replace('&', QStringLiteral("&&"));
}

QString wordFor(Severity severity) {
    return toQString(audit::labelOf(severity));
}

QString wordFor(DecisionState state) {
    return toQString(audit::labelOf(state));
}

QString wordFor(Outcome outcome) {
    return toQString(audit::labelOf(outcome));
}

QString wordFor(FileStatus status) {
    switch (status) {
    case FileStatus::Analysed: return Words::tr("Analysed");
    case FileStatus::Partial: return Words::tr("Partly analysed");
    case FileStatus::Unread: return Words::tr("Not analysed");
    case FileStatus::Asset: return Words::tr("Asset");
    }
    return {};
}

QString dateTimeText(std::chrono::sys_time<std::chrono::milliseconds> time) {
    return QLocale().toString(QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count()), QLocale::ShortFormat);
}

QString placeOf(const Location& location) {
    return shown(audit::placeOf(location));
}

QString shortPlaceOf(const Location& location) {
    return placeOf(location).section('/', -1);
}

} // namespace assayer::views
