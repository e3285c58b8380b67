#include "widgets/report/cover_editor.h"

#include "widgets/dialogs/messages.h"
#include "widgets/report/logo.h"
#include "widgets/theme/style.h"
#include "widgets/theme/words.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>

namespace rackatlas {
namespace {

constexpr int longestName = 200;
constexpr QSize thumbnailSize(76, 32);

/// On white, as it will be printed.
QPixmap thumbnailOf(const QImage& logo, double ratio)
{
    QPixmap thumbnail(thumbnailSize * ratio);
    thumbnail.fill(lightTheme().surface);
    const QImage small = logo.scaled(thumbnail.size() - QSize(4, 4), Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QPainter(&thumbnail).drawImage(thumbnail.rect().center() - small.rect().center(), small);
    thumbnail.setDevicePixelRatio(ratio);
    return thumbnail;
}

} // namespace

CoverEditor::CoverEditor(Cover cover, QString folder, QWidget* parent)
    : QWidget(parent),
      m_cover(std::move(cover)),
      m_folder(std::move(folder)),
      m_logo(plainLabel({}, TextStyle::Small, "muted")),
      m_remove(new QPushButton(tr("Remove")))
{
    auto* choose = new QPushButton(tr("Choose…"));
    choose->setObjectName("report:chooseLogo");
    m_remove->setObjectName("report:removeLogo");
    m_logo->setObjectName("report:logo");
    m_logo->setFixedSize(thumbnailSize);
    auto* logo = new QHBoxLayout;
    logo->addWidget(m_logo, 1, Qt::AlignLeft);
    for (QPushButton* button : {choose, m_remove}) {
        button->setAutoDefault(false);
        setRole(button, "small");
        logo->addWidget(button);
    }

    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(tr("Prepared f&or"), editorOf(&Cover::preparedFor, "report:for"));
    form->addRow(tr("Prepared &by"), editorOf(&Cover::preparedBy, "report:by"));
    form->addRow(tr("Logo"), logo);
    setTabOrder(findChild<QLineEdit*>("report:by"), choose);
    setTabOrder(choose, m_remove);

    connect(choose, &QPushButton::clicked, this, &CoverEditor::chooseLogo);
    connect(m_remove, &QPushButton::clicked, this, [this] { setLogo({}); });
    setLogo(m_cover.logo);
}

QLineEdit* CoverEditor::editorOf(std::string Cover::* member, const char* name)
{
    auto* editor = new QLineEdit(qt(m_cover.*member));
    editor->setObjectName(name);
    editor->setMaxLength(std::max(longestName, static_cast<int>(editor->text().size())));
    editor->setCursorPosition(0);
    connect(editor, &QLineEdit::textChanged, this, [this, member](const QString& words) {
        m_cover.*member = words.simplified().toStdString();
        emit changed();
    });
    return editor;
}

void CoverEditor::chooseLogo()
{
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Choose a logo"), m_folder, tr("Pictures (*.png *.jpg *.jpeg)"));
    if (path.isEmpty())
        return;
    try {
        setLogo(logoFromFile(path.toStdString()));
    } catch (const InputError& error) {
        showError(this, tr("That file cannot be the logo."), shown(error.message()));
    }
}

void CoverEditor::setLogo(std::string logo)
{
    m_cover.logo = std::move(logo);
    if (const QImage picture = logoPicture(m_cover.logo); picture.isNull())
        m_logo->setText(m_cover.logo.empty() ? tr("None") : tr("Unreadable"));
    else
        m_logo->setPixmap(thumbnailOf(picture, devicePixelRatioF()));
    m_remove->setEnabled(!m_cover.logo.empty());
    emit changed();
}

} // namespace rackatlas
