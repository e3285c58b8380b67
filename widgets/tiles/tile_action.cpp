#include "widgets/tiles/tile_action.h"

#include "widgets/charts/lettering.h"
#include "widgets/document/workspace.h"
#include "widgets/theme/style.h"
#include "widgets/theme/words.h"
#include "widgets/tiles/tile_layer.h"

#include <QAction>
#include <QBoxLayout>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace rackatlas {
namespace {

constexpr auto whereKey = "tiles/where";
constexpr auto creditKey = "tiles/credit";

class TileDialog : public QDialog {
public:
    TileDialog(TileLayer& layer, QWidget* parent)
        : QDialog(parent),
          m_layer(layer),
          m_where(new QLineEdit(QSettings().value(whereKey).toString())),
          m_credit(new QLineEdit(QSettings().value(creditKey).toString())),
          m_note(plainLabel(said(TR("A server learns which places you look at. Use only one whose terms allow it. The "
                                    "pictures show once you zoom in to a region.")),
                            TextStyle::Small, "muted"))
    {
        setWindowTitle(said(TR("Street or satellite map")));
        setMinimumWidth(620);
        m_where->setObjectName("tiles:where");
        m_where->setPlaceholderText(said(TR("An .mbtiles file, or https://…/{z}/{x}/{y}.png")));
        m_where->setAccessibleName(said(TR("File or address")));
        m_credit->setObjectName("tiles:credit");
        m_credit->setPlaceholderText(said(TR("As its makers ask; a file has its own")));
        m_note->setWordWrap(true);
        auto* browse = new QPushButton(said(TR("&Browse…")));
        auto* cancel = new QPushButton(said(TR("Cancel")));
        auto* accept = new QPushButton(said(TR("&Show")));
        accept->setDefault(true);
        setRole(accept, "primary");
        auto* source = new QHBoxLayout;
        source->addWidget(m_where, 1);
        source->addWidget(browse);
        auto* buttons = new QHBoxLayout;
        buttons->addStretch(1);
        buttons->addWidget(cancel);
        buttons->addWidget(accept);
        auto* form = new QFormLayout(this);
        form->addRow(said(TR("File or address")), source);
        form->addRow(said(TR("&Credit")), m_credit);
        form->addRow(m_note);
        form->addRow(buttons);
        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        connect(accept, &QPushButton::clicked, this, [this] { apply(); });
        connect(browse, &QPushButton::clicked, this, [this] {
            if (const QString path = QFileDialog::getOpenFileName(this, windowTitle(), {}, "MBTiles (*.mbtiles)");
                !path.isEmpty()) {
                m_where->setText(path);
                m_credit->clear();
            }
        });
    }

private:
    void apply()
    {
        const QString where = m_where->text().trimmed();
        const QString credit = m_credit->text().trimmed();
        try {
            if (where.contains("://") && credit.isEmpty())
                throw InputError(text(TR("type the credit that the server's makers ask for")));
            m_layer.show(where, credit);
        } catch (const InputError& error) {
            m_note->setText(sentence(error));
            setRole(m_note, "violation");
            return;
        }
        QSettings().setValue(whereKey, where);
        QSettings().setValue(creditKey, credit);
        accept();
    }

    TileLayer& m_layer;
    QLineEdit* m_where;
    QLineEdit* m_credit;
    QLabel* m_note;
};

} // namespace

QAction* tileAction(Workspace& workspace, QWidget* window)
{
    auto* action = new QAction(said(TR("Street or satellite map…")), window);
    action->setObjectName("layer:tiles");
    action->setCheckable(true);
    QObject::connect(
        action, &QAction::triggered, &workspace, [action, window, &layer = TileLayer::of(workspace)](bool on) {
            if (on)
                TileDialog(layer, window).exec();
            else
                layer.hide();
            action->setChecked(layer.isShown());
            action->setText(said(layer.isShown() ? TR("Street or satellite map") : TR("Street or satellite map…")));
        });
    return action;
}

} // namespace rackatlas
