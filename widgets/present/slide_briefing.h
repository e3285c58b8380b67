#pragma once

#include "widgets/present/slide_facts.h"

namespace rackatlas {

/// What the view's page says, as far as the facts' studies go. A chapter keeps its words only if they answer better
/// than the page's answer does.
Briefing briefingOf(const SlideFacts& facts, Ledger& ledger);

} // namespace rackatlas
