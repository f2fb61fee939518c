#include "app/gui/examples.h"
#include "app/gui/main_window.h"
#include "core/model/translation.h"
#include "core/model/version.h"
#include "views/theme/system_theme.h"
#include "views/theme/words.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QSettings>

int main(int argc, char** argv) {
    using namespace assayer;
    const gui::Home home = gui::Home::ofUser();
    const std::string language = gui::Preferences::load(QSettings(home.settingsFile, QSettings::IniFormat)).language;
    if (!language.empty()) {
        // Fontconfig chooses between the Chinese and the Japanese shapes of a character by this.
        qputenv("FC_LANG", language.c_str());
    }
    const QApplication application(argc, argv);
    QApplication::setApplicationName("assayer");
    QApplication::setApplicationDisplayName("Assayer");
    QApplication::setApplicationVersion(views::toQString(version()));
    QApplication::setDesktopFileName("assayer");
    const Translator translator(language);

    QCommandLineParser parser;
    parser.setApplicationDescription(
        QApplication::translate("main", "A workbench for auditing AI-agent skill bundles."));
    parser.addHelpOption();
    parser.addVersionOption();
    const QCommandLineOption example("example", QApplication::translate("main", "Open the built-in example."));
    parser.addOption(example);
    parser.addPositionalArgument("path", QApplication::translate("main", "A bundle, an audit or a folder of bundles."),
                                 "[BUNDLE | AUDIT | FOLDER_OF_BUNDLES]");
    parser.process(application);
    if (parser.positionalArguments().size() > 1) {
        qCritical().noquote() << QApplication::translate(
            "main", "assayer: give one path. To review several bundles, give the folder that holds them.");
        return 2;
    }

    views::SystemTheme system;
    gui::MainWindow window(home, system.isDark(), parser.positionalArguments().value(0));
    QObject::connect(&system, &views::SystemTheme::changed, &window, &gui::MainWindow::setSystemIsDark);
    if (parser.positionalArguments().empty() && parser.isSet(example)) {
        window.openExample(gui::examples().front());
    }
    window.show();
    return QApplication::exec();
}
