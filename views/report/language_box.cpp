#include "views/report/language_box.h"

#include "core/model/translation.h"
#include "views/theme/widgets.h"

#include <QSettings>

namespace assayer::views {

LanguageBox::LanguageBox() {
    for (const std::string& code : languageCodes()) {
        addItem(nativeNameOf(code), QString::fromStdString(code));
    }
    setCode(currentLanguage());
}

std::string LanguageBox::code() const {
    return currentData().toString().toStdString();
}

void LanguageBox::setCode(const std::string& code) {
    if (const int index = findData(QString::fromStdString(code)); index >= 0) {
        setCurrentIndex(index);
    }
}

PageLanguageBox::PageLanguageBox() {
    named(this, "pageLanguage", tr("Language of the page"));
    setToolTip(
        tr("The language of the page and of the drafted overview. Other engines' findings keep their own words."));
}

void PageLanguageBox::rememberIn(QSettings& settings) {
    static constexpr auto key = "page/language";
    setCode(settings.value(key).toString().toStdString());
    connect(this, &QComboBox::currentIndexChanged, &settings,
            [this, &settings] { settings.setValue(key, currentData()); });
}

} // namespace assayer::views
