#pragma once

#include "widgets/charts/network_focus.h"

#include <QWidget>

class QButtonGroup;
class QComboBox;
class QPushButton;

namespace rackatlas {

enum class NetworkPart : std::uint8_t { Fabric, Training, Links };

/// The Network page's tabs, and the choosers that the open one needs.
class NetworkBar : public QWidget {
    Q_OBJECT
public:
    using Member = ObjectId NetworkChoice::*;

    explicit NetworkBar(QWidget* parent = nullptr);

    void display(NetworkPart part, const NetworkFocus& focus);

signals:
    void partChosen(rackatlas::NetworkPart part);
    void chosen(rackatlas::NetworkBar::Member what, rackatlas::ObjectId id);
    void jobRequested(rackatlas::ModelPreset preset);
    /// Of the fabric on its own tab, and else of the job.
    void inspectorRequested();
    /// The efficiency that the job across sites is to reach.
    void targetRequested();

private:
    QComboBox* makeChooser(const char* name, const QString& label, Member what);
    QPushButton* makeAddButton();

    QButtonGroup* m_tabs;
    QComboBox* m_fabrics;
    QComboBox* m_jobs;
    QComboBox* m_from;
    QComboBox* m_to;
    QPushButton* m_target;
    QPushButton* m_inspect;
    QPushButton* m_add;
};

} // namespace rackatlas
