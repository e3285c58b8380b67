import tempfile
import unittest
from pathlib import Path

from tools.layers import problems


def problems_with(file: str, included: str) -> list[str]:
    with tempfile.TemporaryDirectory() as root:
        path = Path(root, file)
        path.parent.mkdir(parents=True)
        path.write_text(f"#include <vector>\n#include {included}\n", encoding="utf-8")
        return list(problems(Path(root)))


class LayersTest(unittest.TestCase):
    def test_a_bad_include_is_reported_at_its_line(self) -> None:
        for file, included in [
            ("core/model/plan.cpp", '"core/atlas/geodesy.h"'),
            ("core/database/file.cpp", '"core/exchange/json.h"'),
            ("core/exchange/json.cpp", '"widgets/theme/theme.h"'),
            ("widgets/canvas/canvas.cpp", '"app/window.h"'),
            ("app/main.cpp", '"tests/support/files.h"'),
            ("core/model/plan.cpp", '"../atlas/geodesy.h"'),
            ("core/atlas/cities.cpp", "<QString>"),
            ("core/atlas/cities.cpp", "<QtCore/qstring.h>"),
            ("core/exchange/json.cpp", "<sqlite3.h>"),
            ("widgets/canvas/canvas.cpp", "<vtkActor.h>"),
            ("core/exchange/json.h", "<nlohmann/json_fwd.hpp>"),
            ("tests/support/files.h", "<fmt/format.h>"),
        ]:
            with self.subTest(file=file, included=included):
                self.assertEqual([text.split(": ")[0] for text in problems_with(file, included)], [f"{file}:2"])

    def test_a_good_include_passes(self) -> None:
        for file, included in [
            ("core/atlas/cities.cpp", '"core/model/place.h"'),
            ("core/atlas/cities.cpp", "<queue>"),
            ("core/database/file.cpp", "<sqlite3.h>"),
            ("core/exchange/json.cpp", "<nlohmann/json.hpp>"),
            ("widgets/canvas/canvas.h", "<QWidget>"),
            ("app/main.cpp", '"widgets/theme/theme.h"'),
            ("tests/core/database/file_test.cpp", "<sqlite3.h>"),
        ]:
            with self.subTest(file=file, included=included):
                self.assertEqual(problems_with(file, included), [])

    def test_a_new_folder_in_core_must_be_given_a_place(self) -> None:
        self.assertIn("is in no layer", problems_with("core/extras/thing.cpp", "<map>")[0])
