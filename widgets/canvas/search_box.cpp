#include "widgets/canvas/search_box.h"

#include "core/atlas/coordinates.h"
#include "widgets/theme/style.h"
#include "widgets/theme/words.h"

#include <QKeyEvent>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>

namespace rackatlas {
namespace {

constexpr int mostMatches = 7;
constexpr int rowHeight = 42;
constexpr int detailRole = Qt::UserRole;

/// Without case and accents.
QString folded(const QString& words)
{
    QString letters = words.normalized(QString::NormalizationForm_KD).toCaseFolded();
    letters.removeIf([](QChar letter) { return letter.isMark(); });
    return letters;
}

class MatchDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return {0, rowHeight};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme& theme = currentTheme();
        if (option.state.testFlag(QStyle::State_Enabled) &&
            (option.state & (QStyle::State_Selected | QStyle::State_MouseOver)))
            painter->fillRect(option.rect, theme.accentSoft);
        const QRect inner = option.rect.adjusted(10, 4, -8, -4);
        painter->setFont(fontFor(TextStyle::Body));
        painter->setPen(theme.text);
        painter->drawText(inner, Qt::AlignTop,
                          painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, inner.width()));
        painter->setFont(fontFor(TextStyle::Small));
        painter->setPen(theme.muted);
        painter->drawText(
            inner, Qt::AlignBottom,
            painter->fontMetrics().elidedText(index.data(detailRole).toString(), Qt::ElideRight, inner.width()));
    }
};

} // namespace

SearchBox::SearchBox(Workspace& workspace, QWidget* parent)
    : QLineEdit(parent), m_workspace(workspace), m_list(new QListWidget(parent))
{
    setObjectName("search");
    setPlaceholderText(tr("Find a city, site or coordinates"));
    setAccessibleName(placeholderText());
    addAction(themedIcon("search"), LeadingPosition);
    m_list->setObjectName("searchMatches");
    setRole(m_list, "card");
    m_list->viewport()->setAutoFillBackground(false);
    m_list->setItemDelegate(new MatchDelegate(m_list));
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setFocusProxy(this);
    m_list->setMouseTracking(true);
    m_list->setCursor(Qt::ArrowCursor);
    m_list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->hide();
    connect(this, &QLineEdit::textChanged, this, &SearchBox::showMatches);
    connect(m_list, &QListWidget::clicked, this, [this](const QModelIndex& index) { choose(index.row()); });
}

void SearchBox::includeAll()
{
    m_withAll = true;
}

std::vector<SearchBox::Match> SearchBox::matchesFor(const QString& query) const
{
    const Library& library = m_workspace.document().library();
    if (const std::optional<GeoPoint> point = parseCoordinates(query.toStdString())) {
        for (const auto& [key, degrees] : {std::pair{"lat", point->lat}, std::pair{"lon", point->lon}}) {
            const Field& field = *Waypoint::schema().field(key);
            try {
                field.check(degrees);
            } catch (const InputError& error) {
                throw error.at(uiLanguage().translate(field.label));
            }
        }
        return {{qt(formatPosition(point->lat, point->lon, uiLanguage())),
                 qt(library.atlas.placeAt(*point).territory.countryName), *point}};
    }
    std::vector<Match> matches;
    for (const Shared<Site>& site : m_workspace.document().committed().sites)
        if (matches.size() < mostMatches / 2 && folded(qt(site->name)).contains(folded(query)))
            matches.push_back({qt(site->name), tr("Site in this plan · %1").arg(qt(site->place.territory.countryName)),
                               site->position, site->uid});
    for (const Shared<Hub>& hub : m_workspace.document().committed().hubs)
        if (m_withAll && matches.size() < mostMatches - 2 && folded(qt(hub->name)).contains(folded(query)))
            matches.push_back(
                {qt(hub->name),
                 tr("Hub in this plan · %1").arg(qt(library.atlas.placeAt(hub->position).territory.countryName)),
                 hub->position, hub->uid});
    for (const Shared<Demand>& demand : m_workspace.document().committed().demands)
        if (m_withAll && matches.size() < mostMatches - 2 && folded(qt(demand->name)).contains(folded(query)))
            matches.push_back(
                {qt(demand->name),
                 tr("Demand in this plan · %1").arg(qt(library.atlas.placeAt(demand->position).territory.countryName)),
                 demand->position, demand->uid});
    for (const Landmark& landmark : m_workspace.document().project().backdrop->landmarks)
        if (matches.size() < mostMatches - 2 && qt(landmark.name).contains(query, Qt::CaseInsensitive))
            matches.push_back({qt(landmark.name), shown(rackatlas::text(TR("For reference, from %1"), landmark.source)),
                               landmark.position});
    for (const City& city : library.atlas.cities().search(query.toStdString(), mostMatches - matches.size()))
        matches.push_back({qt(city.name),
                           qt(city.region.empty() ? city.countryName : city.region + ", " + city.countryName),
                           city.at});
    return matches;
}

