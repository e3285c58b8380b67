#pragma once

#include "core/exchange/projects.h"

#include <QAbstractButton>

namespace rackatlas {

struct Results;

/// An example on the start page. Its picture and figures are those of the example itself.
class ExampleCard : public QAbstractButton {
    Q_OBJECT
public:
    ExampleCard(const Example& example, const Library& library, QWidget* parent = nullptr);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void preparePicture();

    const Library& m_library;
    std::shared_ptr<const Results> m_results;
    QPixmap m_picture;
};

} // namespace rackatlas
