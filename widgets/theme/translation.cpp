#include "widgets/theme/translation.h"

#include "widgets/theme/bundle.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <array>

namespace rackatlas {
namespace {

QString systemsChoice()
{
    for (const QString& name : QLocale().uiLanguages())
        for (const Translation& translation : translations())
            if (const QLocale wanted(name), ours(translation.key);
                wanted.language() == ours.language() && wanted.script() == ours.script())
                return translation.key;
    return translations().front().key;
}

void install(const QString& file, const QString& folder)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(file, folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

std::span<const Translation> translations()
{
    static constexpr std::array all{Translation{"en", "English"}, Translation{"de", "Deutsch"},
                                    Translation{"zh_CN", "简体中文"}};
    return all;
}

void speak(const QString& key)
{
    linkBundle();
    if (!key.isEmpty() && QLocale(key).language() != QLocale().language())
        QLocale::setDefault(QLocale(key));
    const QString language = key.isEmpty() ? systemsChoice() : key;
    install("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install("rackatlas_" + language, ":/translations");
}

} // namespace rackatlas
