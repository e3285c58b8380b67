#pragma once

#include "widgets/document/workspace.h"

#include <QDialog>

#include <map>

class QFormLayout;
class QLabel;

namespace rackatlas {

class FieldRow;
class SiteChoice;

/// "Add an existing hall…": its place, size, ratings and racks in one form, and one undo step. The hall is then
/// selected.
class ExistingHallDialog : public QDialog {
    Q_OBJECT
public:
    /// It starts with the site that is selected or in scope.
    ExistingHallDialog(Workspace& workspace, QWidget* parent);

    void accept() override;

private:
    using Answers = std::map<const Field*, Value>;

    void addGroup(QFormLayout& form, const QString& heading, std::initializer_list<const Field*> fields);
    /// With as much as the answers say. Throws InputError.
    Edited described(const Answers& answers, GeoPoint newSiteAt) const;
    void take(const Field& field, const Value& value);
    void showAnswers();
    /// Throws InputError, and puts the cursor there, if something that is needed is missing.
    void checkComplete();

    Workspace& m_workspace;
    SiteChoice* m_where = nullptr;
    std::vector<FieldRow*> m_rows;
    Answers m_answers;
    QLabel* m_note;
};

} // namespace rackatlas
