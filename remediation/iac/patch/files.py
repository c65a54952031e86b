"""The user's files: finding them, their patched text, the diff, and writing all or none."""

import codecs
import difflib
import json
import os
import re
import shutil
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from remediation.documents import check_size, decode, read_file
from remediation.errors import BadInputError
from remediation.iac.patch.syntax.bicep import Bicep
from remediation.iac.patch.syntax.csv_text import CsvText
from remediation.iac.patch.syntax.hcl import Hcl
from remediation.iac.patch.syntax.json_text import JsonText
from remediation.iac.patch.syntax.yaml_text import YamlText
from remediation.iac.patch.tree import Document, Syntax, shown
from remediation.iac.readers.template import parse_template

MAX_BYTES = 4 * 2**20  # it takes over a hundred times as much memory to edit Terraform
_SYNTAXES: Mapping[str, Syntax] = {
    **dict.fromkeys((".tf", ".tfvars"), Hcl()),
    ".bicep": Bicep(),
    **dict.fromkeys((".json", ".jsonc"), JsonText()),
    **dict.fromkeys((".yaml", ".yml"), YamlText()),
    **dict.fromkeys((".csv", ".tsv"), CsvText()),
}
_LINE = re.compile(r"[^\n]*\n|[^\n]+")


@dataclass
class Files:
    named: list[Path]
    """Those that the user named one by one."""
    given: list[Path]
    """Those, and the ones in the user's folders. Others are read where needed, but never edited."""
    documents: dict[Path, Document] = field(default_factory=dict)
    _originals: dict[Path, bytes] = field(default_factory=dict)

    @classmethod
    def under(cls, paths: Sequence[Path]) -> "Files":
        for path in paths:
            if not path.exists():
                raise BadInputError(f"{path}: there is no such file or folder")
            if not path.is_dir() and path.suffix.lower() not in _SYNTAXES:
                raise BadInputError(f"{path}: only these can be patched: {', '.join(_SYNTAXES)}")
        named = [path.resolve() for path in paths if not path.is_dir()]
        found = [each for path in paths if path.is_dir() for each in _walk(path.resolve())]
        return cls(named, list(dict.fromkeys([*named, *found])))

    def document(self, path: Path) -> Document:
        if (path := path.resolve()) not in self.documents:
            try:
                check_size(data := read_file(path), MAX_BYTES)
                text, syntax = decode(data), _SYNTAXES.get(path.suffix.lower(), Hcl())
                if "\r" in text and "\n" not in text:
                    raise BadInputError("its lines end with CR alone; save it with LF or CRLF")
                if isinstance(syntax, JsonText) and parse_template(text):
                    syntax = JsonText(is_template=True)
                document = Document(path, text, syntax)
                assert document.root
            except BadInputError as error:
                raise BadInputError(f"{shown(path)}: {error}") from None
            self.documents[path], self._originals[path] = document, data
        return self.documents[path]

    def with_texts(self, texts: Mapping[Document, str]) -> "Files":
        new = {old.path: Document(old.path, text, old.syntax) for old, text in texts.items()}
        return Files(self.named, self.given, self.documents | new, self._originals)

    def changed(self) -> dict[Path, tuple[bytes, bytes]]:
        """Before and after, in the file's own encoding."""
        pairs = {
            path: (self._originals[path], _encoded(document.text, self._originals[path]))
            for path, document in sorted(self.documents.items())
        }
        return {path: pair for path, pair in pairs.items() if pair[0] != pair[1]}

    def diff(self) -> str:
        """As `git apply` takes it, in the working directory."""
        lines: list[str] = []
        for path, versions in self.changed().items():
            marks = ("\ufeff" * data.startswith(codecs.BOM_UTF8) for data in versions)
            old, new = (
                _LINE.findall(m + decode(it)) for m, it in zip(marks, versions, strict=True)
            )
            name = shown(path).lstrip("/") + "\t" * (" " in shown(path))
            lines += difflib.unified_diff(old, new, f"a/{name}", f"b/{name}")
        unended = "\n\\ No newline at end of file\n"
        return "".join(line if line.endswith("\n") else line + unended for line in lines)

    def write(self) -> None:
        """Each file is replaced whole, and only once all are ready."""
        changed = self.changed()
        ready: dict[Path, tuple[Path, Path]] = {}
        done: list[Path] = []
        try:
            for path, (old, new) in changed.items():
                if path.read_bytes() != old:
                    raise BadInputError(f"{shown(path)} has changed meanwhile; nothing was written")
                ready[path] = _beside(path), _beside(path)
                for copy, data in zip(ready[path], (old, new), strict=True):
                    copy.write_bytes(data)
                    shutil.copymode(path, copy)
            for path, (_, copy) in ready.items():
                copy.replace(path)
                done.append(path)
        except OSError as error:
            raise BadInputError(
                f"{shown(path)} can't be written: {error.strerror}; nothing was changed"
            ) from None
        finally:
            for path in done if len(done) < len(changed) else ():
                ready[path][0].replace(path)
            for copy in (each for copies in ready.values() for each in copies):
                copy.unlink(missing_ok=True)


def _walk(folder: Path) -> Iterator[Path]:
    """Without hidden folders, such as `.terraform`, and without links, which may lead outside."""
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(it for it in folders if it[0] != "." and it != "node_modules")
        paths = (Path(parent, name) for name in sorted(names))
        yield from (
            it
            for it in paths
            if it.suffix.lower() in _SYNTAXES and it.is_file() and not it.is_symlink()
        )


def _encoded(text: str, like: bytes) -> bytes:
    if like.startswith(codecs.BOM_UTF16_BE):
        return codecs.BOM_UTF16_BE + text.encode("utf-16-be", "replace")
    return text.encode(json.detect_encoding(like), "replace")


def _beside(path: Path) -> Path:
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    os.close(handle)
    return Path(name)
