"""The docs against the product."""

import re
from pathlib import Path

import pytest

from docs.gallery import DOCS, page

PAGES = [DOCS.parent / "README.md", *sorted(DOCS.glob("*.md"))]


def test_gallery_is_up_to_date():
    assert (DOCS / "rulesets.md").read_text(encoding="utf-8") == page(), "run: python docs/gallery.py"


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    targets = re.findall(r'(?:\]\(|src=")(?!https?:|#)([^)"#]+)', path.read_text(encoding="utf-8"))
    assert [target for target in targets if not (path.parent / Path(target)).exists()] == []
