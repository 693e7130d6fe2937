"""XML that is safe to walk: no entities, and limits on depth and size. Each element knows its line."""

import re
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser, ParseError

from core.files.errors import FileError

MAX_DEPTH = 100
_LINE = "data-line"


def tag_of(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def line_of(element: Element) -> int:
    return int(element.attrib[_LINE])


class _Builder(TreeBuilder):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self._depth = 0
        self.parser = DefusedXMLParser(target=self)

    def start(self, tag: str, attributes: dict[str, str], /) -> Element:
        line = self.parser.parser.CurrentLineNumber
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise FileError(self._path, line, f"this is nested more than {MAX_DEPTH} deep; ungroup it")
        return super().start(tag, attributes | {_LINE: str(line)})

    def end(self, tag: str, /) -> Element:
        self._depth -= 1
        return super().end(tag)


def parse_xml(text: str, path: Path) -> Element:
    # The text is decoded already, so what the declaration says about that no longer holds.
    text = re.sub(r"\A(\s*)<\?xml[^>]*>", r"\1", text)
    parser = _Builder(path).parser
    try:
        parser.feed(text)
        root: Element = parser.close()
    except DefusedXmlException:
        line = text.count("\n", 0, max(text.find("<!ENTITY"), 0)) + 1
        raise FileError(path, line, "XML entities are not read; save it again without them (as plain SVG)") from None
    except ParseError as error:
        message = f"this is not valid XML ({expat.ErrorString(error.code)}); correct it, or export it again"
        raise FileError(path, error.position[0], message) from None
    return root
