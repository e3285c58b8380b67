#include "core/exchange/json.h"

#include "core/exchange/encoding.h"
#include "core/model/text.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <unordered_set>

namespace rackatlas {
namespace {

constexpr std::size_t deepest = 64;
/// Twice the longest list that a plan may have.
constexpr std::size_t longestList = 200'000;
/// More than a plan has with all the weather files and sites that it may hold.
constexpr std::ptrdiff_t mostValues = 16'000'000;

class Builder : public nlohmann::json_sax<nlohmann::json> {
public:
    explicit Builder(std::string_view source) : m_source(source) {}

    Json take() { return std::move(m_root); }

    bool null() override { return place({}); }
    bool boolean(bool value) override { return place({value}); }
    bool number_integer(number_integer_t value) override { return place({static_cast<double>(value)}); }
    bool number_unsigned(number_unsigned_t value) override { return place({static_cast<double>(value)}); }
    bool number_float(number_float_t value, const string_t& /*spelling*/) override { return place({value}); }
    bool string(string_t& value) override { return place({std::move(value)}); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open({Json::Object()}); }
    bool start_array(std::size_t /*size*/) override { return open({Json::Array()}); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& word) override
    {
        if (!m_open.back().keys.insert(word).second) {
            const Json* name = m_open.back().json.find("name");
            throw InputError(name && name->as<std::string>()
                                 ? text(TR("the object named \"%1\" has the key \"%2\" twice"),
                                        excerpt(*name->as<std::string>()), excerpt(word))
                                 : text(TR("an object has the key \"%1\" twice"), excerpt(word)));
        }
        m_open.back().json.add(std::move(word), {});
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::detail::exception& error) override
    {
        // The library's message is "[id] parse error at …: syntax error while parsing … - cause; last read: …".
        std::string_view cause = error.what();
        const std::size_t dash = cause.find(" - ");
        cause.remove_prefix(dash == std::string_view::npos ? cause.find("] ") + 2 : dash + 3);
        cause = cause.substr(0, cause.find("; last read"));
        const std::string_view before = m_source.substr(0, position > 0 ? position - 1 : 0);
        throw InputError(text(TR("line %1, column %2: it is not valid JSON: %3"),
                              std::to_string(std::ranges::count(before, '\n') + 1),
                              std::to_string(before.size() - before.rfind('\n')), excerpt(cause)));
    }

private:
    struct Open {
        Json json;
        std::unordered_set<std::string> keys;
    };

    bool place(Json json)
    {
        if (m_open.empty())
            m_root = std::move(json);
        else if (auto* array = std::get_if<Json::Array>(&m_open.back().json.value))
            append(*array, std::move(json));
        else
            std::get<Json::Object>(m_open.back().json.value).back().value = std::move(json);
        return true;
    }

    void append(Json::Array& array, Json json)
    {
        if (array.size() < longestList) {
            array.push_back(std::move(json));
            return;
        }
        const auto* owner = m_open.size() > 1 ? m_open[m_open.size() - 2].json.as<Json::Object>() : nullptr;
        const InputError error(text(TR("a list is longer than the limit of %1 items"), countOf(longestList)));
        throw owner ? error.at(excerpt(owner->back().key)) : error;
    }

    bool open(Json json)
    {
        if (m_open.size() == deepest)
            throw InputError(text(TR("the JSON is nested deeper than the limit of %1 levels"), countOf(deepest)));
        m_open.push_back({std::move(json), {}});
        return true;
    }

    bool close()
    {
        Json done = std::move(m_open.back().json);
        m_open.pop_back();
        return place(std::move(done));
    }

    std::string_view m_source;
    Json m_root;
    std::vector<Open> m_open;
};

std::string spelling(const Json& scalar)
{
    if (const auto* number = scalar.as<double>()) {
        const bool whole = *number == std::floor(*number) && std::abs(*number) < 1e15;
        return whole ? std::to_string(static_cast<std::int64_t>(*number)) : nlohmann::json(*number).dump();
    }
    if (const auto* words = scalar.as<std::string>())
        return nlohmann::json(*words).dump();
    if (const auto* flag = scalar.as<bool>())
        return *flag ? "true" : "false";
    return "null";
}

void write(const Json& json, const std::string& newLine, std::string& out);

/// A year of hours is written a day to a line.
void write(const Json::Array& array, const std::string& newLine, std::string& out)
{
    const std::size_t perLine = array.size() >= 8760 && array.front().as<double>() ? 24 : 1;
    const std::string inner = newLine + "  ";
    out += '[';
    for (std::size_t index = 0; index < array.size(); ++index) {
        out += index > 0 ? "," : "";
        out += index % perLine == 0 ? inner : "";
        write(array[index], inner, out);
    }
    out += (array.empty() ? "" : newLine) + ']';
}

void write(const Json::Object& object, const std::string& newLine, std::string& out)
{
    const std::string inner = newLine + "  ";
    out += '{';
    for (const Json::Member& member : object) {
        out += (&member == object.data() ? "" : ",") + inner + spelling({member.key}) + ": ";
        write(member.value, inner, out);
    }
    out += (object.empty() ? "" : newLine) + '}';
}

void write(const Json& json, const std::string& newLine, std::string& out)
{
    if (const auto* array = json.as<Json::Array>())
        write(*array, newLine, out);
    else if (const auto* object = json.as<Json::Object>())
        write(*object, newLine, out);
    else
        out += spelling(json);
}

} // namespace

const Json* Json::find(std::string_view key) const
{
    if (const auto* object = as<Object>())
        for (const Member& member : *object)
            if (member.key == key)
                return &member.value;
    return nullptr;
}

const Json* Json::given(std::string_view key) const
{
    const Json* member = find(key);
    return member && !member->isNull() ? member : nullptr;
}

void Json::add(std::string key, Json member)
{
    if (!as<Object>())
        value = Object();
    std::get<Object>(value).push_back({std::move(key), std::move(member)});
}

void Json::put(std::string_view path, Json member)
{
    const std::size_t slash = path.find('/');
    const std::string_view key = path.substr(0, slash);
    if (!find(key))
        add(std::string(key), {});
    Json& child = std::ranges::find(std::get<Object>(value), key, &Member::key)->value;
    if (slash == std::string_view::npos)
        child = std::move(member);
    else
        child.put(path.substr(slash + 1), std::move(member));
}

Json parseJson(std::string_view bytes)
{
    // Each value follows one of these marks, so a file that would fill the memory is known before it is parsed.
    std::ptrdiff_t values = 0;
    for (const char letter : bytes)
        if ((letter == ',' || letter == '[' || letter == '{') && ++values > mostValues)
            throw InputError(text(TR("the JSON has more than the limit of %1 values"), countOf(mostValues)));
    const std::string source = decoded(bytes);
    Builder builder(source);
    nlohmann::json::sax_parse(source, &builder, nlohmann::json::input_format_t::json, true, true);
    return builder.take();
}

std::string toText(const Json& json)
{
    std::string out;
    write(json, "\n", out);
    return out + '\n';
}

} // namespace rackatlas
