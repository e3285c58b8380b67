#pragma once

#include "core/model/presentation.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;

namespace rackatlas {

/// The fields of a cover, and its logo. It changes no project.
class CoverEditor : public QWidget {
    Q_OBJECT
public:
    /// A logo is looked for in `folder` first.
    CoverEditor(Cover cover, QString folder, QWidget* parent = nullptr);

    const Cover& cover() const { return m_cover; }

signals:
    void changed();

private:
    QLineEdit* editorOf(std::string Cover::* member, const char* name);
    void chooseLogo();
    void setLogo(std::string logo);

    Cover m_cover;
    QString m_folder;
    QLabel* m_logo;
    QPushButton* m_remove;
};

} // namespace rackatlas
