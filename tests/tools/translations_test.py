import tempfile
import unittest
from pathlib import Path

from tools import translations


class TranslationsTest(unittest.TestCase):
    def test_a_catalogue_that_is_stale_or_unfinished_has_faults(self) -> None:
        root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for folder in translations.FOLDERS:
            (root / folder).mkdir()
            (root / folder / "empty.cpp").touch()
        source, catalogue = root / "core/a.cpp", root / "rackatlas_de.ts"
        source.write_text('auto a = TR("%1 " "racks");')
        translations.update(root, [catalogue])
        self.assertIn("it is unfinished", translations.faults(root, catalogue)[0])

        catalogue.write_text(catalogue.read_text().replace(' type="unfinished">', ">%1 Racks"))
        self.assertEqual(translations.faults(root, catalogue), [])

        source.write_text('auto a = TR("%1 rows");')
        self.assertEqual([fault.split(": ")[-1] for fault in translations.faults(root, catalogue)],
                         ["the sources no longer have it", "it is missing"])

    def test_a_translation_keeps_the_arguments(self) -> None:
        self.assertEqual(translations.fault_of("%1 of %2", "%2 的 %1"), "")
        self.assertEqual(translations.fault_of("%1 of %2", "%1 von"), "its arguments differ")
