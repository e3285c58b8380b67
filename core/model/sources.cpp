#include "core/model/sources.h"

#include <algorithm>

namespace rackatlas {
namespace {

constexpr std::string_view otherwise = "Otherwise: ";

struct Span {
    std::size_t start = 0;
    std::size_t length = 0;
};

/// Where the text after an opening such as "Price: " stands.
std::optional<Span> partAfter(const std::string& source, std::string_view opening)
{
    const std::size_t found = ("; " + source).find("; " + std::string(opening));
    if (found == std::string::npos)
        return std::nullopt;
    const std::size_t start = found + opening.size();
    return Span{start, std::min(source.find("; ", start), source.size()) - start};
}

std::string openingOf(const Field& field)
{
    return std::string(field.label) + ": ";
}

} // namespace

std::string sourceOfField(const std::string& source, const Field& field)
{
    std::optional<Span> part = partAfter(source, openingOf(field));
    if (!part)
        part = partAfter(source, otherwise);
    return part ? source.substr(part->start, part->length) : source;
}

std::string withSourceOfField(const std::string& source, const Field& field, const std::string& part)
{
    if (sourceOfField(source, field) == part)
        return source;
    const std::string opening = openingOf(field);
    const std::optional<Span> own = partAfter(source, opening);
    if (!own)
        return opening + part + "; " + std::string(partAfter(source, otherwise) ? "" : otherwise) + source;

    // A part that would say what the rest says is dropped, and with the last one the need for parts.
    const std::string rest = std::string(source).erase(own->start - opening.size(), opening.size() + own->length + 2);
    if (sourceOfField(rest, field) != part)
        return std::string(source).replace(own->start, own->length, part);
    return rest.substr(rest.starts_with(otherwise) && rest.find("; ") == std::string::npos ? otherwise.size() : 0);
}

std::vector<const Field*> typedFieldsOf(const Schema& schema, const void* entry)
{
    const Field* source = schema.field("source");
    const Value words = source ? source->get(entry) : Value();
    std::vector<const Field*> typed;
    for (const Field& field : schema.fields)
        if (isSet(words) && sourceOfField(std::get<std::string>(words), field) == typedSource)
            typed.push_back(&field);
    return typed;
}

} // namespace rackatlas
