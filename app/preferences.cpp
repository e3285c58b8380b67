#include "app/preferences.h"

#include "widgets/dialogs/messages.h"
#include "widgets/document/document.h"
#include "widgets/theme/style.h"
#include "widgets/theme/translation.h"
#include "widgets/theme/words.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QMenu>
#include <QSettings>

namespace rackatlas {
namespace {

constexpr auto darkKey = "darkTheme";
constexpr auto unitsKey = "units";
constexpr auto languageKey = "language";

struct Preferences {
    Q_DECLARE_TR_FUNCTIONS(Preferences)
};

void addChoice(QMenu& menu, QActionGroup& group, const QString& name, const QString& label, bool chosen,
               const std::function<void()>& choose)
{
    QAction* action = group.addAction(menu.addAction(label, &menu, choose));
    action->setObjectName(name);
    action->setCheckable(true);
    action->setChecked(chosen);
}

void addLanguages(QMenu& menu)
{
    auto* group = new QActionGroup(&menu);
    const auto add = [&](const QString& key, const QString& label) {
        addChoice(menu, *group, "language:" + key, label, QSettings().value(languageKey).toString() == key,
                  [&menu, key] {
                      QSettings().setValue(languageKey, key);
                      askToChoose(menu.parentWidget(), Preferences::tr("The language changes at the next start."),
                                  Preferences::tr("German and Chinese are model-translated. The manual is in English."),
                                  {Preferences::tr("OK")});
                  });
    };
    add({}, Preferences::tr("That of the &system"));
    for (const Translation& translation : translations())
        add(translation.key, &translation == translations().data()
                                 ? translation.name
                                 : Preferences::tr("%1 (model-translated)").arg(translation.name));
}

} // namespace

void applyPreferences(const QString& language, const QString& units)
{
    speak(language.isEmpty() ? QSettings().value(languageKey).toString() : language);
    setUsUnits((units.isEmpty() ? QSettings().value(unitsKey).toString() : units) == "us");
}

void applyChosenTheme()
{
    applyTheme(QSettings().value(darkKey).toBool() ? darkTheme() : lightTheme());
}

void addPreferences(QMenu& menu, Document& document)
{
    auto* themes = new QActionGroup(&menu);
    for (const bool dark : {false, true})
        addChoice(menu, *themes, dark ? "theme:dark" : "theme:light",
                  dark ? Preferences::tr("&Dark theme") : Preferences::tr("&Light theme"), dark == currentTheme().dark,
                  [dark] {
                      QSettings().setValue(darkKey, dark);
                      applyChosenTheme();
                  });
    menu.addSeparator();
    auto* units = new QActionGroup(&menu);
    for (const bool us : {false, true})
        addChoice(menu, *units, us ? "units:us" : "units:metric",
                  us ? Preferences::tr("&US units") : Preferences::tr("&Metric units"), us == uiLanguage().usUnits,
                  [us, &document] {
                      QSettings().setValue(unitsKey, us ? "us" : "metric");
                      setUsUnits(us);
                      document.reword();
                  });
    menu.addSeparator();
    addLanguages(*menu.addMenu(themedIcon("globe"), Preferences::tr("Lan&guage")));
}

} // namespace rackatlas