void SearchBox::showMatches()
{
    const QString query = text().simplified();
    const auto add = [this](const QString& name, const QString& detail) {
        auto* item = new QListWidgetItem(name, m_list);
        item->setData(detailRole, detail);
        return item;
    };
    m_list->clear();
    m_matches.clear();
    setRole(this, "");
    try {
        m_matches = query.isEmpty() ? std::vector<Match>() : matchesFor(query);
        for (const Match& match : m_matches)
            add(match.name, match.detail);
        if (m_matches.empty())
            add(tr("Nothing is called that"), tr("Try a larger town nearby, or 65.58, 22.15"))
                ->setFlags(Qt::NoItemFlags);
        else
            m_list->setCurrentRow(0);
    } catch (const InputError& error) {
        setRole(this, "violation");
        add(tr("No such place"), sentence(error))->setFlags(Qt::NoItemFlags);
    }
    const int listWidth = std::max(width(), m_matches.empty() ? 340 : 280);
    m_list->setGeometry(geometry().right() + 1 - listWidth, geometry().bottom() + 5, listWidth,
                        rowHeight * m_list->count() + 2 * m_list->frameWidth());
    m_list->setVisible(!query.isEmpty());
    m_list->raise();
}

void SearchBox::choose(int row)
{
    if (row < 0 || row >= std::ssize(m_matches))
        return;
    const Match match = m_matches[static_cast<std::size_t>(row)];
    clear();
    emit left();
    if (match.id == planId)
        emit placeChosen(match.point, match.name);
    else if (m_workspace.document().committed().site(match.id))
        emit siteChosen(match.id);
    else
        emit otherChosen(match.id);
}

bool SearchBox::event(QEvent* event)
{
    // While the box is empty, Undo and Redo mean the plan's.
    if (event->type() == QEvent::ShortcutOverride && text().isEmpty()) {
        if (const auto* key = static_cast<QKeyEvent*>(event); key->matches(QKeySequence::Undo) ||
                                                              key->matches(QKeySequence::Redo) ||
                                                              key->keyCombination() == (Qt::CTRL | Qt::Key_Y))
            return false;
    }
    return QLineEdit::event(event);
}

void SearchBox::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if ((key == Qt::Key_Down || key == Qt::Key_Up) && !m_matches.empty()) {
        m_list->setCurrentRow((m_list->currentRow() + m_list->count() + (key == Qt::Key_Down ? 1 : -1)) %
                              m_list->count());
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        choose(m_list->currentRow());
    } else if (key == Qt::Key_Escape) {
        clear();
        emit left();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void SearchBox::focusOutEvent(QFocusEvent* event)
{
    if (!m_list->underMouse())
        m_list->hide();
    QLineEdit::focusOutEvent(event);
}

} // namespace rackatlas
