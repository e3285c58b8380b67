#include "widgets/inspector/figure_tiles.h"

#include "widgets/panels/controls.h"
#include "widgets/panels/parts.h"
#include "widgets/theme/words.h"

#include <QGridLayout>
#include <QPainter>

#include <algorithm>

namespace rackatlas {
namespace {

constexpr int tilesInLine = 3;

class Tile : public PaintedButton {
public:
    Tile(const QString& name, const char* caption) : m_caption(translated(caption))
    {
        prepareFigureButton(*this, name, 44);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& theme = currentTheme();
        QPainter painter(this);
        drawPlate(painter, rect(), mixed(theme.surface, theme.muted, 0.07));
        drawLine(painter, {7, 4, width() - 9, 16}, m_caption, fontFor(TextStyle::Caption), theme.muted);
        const QRect box(7, 19, width() - 9, 21);
        const bool fits = widthOf(text(), fontFor(TextStyle::Strong)) <= box.width();
        drawLine(painter, box, text(), fontFor(fits ? TextStyle::Strong : TextStyle::Small), figureInkOf(*this));
    }

private:
    QString m_caption;
};

} // namespace

void prepareFigureButton(QAbstractButton& button, const QString& name, int height)
{
    button.setObjectName(name);
    button.setFixedHeight(height);
    button.setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QColor figureInkOf(const QWidget& button)
{
    return button.underMouse() || showsFocus(button) ? currentTheme().accent : currentTheme().text;
}

FigureTiles::FigureTiles(const char* prefix, std::span<const TileOf> tiles)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(spacing::small);
    for (int place = 0; const auto& [key, caption] : tiles) {
        auto* tile = new Tile(prefix + (':' + qt(std::string(key))), caption);
        m_tiles.emplace_back(key, tile);
        connect(tile, &Tile::clicked, this, [this, wanted = std::string(key)] { emit chosen(wanted); });
        grid->addWidget(tile, place / tilesInLine, place % tilesInLine);
        grid->setColumnStretch(place++ % tilesInLine, 1);
    }
}

void FigureTiles::display(const std::vector<Reported>& figures)
{
    for (const auto& [key, tile] : m_tiles) {
        const auto figure = std::ranges::find(figures, key, &Reported::key);
        tile->setVisible(figure != figures.end());
        if (figure == figures.end())
            continue;
        tile->setText(shown(figure->term));
        tile->setAccessibleName(translated(figure->label));
        tile->setToolTip(translated(figure->label));
    }
}

} // namespace rackatlas
