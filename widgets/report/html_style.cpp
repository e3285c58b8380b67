#include "widgets/report/html_style.h"

#include "widgets/theme/theme.h"

namespace rackatlas {
namespace {

constexpr auto rules = R"(
* { box-sizing: border-box; print-color-adjust: exact; -webkit-print-color-adjust: exact }
html { -webkit-text-size-adjust: 100% }
body { margin: 0 auto; padding: 32px 24px; max-width: 888px; color: var(--text); background: var(--surface);
  font: 15px/1.5 Inter, system-ui, "Segoe UI", Helvetica, Arial, sans-serif; overflow-wrap: break-word }
h1 { margin: 4px 0; font-size: 34px; line-height: 1.2 }
h2 { margin: 48px 0 14px; font-size: 25px; color: var(--site); border-bottom: 2px solid }
h2 span { display: inline-block; min-width: 1.5em; color: var(--accent) }
h3 { margin: 32px 0 4px; font-size: 19px }
h4 { margin: 20px 0 0; font-size: 15px }
h1, h2, h3, h4, b, dt, .strong, .lead { font-weight: 600 }
p { margin: 0 0 10px }
a { color: inherit; text-decoration: none }
a:hover, a:focus { color: var(--accent); text-decoration: underline }
.lead { font-size: 19px; line-height: 1.4 }
.aside, small, footer { font-size: 13px; color: var(--muted) }
footer { margin-top: 48px; padding-top: 8px; border-top: 1px solid var(--border) }
header img { display: block; max-width: 260px; max-height: 110px; margin-bottom: 24px }
.band { padding: 72px 28px 28px; color: var(--surface); background: var(--site); border-bottom: 6px solid var(--accent) }
.band p { margin: 0; color: var(--soft); font-weight: 600 }
dd { margin: 0; min-width: 0 }
.topics, .facts { display: grid; grid-template-columns: 8em 1fr; gap: 10px 16px; margin: 16px 0 }
.facts dt, .figures dt { font-weight: 400; color: var(--muted) }
.facts dd { font-weight: 600 }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(124px, 1fr)); gap: 12px; margin: 14px 0 20px;
  padding: 12px 0; border: solid var(--border); border-width: 1px 0 }
.figures dt { font-size: 12px }
.figures dd { font-size: 23px; font-weight: 600; line-height: 1.25 }
.figures small { font-weight: 400 }
nav > ol { columns: 2 280px; column-gap: 32px; margin: 0; padding: 0; list-style-position: inside; font-weight: 600 }
nav > ol > li { padding-bottom: 8px; break-inside: avoid }
nav ul { padding-left: 20px; list-style: none; font-size: 14px; font-weight: 400 }
.charts { display: flex; flex-wrap: wrap; gap: 0 28px }
figure { flex: 1 1 320px; min-width: 0; margin: 10px 0 }
figcaption { margin-bottom: 8px }
figcaption small { display: block }
svg { display: block; width: 100%; height: auto }
.picture svg { border: 1px solid var(--border) }
.scroll { overflow-x: auto }
.scroll > svg { min-width: 620px }
table { width: 100%; margin: 4px 0 18px; border-collapse: collapse; font-size: 13px; font-variant-numeric: tabular-nums }
th, td { padding: 5px 6px; text-align: left; vertical-align: top; border-bottom: 1px solid var(--border) }
th { font-weight: 500; vertical-align: bottom; border-color: var(--muted) }
.right { text-align: right }
td.right, td.listed { white-space: nowrap }
.long { min-width: 14em; overflow-wrap: anywhere }
.shaded { background: var(--soft) }
.violation { color: var(--violation) }
.caution { color: var(--caution) }
.muted { color: var(--muted) }
@media screen and (max-width: 600px) {
  body { padding: 16px }
  h1 { font-size: 26px }
  .band { padding: 40px 18px 18px }
  .topics { display: block }
  .topics dd { margin-bottom: 10px }
}
@page { margin: 15mm }
@media print {
  body { max-width: none; padding: 0; font-size: 12px }
  table, .aside, small, footer { font-size: 10px }
  h4 { font-size: 12px }
  .figures { grid-template-columns: repeat(auto-fit, minmax(100px, 1fr)) }
  .figures dd { font-size: 19px }
  .figures dt { font-size: 10px }
  .scroll { overflow: visible }
  .scroll > svg, .long { min-width: 0 }
  .cover, nav { break-after: page }
  h2, h3, h4, h2 + p, h3 + p, h4 + p { break-after: avoid }
  figure, tr, .figures { break-inside: avoid }
}
)";

} // namespace

QString reportStyleSheet()
{
    const Theme& theme = lightTheme();
    const std::array<std::pair<const char*, QColor>, 9> colours{{{"text", theme.text},
                                                                 {"muted", theme.muted},
                                                                 {"surface", theme.surface},
                                                                 {"border", theme.border},
                                                                 {"site", theme.site},
                                                                 {"accent", theme.accent},
                                                                 {"soft", theme.accentSoft},
                                                                 {"violation", theme.violation},
                                                                 {"caution", theme.caution}}};
    QString sheet = ":root { color-scheme: only light";
    for (const auto& [name, colour] : colours)
        sheet += QString("; --%1: %2").arg(name, colour.name());
    return sheet + " }" + rules;
}

} // namespace rackatlas
