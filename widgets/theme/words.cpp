#include "widgets/theme/words.h"

#include "core/model/currency.h"

#include <QCoreApplication>
#include <QLocale>

#include <atomic>

namespace rackatlas {
namespace {

std::atomic<std::size_t>& shownCurrency()
{
    static std::atomic<std::size_t> index = 0;
    return index;
}

std::atomic<bool>& showsUsUnits()
{
    static std::atomic<bool> on = false;
    return on;
}

} // namespace

const Language& uiLanguage()
{
    static const std::vector<Language> languages = [] {
        std::vector<Language> all;
        for (const CurrencyInfo& currency : currencies())
            for (const bool usUnits : {false, true})
                all.push_back({[](const char* words) { return translated(words).toStdString(); },
                               QLocale().decimalPoint().toStdString(), QLocale().groupSeparator().toStdString(),
                               currency.sign, usUnits});
        return all;
    }();
    return languages[2 * shownCurrency() + (showsUsUnits() ? 1 : 0)];
}

void setUiCurrency(const Plan& plan)
{
    shownCurrency() = static_cast<std::size_t>(plan.finance.currency.value_or(Currency::Usd));
}

void setUsUnits(bool on)
{
    showsUsUnits() = on;
}

QString translated(const char* label)
{
    return QCoreApplication::translate("Engine", label); // the context that tools/translations.py gives TR()
}

QString shown(const Text& text)
{
    return qt(text.in(uiLanguage()));
}

QString shown(Amount amount)
{
    return qt(format(amount, uiLanguage()));
}

QString shown(const AnyTerm& term)
{
    return term.hasValue() ? shown(term.amount()) : QStringLiteral("–");
}

Text listInWords(const QStringList& names, std::size_t mostNamed)
{
    std::vector<std::string> items;
    for (const QString& name : names)
        items.push_back(name.toStdString());
    return listInWords(items, mostNamed);
}

QString capitalised(const QString& words)
{
    return words.left(1).toUpper() + words.mid(1);
}

QString sentence(const InputError& error)
{
    const QString words = shown(error.message());
    return capitalised(words.endsWith('.') || words.endsWith(u'。') ? words : shown(text(TR("%1."), error.message())));
}

QString failureOf(const std::function<void()>& work, QString (*inWords)(const InputError&))
{
    try {
        work();
    } catch (const InputError& error) {
        return inWords ? inWords(error) : shown(error.message());
    } catch (const std::exception& error) {
        return QString::fromUtf8(error.what());
    }
    return {};
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : "<p>" + text.toHtmlEscaped().replace('\n', "<br>") + "</p>";
}

} // namespace rackatlas
