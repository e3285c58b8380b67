#include "widgets/theme/style.h"

#include "widgets/theme/bundle.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QLabel>
#include <QPainter>
#include <QPixmapCache>
#include <QStyle>
#include <QSvgRenderer>
#include <QToolTip>

namespace rackatlas {
namespace {

const Theme*& chosenTheme()
{
    static const Theme* theme = &lightTheme();
    return theme;
}

QByteArray bundled(const QString& name)
{
    linkBundle();
    QFile file(":/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

class ThemedIcon : public QIconEngine {
public:
    explicit ThemedIcon(QString name) : m_name(std::move(name)) {}

    QIconEngine* clone() const override { return new ThemedIcon(m_name); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        const Theme& theme = currentTheme();
        QColor colour = state == QIcon::On ? theme.onAccent : theme.muted;
        if (mode == QIcon::Disabled)
            colour = mixed(theme.muted, theme.surface, 0.6);
        const QString key = QString("icon/%1/%2/%3x%4").arg(m_name, colour.name()).arg(size.width()).arg(size.height());
        QPixmap picture;
        if (!QPixmapCache::find(key, &picture)) {
            picture = QPixmap(size);
            picture.fill(Qt::transparent);
            QPainter painter(&picture);
            QSvgRenderer renderer(
                bundled("icons/" + m_name + ".svg").replace("currentColor", colour.name().toLatin1()));
            renderer.setAspectRatioMode(Qt::KeepAspectRatio);
            renderer.render(&painter);
            painter.end();
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

private:
    QString m_name;
};

QPalette paletteOf(const Theme& theme)
{
    QPalette palette(theme.surface, theme.surface);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, mixed(theme.muted, theme.surface, 0.4));
    }
    palette.setColor(QPalette::Base, theme.surface);
    palette.setColor(QPalette::AlternateBase, theme.panel);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.onAccent);
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

QString styleSheetOf(const Theme& theme)
{
    QString sheet = QString::fromUtf8(bundled("theme/style.qss"));
    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"surface", theme.surface},
        {"panel", theme.panel},
        {"border", theme.border},
        {"text", theme.text},
        {"muted", theme.muted},
        {"accent", theme.accent},
        {"accentSoft", theme.accentSoft},
        {"onAccent", theme.onAccent},
        {"violation", theme.violation},
        {"caution", theme.caution},
        {"tip", theme.tip},
        {"onTip", theme.onTip},
        {"hover", mixed(theme.surface, theme.muted, 0.1)},
        {"faint", mixed(theme.surface, theme.muted, 0.45)},
        {"accentDeep", mixed(theme.accent, theme.text, 0.2)}};
    for (const auto& [name, colour] : colours)
        sheet.replace(QString("$(%1)").arg(name), colour.name());
    return sheet;
}

} // namespace

const Theme& currentTheme()
{
    return *chosenTheme();
}

void applyTheme(const Theme& theme)
{
    chosenTheme() = &theme;
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle("Fusion");
        QApplication::setFont(fontFor(TextStyle::Body));
        QToolTip::setFont(fontFor(TextStyle::Small));
    }
    QApplication::setPalette(paletteOf(theme));
    qApp->setStyleSheet(styleSheetOf(theme));
}

QIcon themedIcon(const QString& name)
{
    return QIcon(new ThemedIcon(name));
}

void setRole(QWidget* widget, const char* role)
{
    if (widget->property("role").toString() == role)
        return;
    widget->setProperty("role", QString(role));
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

QLabel* plainLabel(const QString& text, TextStyle style, const char* role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setFont(fontFor(style));
    setRole(label, role);
    return label;
}

} // namespace rackatlas
