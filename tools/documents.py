"""Writes what a package carries beside the program: the man page and the shells' completions, from the program's own
help, and the copyright file, from the credits under resources/.

    python3 tools/documents.py PROGRAM FOLDER
"""

import gzip
import os
import re
import subprocess
import sys
import time
from dataclasses import dataclass
from email.utils import formatdate
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


@dataclass
class Help:
    """What --help says of the program or of one command."""

    summary: str
    usage: str
    # By the heading that they stand under: each entry's spelling and its description.
    entries: dict[str, list[tuple[str, str]]]

    def options(self) -> list[str]:
        return [name for spelling, _ in self.entries.get("Options", []) for name in spelling.split()[0].split(",")]


def parsed(text: str) -> Help:
    summary, rest = text.split("Usage: ", 1)
    usage, *lines = re.sub(r"\n {10,}", "  ", rest).splitlines()
    entries: dict[str, list[tuple[str, str]]] = {}
    heading = ""
    for line in filter(None, lines):
        if line.startswith(" "):
            spelling, _, description = line.strip().partition("  ")
            spelling = re.sub(r" (TEXT|REQUIRED)\b| :?(?=\{)", lambda match: "" if match[1] else " ", spelling)
            entries.setdefault(heading, []).append((spelling, description.strip()))
        else:
            heading = line.rstrip(":")
    return Help(" ".join(summary.split()), usage, entries)


def roff(text: str) -> str:
    return "\\&" + text.replace("\\", "\\e").replace("-", "\\-")


def man_page(program: Help, commands: dict[str, Help], examples: list[str], version: str) -> str:
    def items(of: Help, without: set[str]) -> list[str]:
        return [f".TP\n.B {roff(spelling)}\n{roff(description)}"
                for spelling, description in of.entries.get("Positionals", []) + of.entries["Options"]
                if spelling not in without]

    shared = {"PROJECT", "-h,--help", "--scenario NAME", "--month YYYY-MM"}
    lines = [f'.TH RACKATLAS 1 "" "RackAtlas {version}"', ".SH NAME", "rackatlas \\- planner for GPU infrastructure",
             ".SH SYNOPSIS", ".B rackatlas", "[OPTIONS] [PROJECT]", ".br",
             ".B rackatlas", "COMMAND [OPTIONS] PROJECT ...",
             ".SH DESCRIPTION", roff(program.summary), ".PP", roff(f"The examples are {', '.join(examples)}."),
             ".SH OPTIONS", *items(program, set()), ".SH COMMANDS", roff("Each takes PROJECT, --scenario and --month.")]
    for command in commands.values():
        lines += [f".SS {roff(command.usage)}", roff(command.summary + "."), *items(command, shared)]
    lines += [".SH EXIT STATUS",
              "0 on success, 1 where a command says so, 2 for bad input, and 3 for a fault of the program.",
              ".SH SEE ALSO", "The manual: press F1 in the window, or read", ".IR /usr/share/doc/rackatlas/docs ."]
    return "\n".join(lines) + "\n"


def choices_of(helps: list[Help]) -> dict[str, str]:
    """The options that list their values, with those."""
    found = (re.fullmatch(r"(--\S+) \{(.*)\}", spelling) for of in helps for spelling, _ in of.entries["Options"])
    return {match[1]: match[2].replace(",", " ") for match in found if match}


def bash_completion(program: Help, commands: dict[str, Help], examples: list[str]) -> str:
    options = "".join(f'''    {name}) options="{' '.join(of.options())}" ;;\n''' for name, of in commands.items())
    choices = "".join(f'    {name}) words="{values}" ;;\n' for name, values in choices_of([program]).items())
    return f"""# bash completion for rackatlas
_rackatlas() {{
    local cur prev words cword options
    _init_completion -n : || return
    case ${{words[1]}} in
{options}    *) options="{' '.join(program.options())}" ;;
    esac
    case $prev in
{choices}    *) words="{' '.join(examples)}" ;;
    esac
    ((cword == 1)) && words="${{words[0]}} {' '.join(commands)}"
    [[ $cur == -* ]] && words=$options
    mapfile -t COMPREPLY < <(compgen -W "${{words[0]}}" -- "$cur")
    [[ $cur == -* || $prev == --language || $prev == --units ]] || _filedir
    __ltrim_colon_completions "$cur"
}}
complete -F _rackatlas rackatlas
"""


def zsh_completion(program: Help, commands: dict[str, Help], examples: list[str]) -> str:
    options = "".join(f"    {name}) compadd -- {' '.join(of.options())} ;;\n" for name, of in commands.items())
    return f"""#compdef rackatlas
if [[ $PREFIX == -* ]]; then
    case $words[2] in
{options}    *) compadd -- {' '.join(program.options())} ;;
    esac
else
    ((CURRENT == 2)) && compadd {' '.join(commands)}
    compadd {' '.join(examples)}
    _files
fi
"""


def copyright_file() -> str:
    resources = ROOT / "resources"
    parts = [ROOT / "packaging/copyright", *sorted(resources.glob("*/CREDITS*.md")),
             *sorted(resources.glob("*/LICENSE.txt"))]
    return "\n".join(part.read_text(encoding="utf-8") for part in parts)


def changelog(version: str) -> str:
    """Debian asks for one. The changes themselves are in the repository's history."""
    date = formatdate(float(os.environ.get("SOURCE_DATE_EPOCH", time.time()))).replace("-0000", "+0000")
    return (f"rackatlas ({version}) unstable; urgency=medium\n\n  * Package RackAtlas {version}.\n\n"
            f" -- RackAtlas maintainers <maintainers@rackatlas.invalid>  {date}\n")


def write_all(executable: str, folder: Path) -> None:
    def ask(*arguments: str) -> str:
        return subprocess.run([executable, *arguments], check=True, capture_output=True, encoding="utf-8").stdout

    version = ask("--version").split()[-1]
    program = parsed(ask("--help"))
    commands = {name: parsed(ask(name, "--help")) for name, _ in program.entries["Subcommands"]}
    examples = [f"example:{path.stem}" for path in sorted((ROOT / "resources/examples").glob("*.json"))]
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in {"rackatlas.1.gz": man_page(program, commands, examples, version),
                       "rackatlas": bash_completion(program, commands, examples),
                       "_rackatlas": zsh_completion(program, commands, examples),
                       "copyright": copyright_file(), "changelog.gz": changelog(version)}.items():
        (folder / name).write_bytes(gzip.compress(text.encode(), mtime=0) if name.endswith(".gz") else text.encode())


if __name__ == "__main__":
    write_all(sys.argv[1], Path(sys.argv[2]))
