#include "widgets/canvas/rack_type_chooser.h"

#include "widgets/document/workspace.h"
#include "widgets/theme/words.h"

#include <QComboBox>

namespace rackatlas {

QComboBox* rackTypeChooser(Workspace& workspace, QWidget* parent)
{
    auto* box = new QComboBox(parent);
    box->setObjectName("rackType");
    box->setAccessibleName(translated(TR("Rack type")));
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    const auto refill = [box, &workspace] {
        const Document& document = workspace.document();
        if (document.isPreviewing())
            return;
        box->clear();
        const Catalog offered = offeredCatalog(document.plan(), document.library().catalog);
        for (const Shared<RackType>& type : offered.rackTypes)
            if (type->role == RackRole::Compute)
                box->addItem(QString("%1 · %2").arg(qt(excerpt(type->listing.title())),
                                                    shown(amount(specOf(*type, offered).design))),
                             qt(type->listing.id));
        box->setCurrentIndex(box->findData(qt(workspace.rackType())));
    };
    refill();
    QObject::connect(&workspace.document(), &Document::planChanged, box, refill);
    QObject::connect(&workspace, &Workspace::rackTypeChanged, box,
                     [box, &workspace] { box->setCurrentIndex(box->findData(qt(workspace.rackType()))); });
    QObject::connect(box, &QComboBox::activated, &workspace,
                     [box, &workspace] { workspace.setRackType(box->currentData().toString().toStdString()); });
    return box;
}

RackSpec chosenRackSpec(const Workspace& workspace)
{
    const Document& document = workspace.document();
    const Catalog offered = offeredCatalog(document.committed(), document.library().catalog);
    return specOf(entry(offered.rackTypes, workspace.rackType()), offered);
}

} // namespace rackatlas
