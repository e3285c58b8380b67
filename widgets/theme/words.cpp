#include "widgets/theme/words.h"

#include <QLocale>

namespace rackatlas {

const Language& uiLanguage()
{
    static const Language language{[](const char* words) { return translated(words).toStdString(); },
                                   QLocale().decimalPoint().toStdString(), QLocale().groupSeparator().toStdString()};
    return language;
}

QString translated(const char* label)
{
    // lupdate reads TR() with `-tr-function-alias QT_TRID_NOOP+=TR`, which makes the English text its own id.
    return qtTrId(label);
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
    return term.hasValue() ? shown(Amount{term.si(), term.step->measure}) : QStringLiteral("–");
}

QString sentence(const InputError& error)
{
    const QString words = shown(error.message());
    return words.left(1).toUpper() + words.mid(1) + (words.endsWith('.') ? "" : ".");
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : "<p>" + text.toHtmlEscaped().replace('\n', "<br>") + "</p>";
}

} // namespace rackatlas
