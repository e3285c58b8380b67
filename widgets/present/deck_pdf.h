#pragma once

#include "core/editing/library.h"
#include "core/model/project.h"
#include "widgets/present/backdrop_layers.h"
#include "widgets/theme/theme.h"

#include <QByteArray>
#include <QDate>

namespace rackatlas {

struct SlideFacts;

struct DeckOptions {
    /// The plan's.
    QString title;
    QDate date = QDate::currentDate();
    bool dark = false;
    BackdropLayers layers;
};

/// The project's views, or else the usual deck, as 16:9 pages. It needs a QApplication, and its thread, but no window.
QByteArray deckPdf(const Project& project, const Library& library, const DeckOptions& options);

/// The same, a page at a time.
class DeckWriter {
public:
    DeckWriter(const Cover& cover, std::size_t count, const Library& library, const DeckOptions& options);
    ~DeckWriter();

    void add(const std::shared_ptr<const SlideFacts>& facts);
    std::size_t pages() const;
    QByteArray finish();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace rackatlas
