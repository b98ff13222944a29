#!/usr/bin/env python3
"""The German catalogue is complete and sound. Usage: test-catalogues.py SOURCE VANTAGE-CLI"""
import gettext
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

SOURCE, CLI = Path(sys.argv.pop(1)), sys.argv.pop(1)
ADVICE = 'run ./dev translations, and translate what it lists'


def mnemonic(label):
    found = re.search(r'_(\w)', label)
    return found and found[1].lower()


def labels_in(element):
    """A submenu's own label belongs to its parent; its items do not."""
    for child in element:
        if child.get('translatable') == 'yes':
            yield child.text
        elif child.tag == 'submenu':
            yield child.findtext('attribute')
        else:
            yield from labels_in(child)


def mnemonic_scopes():
    """Each menu, dialog and window, with the labels whose mnemonics are live together."""
    window = []
    for path in sorted(SOURCE.glob('ui/*/*.ui')):
        root = ElementTree.parse(path).getroot()
        for menu in root.iter('menu'):
            yield f'{path.name} {menu.get("id")}', list(labels_in(menu))
        for menu in root.iter('submenu'):
            yield f'{path.name} {menu.findtext("attribute")}', list(labels_in(menu))[1:]
        for template in root.iter('template'):
            if template.get('parent') in ('GtkDialog', 'GtkPopover'):
                yield path.name, list(labels_in(template))
            else:
                window += labels_in(template)
    yield 'the window', window
    for path in sorted(SOURCE.glob('src/app/**/*.c')):
        yield path.name, re.findall(r'\bN?_ ?\("([^"]*)"\)', path.read_text())


class Catalogues(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.fresh = Path(shutil.copytree(SOURCE / 'po', Path(folder.name) / 'po'))

        # This also fails unless "msgfmt --check" passes.
        cls.left = subprocess.check_output([SOURCE / 'tools/update-po.sh', cls.fresh], text=True)
        subprocess.run(['msgfmt', '-o', 'de.mo', 'de.po'], cwd=cls.fresh, check=True)
        with (cls.fresh / 'de.mo').open('rb') as compiled:
            cls.german = gettext.GNUTranslations(compiled)
        cls.pairs = [(key if isinstance(key, str) else key[0], text)
                     for key, text in cls.german._catalog.items() if key]

    def test_every_file_with_strings_is_listed(self):
        self.assertEqual((SOURCE / 'po/POTFILES').read_text(),
                         (self.fresh / 'POTFILES').read_text(), ADVICE)

    def test_every_catalogue_is_built(self):
        self.assertCountEqual((SOURCE / 'po/LINGUAS').read_text().split(),
                              [path.stem for path in SOURCE.glob('po/*.po')])

    def test_nothing_is_untranslated_or_fuzzy(self):
        self.assertFalse(self.left, ADVICE)
        self.assertGreater(len(self.pairs), 1000)

    def test_it_says_that_it_is_machine_made(self):
        self.assertIn('machine-made', self.german.info()['last-translator'])

    def test_what_is_to_be_typed_is_kept(self):
        """Options, names with an underscore, file extensions, and rule words in quotes."""
        reference = subprocess.check_output([CLI, 'reference'], text=True)
        words = '|'.join(re.findall(r'^\| `(\w+)', reference, re.MULTILINE))
        typed = re.compile(rf'--[a-z-]+|\b[a-z]{{3,}}_[a-z]{{3,}}\b|(?<!%)\.[a-z]{{3,}}\b|'
                           rf'(?<=“)(?:{words})\b[^”]*(?=”)')
        self.assertEqual(typed.findall('“via” near_range --map a.dia'),
                         ['via', 'near_range', '--map', '.dia'])
        self.assertEqual([(part, text) for english, text in self.pairs
                          for part in typed.findall(english) if part not in text], [])

    def test_mnemonics_are_kept_and_do_not_clash(self):
        for scope, labels in mnemonic_scopes():
            with self.subTest(scope):
                translated = [self.german.gettext(label) for label in set(labels)
                              if re.match(r'(?=[A-Z_]).*_', label)]
                keys = [mnemonic(label) for label in translated]
                self.assertNotIn(None, keys, translated)
                self.assertEqual(len(keys), len(set(keys)), translated)


if __name__ == '__main__':
    unittest.main()
