#include "widgets/charts/lettering.h"

#include <QFontMetricsF>
#include <QLocale>
#include <QRegularExpression>
#include <QTextLayout>

namespace rackatlas {

Language languageIn(const QString& currency)
{
    Language language = uiLanguage();
    if (!currency.isEmpty())
        language.currency = currency.toStdString();
    return language;
}

QString withDecimals(double number, int decimals)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return (number < 0 ? "−" : "") + locale.toString(std::abs(number), 'f', decimals);
}

QStringList wrapped(const QString& words, const QFont& font, double width, int most)
{
    const QString plain = words.simplified();
    const QFontMetricsF metrics(font);
    if (metrics.horizontalAdvance(plain) <= width)
        return {plain};

    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    static const QRegularExpression beforeUnit(R"((?<=\d) (?=\S{1,5}(?: |$)))"); // "25.0 °C" stays on one line
    QTextLayout layout(QString(plain).replace(beforeUnit, QChar(QChar::Nbsp)), font);
    layout.setTextOption(option);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid() && lines.size() < most; line = layout.createLine()) {
        line.setLineWidth(width);
        lines << (lines.size() + 1 < most ? plain.mid(line.textStart(), line.textLength()).trimmed()
                                          : metrics.elidedText(plain.mid(line.textStart()), Qt::ElideRight, width));
    }
    layout.endLayout();
    return lines;
}

} // namespace rackatlas
