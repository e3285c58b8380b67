import tempfile
import unittest
from pathlib import Path

from tools.tidy import Source, clang_flags, common_headers

FILES = {
    ".clang-tidy": "Checks: bugprone-*",
    "core/main.cpp": '#include "core/outer.h"\n#include <vector>',
    "core/outer.h": '#include "inner.h"',
    "core/inner.h": '#include "core/outer.h"',
    "core/unused.h": "",
}


def fingerprint(changes: dict[str, str], flag: str = "-Wall", version: str = "19") -> str:
    """That of core/main.cpp in a new clone, in a folder of its own."""
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder).resolve()
        (root / "core").mkdir()
        for name, text in (FILES | changes).items():
            (root / name).write_text(text, encoding="utf-8")
        return Source(root, root / "core/main.cpp", [f"-I{root}", flag]).fingerprint(version)


class TidyTest(unittest.TestCase):
    def test_a_pass_holds_in_another_clone_and_after_an_unrelated_change(self) -> None:
        self.assertEqual(fingerprint({}), fingerprint({"core/unused.h": "int x;"}))

    def test_a_pass_lapses_when_anything_that_the_check_reads_changes(self) -> None:
        before = fingerprint({})
        for name in ["core/main.cpp", "core/outer.h", "core/inner.h", ".clang-tidy", "core/.clang-tidy"]:
            with self.subTest(name):
                self.assertNotEqual(before, fingerprint({name: FILES.get(name, "") + "\n"}))
        self.assertNotEqual(before, fingerprint({}, flag="-Wextra"))
        self.assertNotEqual(before, fingerprint({}, version="20"))

    def test_flags_that_only_gcc_knows_are_dropped(self) -> None:
        command = 'c++ -I"/my plans" -Wall -Wno-restrict -Winvalid-pch -include cmake_pch.hxx -o a.o -c a.cpp'
        self.assertEqual(clang_flags(command), ["-I/my plans", "-Wall"])

    def test_only_the_headers_that_many_sources_include_are_precompiled(self) -> None:
        files = {"both.h": "#include <map>", "a.cpp": '#include "both.h"\n#include <regex>', "c.cpp": "", "d.cpp": ""}
        with tempfile.TemporaryDirectory() as folder:
            root = Path(folder).resolve()
            for name, text in (files | {"b.cpp": '#include "both.h"'}).items():
                (root / name).write_text(text, encoding="utf-8")
            self.assertEqual(common_headers([Source(root, path, []) for path in root.glob("*.cpp")]), ["map"])
