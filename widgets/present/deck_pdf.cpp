#include "widgets/present/deck_pdf.h"

#include "widgets/present/slide_painter.h"
#include "widgets/present/slide_text.h"
#include "widgets/present/usual_deck.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace rackatlas {

struct DeckWriter::State {
    State(DeckSetting setting, const Theme& palette, const Library& library, BackdropLayers layers)
        : deck(std::move(setting)), theme(palette), slides(library, SlidePainter::Medium::Print, layers)
    {
    }

    DeckSetting deck;
    const Theme& theme;
    SlidePainter slides;
    std::size_t pages = 0;
    QBuffer file;
    QPdfWriter writer{&file};
    QPainter painter;
};

DeckWriter::DeckWriter(const Cover& cover, std::size_t count, const Library& library, const DeckOptions& options)
    : m_state(std::make_unique<State>(DeckSetting{options.title, options.date, cover, count},
                                      options.dark ? darkTheme() : lightTheme(), library, options.layers))
{
    constexpr int pointsPerInch = 72;
    QPdfWriter& writer = m_state->writer;
    m_state->file.open(QIODevice::WriteOnly);
    writer.setResolution(pointsPerInch);
    writer.setPageLayout(
        {QPageSize(slideSize, QPageSize::Point, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
    writer.setTitle(options.title);
    writer.setCreator(Stamp::program());
    m_state->painter.begin(&writer);
}

DeckWriter::~DeckWriter() = default;

void DeckWriter::add(const std::shared_ptr<const SlideFacts>& facts)
{
    State& state = *m_state;
    if (state.pages > 0)
        state.writer.newPage();
    state.slides.paint(state.painter, slideOf(facts, state.deck, state.pages++), state.theme);
}

std::size_t DeckWriter::pages() const
{
    return m_state->pages;
}

QByteArray DeckWriter::finish()
{
    m_state->painter.end();
    return m_state->file.data();
}

QByteArray deckPdf(const Project& project, const Library& library, const DeckOptions& options)
{
    ScenarioResults cache;
    const std::vector<View> views = deckOf(project, cache, options.title);
    DeckWriter writer(project.cover, views.size(), library, options);
    for (const View& view : views)
        writer.add(factsOf(project, view, cache, library));
    return writer.finish();
}

} // namespace rackatlas
