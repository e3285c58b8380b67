#include "widgets/pages/bar_parts.h"

#include "widgets/theme/style.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QPushButton>
#include <QToolButton>

namespace rackatlas {

QPushButton* barButton(const char* name, const QString& label, const char* role)
{
    auto* button = new QPushButton(label);
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    setRole(button, role);
    return button;
}

void addTabs(QBoxLayout& row, QButtonGroup& group, std::initializer_list<std::pair<const char*, QString>> tabs)
{
    for (const auto& [name, label] : tabs) {
        auto* tab = new QToolButton;
        tab->setObjectName(name);
        tab->setText(label);
        tab->setCheckable(true);
        tab->setFocusPolicy(Qt::TabFocus);
        setRole(tab, "tab");
        group.addButton(tab, static_cast<int>(group.buttons().size()));
        row.addWidget(tab);
    }
}

} // namespace rackatlas
