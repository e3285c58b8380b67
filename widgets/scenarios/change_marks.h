#pragma once

// How the outline and the inspector show what a scenario changes.

#include "core/model/plan.h"

#include <QString>

#include <unordered_map>

class QPainter;
class QPoint;

namespace rackatlas {

class Document;

/// What the plan that is shown is compared with; see stockedFor().
Plan baseOf(const Document& document);

enum class ChangeMark : std::uint8_t { None, Changed, Added };

using ChangeMarks = std::unordered_map<ObjectId, ChangeMark>;

/// Of the objects of the scenario that is shown. One that holds a changed object is changed too.
ChangeMarks changeMarksOf(const Document& document);

/// Of one object of the scenario that is shown.
ChangeMark changeMarkOf(const Document& document, const Schema& schema, const void* object);

/// Empty for none.
QString meaningOf(ChangeMark mark);

inline constexpr int changeMarkSize = 14;

/// A badge with a branch or a plus in it.
void drawChangeMark(QPainter& painter, const QPoint& centre, ChangeMark mark);

/// Whether the scenario that is shown takes no edits.
bool isFrozen(const Document& document);

/// The base's name for the empty one. It is short enough for a sentence or a menu.
QString scenarioTitle(const std::string& name);

/// Frozen::date in the user's locale.
QString dayInWords(const std::string& date);

} // namespace rackatlas
