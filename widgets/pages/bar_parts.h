#pragma once

// What the bars of the pages are made of. None of it takes the focus on a click.

#include <QString>

#include <initializer_list>

class QBoxLayout;
class QButtonGroup;
class QPushButton;

namespace rackatlas {

QPushButton* barButton(const char* name, const QString& label, const char* role = "small");

/// Each has an object name and a label. Their ids in the group count from 0.
void addTabs(QBoxLayout& row, QButtonGroup& group, std::initializer_list<std::pair<const char*, QString>> tabs);

} // namespace rackatlas
