#include "widgets/inspector/typed_date.h"

#include "core/model/text.h"

#include <QDate>
#include <QLocale>
#include <QRegularExpression>

namespace rackatlas {
namespace {

/// From 1 to 12 if the word is a month, a quarter or a half-year.
int monthIn(const QString& word)
{
    static const QRegularExpression part(R"(^([qh]?)(\d{1,2})$)");
    if (const QRegularExpressionMatch match = part.match(word); match.hasMatch()) {
        const int months = word.startsWith('h') ? 6 : 3;
        const int number = match.captured(2).toInt();
        return match.captured(1).isEmpty() ? number : (number - 1) * months + 1;
    }
    for (const QLocale& locale : {QLocale(), QLocale::c()})
        for (int index = 1; index <= 12; ++index)
            if (word.size() >= 3 && locale.standaloneMonthName(index).startsWith(word, Qt::CaseInsensitive))
                return index;
    return 0;
}

} // namespace

YearMonth typedDate(const QString& typed)
{
    static const QRegularExpression yearFirst(R"(^(?<year>\d{4})(?:[\s./,-]+|(?=\p{L}))(?<month>[\p{L}\d]+)\.?$)");
    static const QRegularExpression yearLast(R"(^(?<month>[\p{L}\d]+)(?:[\s./,-]+|(?<=\p{L}))(?<year>\d{4})$)");
    const QString words =
        typed.trimmed().toLower().replace("年", "-").remove("月").remove(QRegularExpression(" +(?=-)"));
    const QRegularExpressionMatch match = (yearFirst.match(words).hasMatch() ? yearFirst : yearLast).match(words);
    YearMonth date{match.captured("year").toInt(), monthIn(match.captured("month"))};
    if (const QDate whole = QDate::fromString(words, "yyyy-MM-dd"); whole.isValid())
        date = {whole.year(), whole.month()};
    if (date.month < 1 || date.month > 12)
        throw InputError(text(TR("\"%1\" is not a month such as 2027-06, 6/2027, Jun 2027 or Q3 2027"),
                              excerpt(typed.trimmed().toStdString())));
    if (!YearMonth::parse(date.spelt()))
        throw InputError(text(TR("the year must be from 1900 to 2199")));
    return date;
}

} // namespace rackatlas
